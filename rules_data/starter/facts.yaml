# A fact is something that a player can see in the game. Conditions ask about facts.

types:
  # The items of a list have a type of their own. Each also gets an `id`.
  stall:
    fields:
      price: {type: number, min: 1, en: price, fr: prix}
      lit: {type: boolean, en: lantern lit, fr: lanterne allumée}

facts:
  # The difficulty setting.
  level:
    en: level
    fr: niveau
    one_of:
      easy: {en: easy, fr: facile}
      normal: {en: normal, fr: normal}
      hard: {en: hard, fr: difficile}
  coins: {type: number, min: 0, en: its coins, fr: ses pièces}
  crates: {type: number, min: 0, en: its crates, fr: ses caisses}
  # A counter kept between turns: the player moves a marker, and reads it next turn.
  grudge: {type: number, min: 0, en: its grudge, fr: sa rancune}
  cart_broken: {type: boolean, en: cart broken, fr: charrette cassée}
  raining: {type: boolean, en: rain, fr: pluie}
  last_round: {type: boolean, en: last round, fr: dernière manche}
  stalls: {type: list of stall, en: stalls, fr: étals}
