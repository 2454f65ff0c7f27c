# A long procedure. If a chart is too tall for its column, it is cut into lettered parts.

closing:
  title: {en: Closing the market, fr: Fermeture du marché}
  aside: {en: after both turns, fr: après les deux tours}
  steps:
    - do: ring_bell
      en: ring the **bell**
      fr: sonnez la **cloche**
    - do: score_lanterns
      en: score its lit lanterns
      fr: comptez ses lanternes allumées
    - do: snuff_lanterns
      en: put them out
      fr: éteignez-les
    - if: crates > 0
      en: there are crates in its cart
      fr: il reste des caisses dans sa charrette
      question:
        en: are there crates in its cart?
        fr: reste-t-il des caisses dans sa charrette ?
      then:
        - do: score_crates {crates}
          en: it scores a point for each
          fr: il marque un point pour chacune
    - do: empty_cart
      en: empty its cart
      fr: videz sa charrette
    - if: raining
      en: it is raining
      fr: il pleut
      question:
        en: is it raining?
        fr: pleut-il ?
      then:
        - do: break_cart
          en: its cart **breaks** in the mud
          fr: sa charrette **casse** dans la boue
        - set: cart_broken
          to: true
    - do: go_home
      en: move its cart back to the gate
      fr: ramenez sa charrette à la porte
    - do: clear_stalls
      en: discard the unsold crates
      fr: défaussez les caisses invendues
    - do: clear_prices
      en: take the prices off the stalls
      fr: retirez les prix des étals
    - if: last_round
      en: this is the **last round**
      fr: c'est la **dernière manche**
      question:
        en: is this the **last round**?
        fr: est-ce la **dernière manche** ?
      then:
        - do: score_coins
          en: add its coins to its score
          fr: ajoutez ses pièces à son score
      else:
        - do: advance_round
          en: move the round marker on
          fr: avancez le marqueur de manche
    - do: shuffle_crates
      en: shuffle the discarded crates
      fr: mélangez les caisses défaussées
    - do: refill_stalls
      en: put a crate on each stall
      fr: posez une caisse sur chaque étal
    - do: draw_prices
      en: draw new **prices**
      fr: tirez de nouveaux **prix**
    - if: cart_broken
      en: its cart is broken
      fr: sa charrette est cassée
      question:
        en: is its cart broken?
        fr: sa charrette est-elle cassée ?
      then:
        - do: tip_cart
          en: lay it on its side, as a reminder
          fr: couchez-la, pour mémoire
    - do: discard_weather
      en: discard the weather card
      fr: défaussez la carte météo
    - do: draw_weather
      en: turn over the next one
      fr: retournez la suivante
    - if: coins == 0
      en: its purse is empty
      fr: sa bourse est vide
      question:
        en: is its purse empty?
        fr: sa bourse est-elle vide ?
      then:
        - do: beg
          en: give it one of your coins
          fr: donnez-lui une de vos pièces
    - do: move_watchman
      en: move the **watchman** to the next street
      fr: avancez le **veilleur** d'une rue
    - do: open_gate
      en: open the gate
      fr: ouvrez la porte
    - do: take_bell
      en: take the bell back
      fr: reprenez la cloche
