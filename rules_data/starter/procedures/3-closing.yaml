# A long procedure. Its chart is too tall for one column, and goes on in the next.

closing:
  title: {en: Closing the market, fr: Fermeture du marché}
  aside: {en: after both turns, fr: après les deux tours}
  steps:
    - do: ring_bell
      en: it rings the **bell**
      fr: il sonne la **cloche**
    - do: score_lanterns
      en: it scores its lit lanterns
      fr: il compte ses lanternes allumées
    - do: snuff_lanterns
      en: it puts them out
      fr: il les éteint
    - if: crates > 0
      en: it has crates
      fr: il a des caisses
      then:
        - do: score_crates {crates}
          en: it scores a point for each
          fr: il marque un point pour chacune
    - do: store_crates
      en: it empties its cart
      fr: il vide sa charrette
    - if: raining
      en: it is raining
      fr: il pleut
      then:
        - do: break_cart
          en: its cart **breaks** in the mud
          fr: sa charrette **casse** dans la boue
    - do: go_home
      en: its cart goes back to the gate
      fr: sa charrette retourne à la porte
    - do: clear_stalls
      en: it discards the unsold crates
      fr: il défausse les caisses invendues
    - if: last_round
      en: this is the **last round**
      fr: c'est la **dernière manche**
      then:
        - do: score_coins
          en: it adds its coins to its score
          fr: il ajoute ses pièces à son score
      else:
        - do: advance_round
          en: it moves the round marker on
          fr: il avance le marqueur de manche
    - do: shuffle_crates
      en: it shuffles the discarded crates
      fr: il mélange les caisses défaussées
    - do: refill_stalls
      en: it puts a crate on each stall
      fr: il pose une caisse sur chaque étal
    - do: draw_prices
      en: it draws new **prices**
      fr: il tire de nouveaux **prix**
    - do: draw_weather
      en: it turns over a **weather** card
      fr: il retourne une carte **météo**
    - do: pass_bell
      en: it hands you the bell
      fr: il vous rend la cloche
