# The game's terms. `check --deep` reports any wording that uses a word listed under `avoid`.

terms:
  - {en: stall, fr: étal}
  - en: crate
    fr: caisse
    avoid: {en: [box], fr: [boîte]}
  - en: grudge
    fr: rancune
    note:
      en: A marker on a track. It stays where it is from one turn to the next.
      fr: Un marqueur sur une piste. Il reste en place d'un tour à l'autre.
