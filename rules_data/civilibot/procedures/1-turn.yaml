setup:
  source: setup
  title:
    fr: Mise en place
    en: Setup
  steps:
    - note:
        fr: "Civilibot (« il ») s'installe en joueur sans plateau : pions, migrants, couronne au hasard"
        en: "set up Civilibot (“it”) as a player with no board: pawns, migrants, a random crown"
    - note:
        fr: "**départ** : sa case initiale. **Distances** : en cases, au plus court, jusqu'à la pièce la plus proche"
        en: "**home**: its starting space. **Distances**: in spaces, the shortest way, to the nearest piece"
      ruling: distances
    - note:
        fr: "**critère** : ce qui classe les joueurs à cette époque ; à défaut, adversaires à égalité"
        en: "**criterion**: what ranks the players this epoch; if there is none, its opponents tie"
      ruling: criterion
    - note:
        fr: "**choix non prévu** : règle du jeu, puis hasard"
        en: "**any other choice**: the rulebook, then at random"
      ruling: open-choices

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
      fr: la **comète** est disponible
      en: the **comet** is available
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
                  en: it is epoch {always_leads_in}
                - if: all(bot.criterion > opponent.criterion for opponent in opponents)
                  fr: il mène seul au critère
                  en: it leads the criterion alone
            - if: not any(opponent.elders >= blocking_elders for opponent in opponents)
              fr: chaque adversaire a moins de {blocking_elders} sages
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
        en: it never globalizes, nor uses a trophy to shift the philosophy

bid:
  source: [votes, rival challenge]
  title:
    fr: Enchère
    en: Auction
  aside:
    fr: quel que soit l'auteur du défi
    en: whoever challenged
  steps:
    - if: votes + bot.mystics >= votes_needed
      fr: il peut prendre la tête avec **{votes} voix + mystiques** (ceux qu'il peut utiliser)
      en: it can take the lead with **{votes} {votes?vote|votes} + mystics** (those it may use)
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
        en: resolve the card's events
    - set: eureka
      to: card.eureka
    - call: eureka
      fr: puis l'**Eurêka**
      en: then the **Eureka**
      ruling: foundations
    - all:
        - if: bot.ruling_class in card.classes
          fr: sa classe active figure sur la carte
          en: its ruling class is on the card
          ruling: foundations
        - if: card.requirement == "met" or (card.requirement == "menopause" and menopause_met)
          fr: "il a le prérequis (Ménopause : {menopause_met?acquise|non acquise})"
          en: "it has the requirement (Menopause: {menopause_met?met|not met})"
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
        fr: s'il a un émissaire chez lui
        en: if it hosts an emissary
      ruling: exogamy-timing
      see: exogamy_reward
