- name: A lit stall comes before a cheaper one
  procedure: buy
  given:
    coins: 4
    stalls:
      - {id: spices, price: 1, lit: false}
      - {id: silk, price: 5, lit: true}
      - {id: tea, price: 4, lit: true}
      - {id: pots, price: 3, lit: true}
  expect: [buy_crate pots]
  # With `print`, a scenario is also a worked example in the booklet.
  print:
    title: {en: "Which stall?", fr: "Quel étal ?"}
    description:
      en: The silk is beyond its means. The spices are the cheapest, but their lantern is out.
      fr: La soie dépasse ses moyens. Les épices sont les moins chères, mais leur lanterne est éteinte.
    names:
      spices: {en: Spices, fr: Épices}
      silk: {en: Silk, fr: Soie}
      tea: {en: Tea, fr: Thé}
      pots: {en: Pots, fr: Poteries}

- name: Under the other ruling it takes the dearest that it can afford
  procedure: buy
  rulings: {haggling: dearest}
  given:
    coins: 4
    stalls:
      - {id: silk, price: 5, lit: true}
      - {id: tea, price: 4, lit: true}
      - {id: pots, price: 3, lit: true}
  expect: [buy_crate tea]

- name: Under the other ruling a lit stall still comes first
  procedure: buy
  rulings: {haggling: dearest}
  given:
    coins: 4
    stalls: [{id: tea, price: 4, lit: false}, {id: pots, price: 3, lit: true}]
  expect: [buy_crate pots]

- name: Equal stalls are drawn at random
  procedure: buy
  given:
    coins: 2
    stalls: [{id: tea, price: 2, lit: false}, {id: pots, price: 2, lit: false}]
  expect_one_of:
    - [buy_crate tea]
    - [buy_crate pots]

- name: A coin short, it sulks
  procedure: buy
  given:
    coins: 1
    stalls: [{id: tea, price: 2, lit: true}]
  expect: [raise_grudge]

- name: A sale pays for the repairs
  procedure: chores
  given: {coins: 0, crates: 2, cart_broken: true}
  expect: [sell_crates 6, repair_cart 2]
  print:
    title: {en: Both chores, fr: Les deux corvées}
    description:
      en: It starts with no coin, but it sells first, and so can pay for the repairs.
      fr: Il n'a aucune pièce, mais il vend d'abord, ce qui lui permet de payer les réparations.

- name: With nothing to sell and just enough coins, it repairs
  procedure: chores
  given: {coins: 2, crates: 0, cart_broken: true}
  expect: [repair_cart 2]

- name: A coin short, it does no chore
  procedure: chores
  given: {coins: 1, crates: 0, cart_broken: true}
  expect: []

- name: A sound cart needs no repairs
  procedure: chores
  given: {coins: 5, crates: 1, cart_broken: false}
  expect: [sell_crates 3]
