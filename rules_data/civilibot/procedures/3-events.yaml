target:
  source: [target, climate]
  title:
    fr: Cible
    en: Target
  aside:
    fr: effet négatif, hors Attaque
    en: any harmful effect but Attack
  steps:
    - choose: opponent
      from: opponents
      fr: un adversaire
      en: an opponent
      chosen: {fr: cet adversaire, en: that opponent}
      ruling: targets
      prefer:
        - most: opponent.criterion
          fr: le mieux placé au **critère**
          en: best placed on the **criterion**
          ruling: criterion
        - least: opponent.distance
          fr: le plus proche de lui
          en: nearest to it
          ruling: distances
      tie: {take: random, ruling: last-tie}
      then:
        - do: target {opponent.id}
          fr: il vise {opponent}
          en: it targets {opponent}

climate:
  source: climate
  title:
    fr: Climat
    en: Climate
  aside:
    fr: tuile par tuile
    en: one chit at a time
  ruling: climate-tiles
  steps:
    - table: climate
      rows:
        - is: remove
          then:
            - choose: tile
              from: climate_tiles
              fr: une case
              en: a space
              chosen: {fr: cette case, en: that space}
              prefer:
                - least: tile.distance
                  fr: la plus **proche** de lui
                  en: the **nearest** to it
                  ruling: [climate-tiles, distances]
              tie: {take: random, ruling: last-tie}
              then:
                - do: clear_tile {tile.id}
                  fr: il dégage {tile}
                  en: it clears {tile}
        - is: place
          then:
            - call: target
              fr: posée pour nuire à sa **Cible**
              en: placed to harm its **Target**
              ruling: open-choices

loss:
  source: losses
  title:
    fr: Perte
    en: Loss
  aside:
    fr: ville ou migrant
    en: city or migrant
  steps:
    - choose: piece
      from: pieces
      fr: une pièce
      en: a piece
      chosen: {fr: cette pièce, en: that piece}
      must:
        - if: loss == "any" or piece.kind == loss
          fr: que l'effet peut prendre
          en: that the effect can take
          ruling: losses
      prefer:
        - most: piece.distance_home
          fr: la plus **éloignée** de son départ
          en: the **farthest** from its home
          ruling: [losses, distances]
      tie: random
      then:
        - do: remove_piece {piece.id}
          fr: il perd {piece}
          en: it loses {piece}
        - remove: piece
          from: pieces

chaos:
  source: chaos
  title:
    fr: Chaos
    en: Chaos
  aside:
    fr: évènement ou fin d'époque
    en: event or end of an epoch
  steps:
    - if: chaos <= bot.free_places
      fr: il a une place pour chaque nouveau dissident
      en: it has room for every new dissident
      then:
        - do: add_dissidents {chaos}
          fr: il les reçoit, comme un joueur
          en: it takes them, as a player would
          ruling: open-choices
      else:
        - call: revolution
          with: {dissidents: bot.dissidents + chaos}
          fr: "**Révolution**, nouveaux dissidents compris"
          en: "**Revolution**, new dissidents included"
          ruling: revolution

revolution:
  source: revolution
  title:
    fr: Révolution
    en: Revolution
  aside:
    fr: jamais volontaire
    en: never by choice
  takes:
    dissidents: bot.dissidents
  steps:
    - call: quell
      with: {dissidents: dissidents}
      fr: "**Réprimer** tous ses dissidents"
      en: "**Quell** all its dissidents"
    - if: count(foundations) > 0
      fr: il a une fondation
      en: it has a foundation
      then:
        - do: change_class {last(foundations).other_class}
          fr: l'autre classe de sa dernière fondation devient sa **classe active**
          en: its newest foundation's other class becomes its **ruling class**
      else:
        - choose: new_class
          from: "[c for c in classes if c != bot.ruling_class]"
          fr: une des deux autres classes
          en: one of the other two classes
          chosen: {fr: cette classe, en: that class}
          tie: random
          then:
            - do: change_class {new_class}
              fr: il adopte {new_class}
              en: it switches to {new_class}
    - note:
        fr: aucune autre conséquence
        en: no other consequence

purge:
  source: purge
  title:
    fr: Purge
    en: Purge
  steps:
    - for_each: foundation
      in: "[f for f in foundations if f.id != purge_cause]"
      fr: pour chaque fondation qui n'a pas causé la purge
      en: for each foundation that did not cause the purge
      steps:
        - do: discard_foundation {foundation.id}
          fr: il défausse la carte
          en: it discards the card
    - call: quell
      with:
        dissidents: sum(f.dissidents for f in foundations if f.id != purge_cause)
      fr: "**Réprimer** les dissidents délogés ; sa classe ne change pas"
      en: "**Quell** the dissidents displaced; its class does not change"
      ruling: purge

quell:
  source: [revolution, purge, losses]
  title:
    fr: Réprimer
    en: Quell
  takes:
    dissidents: bot.dissidents
  steps:
    - repeat: dissidents
      fr: pour chaque dissident
      en: for each dissident
      ruling: revolution
      steps:
        - choose: piece
          from: pieces
          fr: une pièce
          en: a piece
          chosen: {fr: cette pièce, en: that piece}
          prefer:
            - if: piece.kind == "migrant"
              fr: un **migrant** avant une ville
              en: a **migrant** before a city
            - most: piece.distance_home
              fr: la plus éloignée de son départ
              en: farthest from its home
              ruling: [revolution, distances]
          tie: random
          then:
            - do: remove_piece {piece.id}
              fr: il perd {piece}
              en: it loses {piece}
            - remove: piece
              from: pieces
    - note:
        fr: "plus aucune pièce : voir la règle du jeu"
        en: "no piece left: see the rulebook"
      ruling: revolution
