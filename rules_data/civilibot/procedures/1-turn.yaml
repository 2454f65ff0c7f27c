setup:
  source: setup
  title:
    fr: Mise en place
    en: Setup
  steps:
    - note:
        fr: installez-le comme un joueur, sans plateau, avec ses pions, ses migrants et une couronne au hasard
        en: set it up as a player with no board, giving it its pawns, its migrants and a random crown
    - note:
        fr: "**départ** : sa case initiale. **Distances** : en cases, au plus court, jusqu'à la pièce la plus proche"
        en: "**home**: its starting space. **Distances**: in spaces, the shortest way, to the nearest piece"
      ruling: distances
    - note:
        fr: "**critère** de l'époque : à relever dans le jeu ; s'il n'y en a pas, ses adversaires sont à égalité"
        en: "the epoch's **criterion**: read it from the game; if there is none, its opponents are tied"
      ruling: criterion

turn:
  source: phases
  title:
    fr: Son tour
    en: Its turn
  steps:
    - call: opening
    - call: actions
    - call: upkeep

opening:
  source: [comet, challenge, globalization]
  title:
    fr: Comète ou défi
    en: Comet or challenge
  steps:
    - if: comet_available
      fr: "**comète** disponible"
      en: "**comet** available"
      ruling: challenge
      then:
        - do: take_comet
          fr: il la prend
          en: it takes it
      else:
        - all:
            - any:
                - if: epoch == always_leads_in
                  fr: c'est l'époque {always_leads_in}
                  en: epoch {always_leads_in}
                - if: all(bot.criterion > opponent.criterion for opponent in opponents)
                  fr: il mène seul au critère
                  en: sole leader on the criterion
            - if: not any(opponent.elders >= blocking_elders for opponent in opponents)
              fr: aucun adversaire n'a {blocking_elders} sages ou plus
              en: no opponent has {blocking_elders} elders or more
              ruling: elders
          then:
            - do: challenge
              fr: il **défie** les dieux
              en: it **challenges**
              ruling: challenge
              see: bid
    - note:
        fr: jamais de mondialisation, ni de trophée pour changer la philosophie
        en: never globalization, nor a trophy to shift the philosophy

bid:
  source: [votes, rival challenge]
  title:
    fr: Enchère
    en: Auction
  aside:
    fr: à chaque défi, même le vôtre
    en: on any challenge, yours too
  steps:
    - if: votes + bot.mystics >= votes_needed
      fr: "**{votes} voix + mystiques** utilisables le mettraient en tête"
      en: "**{votes} {votes?vote|votes} + mystics** it may use would put it in the lead"
      ruling: bid
      then:
        - do: bid {votes + bot.mystics}
          fr: il mise tout
          en: it bids them all
          ruling: bid
      else:
        - note:
            fr: il passe
            en: it passes
          ruling: bid
    - note:
        fr: s'il l'emporte
        en: if it wins
      see: win_auction

win_auction:
  source: card won
  title:
    fr: Enchère gagnée
    en: Auction won
  steps:
    - note:
        fr: évènements de la carte
        en: the card's events
    - set: eureka
      to: card.eureka
    - call: eureka
      fr: puis l'**Eurêka**
      en: then its **Eureka**
      ruling: foundations
    - all:
        - if: bot.ruling_class in card.classes
          fr: sa classe active figure sur la carte
          en: its ruling class is on the card
          ruling: foundations
        - if: card.requirement == "met" or (card.requirement == "menopause" and menopause_met)
          fr: "prérequis rempli (Ménopause : {menopause_met?toujours|jamais})"
          en: "requirement met (Menopause: {menopause_met?always|never})"
      then:
        - do: keep_foundation {card.id}
          fr: il **garde** la fondation (diversité, place de dissident éventuelle)
          en: it **keeps** the foundation (diversity, maybe a place for a dissident)
      else:
        - do: discard_card {card.id}
          fr: il la défausse
          en: it discards it
          ruling: foundations

upkeep:
  source: upkeep
  title:
    fr: Empreinte et marché
    en: Footprint and market
  steps:
    - do: check_footprint
      fr: il vérifie son **empreinte**
      en: it checks its **footprint**
    - do: restore_market
      fr: il restaure le **marché**, comme un joueur
      en: it restores the **market**, as a player would
    - note:
        fr: émissaire chez lui
        en: if it hosts an emissary
      ruling: exogamy-timing
      see: exogamy_reward
