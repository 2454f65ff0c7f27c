- name: Convert is its first choice
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [convert red_city]

- name: A penalty on convert turns it to enslave
  procedure: attack
  given:
    morality_penalty: [convert]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [enslave red_city]

- name: Penalties on convert and enslave leave war
  procedure: attack
  given:
    morality_penalty: [convert, enslave]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [war red_city]

- name: Penalties on the other two do not hinder convert
  procedure: attack
  given:
    morality_penalty: [enslave, war]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [convert red_city]

- name: With all three penalized it does not attack
  procedure: attack
  given:
    morality_penalty: [convert, enslave, war]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: []

- name: It does not fight a penalized war for want of anything else
  procedure: attack
  given:
    morality_penalty: [war]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [war]}
  expect: []

- name: No target, no Attack
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets: []
  expect: []

- name: A piece open to nothing is left alone
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: []}
      - {id: red_migrant, owner: red, kind: migrant, open_to: [war]}
  expect: [war red_migrant]

- name: Converting a migrant beats enslaving the leader's city
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: blue_city, owner: blue, kind: city, open_to: [enslave, war]}
      - {id: red_migrant, owner: red, kind: migrant, open_to: [convert]}
  expect: [convert red_migrant]

- name: Enslaving a migrant beats war on the leader's city
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: blue_city, owner: blue, kind: city, open_to: [war]}
      - {id: red_migrant, owner: red, kind: migrant, open_to: [enslave]}
  expect: [enslave red_migrant]

- name: For convert, any city comes before the leader's migrant
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [convert]}
      - {id: red_city, owner: red, kind: city, open_to: [convert]}
  expect: [convert red_city]

- name: For convert, the best-placed owner of a city is hit
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 5, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert]}
      - {id: blue_city, owner: blue, kind: city, open_to: [convert]}
  expect: [convert blue_city]

- name: Leader first, for convert the leader's migrant comes before another's city
  procedure: attack
  rulings: {attack-order: leader-first}
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert]}
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [convert]}
  expect: [convert blue_migrant]

- name: For enslave, any city comes before the leader's migrant
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [enslave]}
      - {id: red_city, owner: red, kind: city, open_to: [enslave]}
  expect: [enslave red_city]

- name: For enslave, the best-placed owner of a city is hit
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 5, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [enslave]}
      - {id: blue_city, owner: blue, kind: city, open_to: [enslave]}
  expect: [enslave blue_city]

- name: Leader first, for enslave the leader's migrant comes before another's city
  procedure: attack
  rulings: {attack-order: leader-first}
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [enslave]}
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [enslave]}
  expect: [enslave blue_migrant]

- name: For war, any city comes before the leader's migrant
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [war]}
      - {id: red_city, owner: red, kind: city, open_to: [war]}
  expect: [war red_city]

- name: For war, the best-placed owner of a city is hit
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 5, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [war]}
      - {id: blue_city, owner: blue, kind: city, open_to: [war]}
  expect: [war blue_city]

- name: Leader first, for war the leader's migrant comes before another's city
  procedure: attack
  rulings: {attack-order: leader-first}
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [war]}
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [war]}
  expect: [war blue_migrant]

- name: Among migrants too, the best-placed owner is hit
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: red_migrant, owner: red, kind: migrant, open_to: [war]}
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [war]}
  expect: [war blue_migrant]

- name: Tied owners are drawn, whichever is nearer
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 3, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 2, elders: 0, distance: 1}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [war]}
      - {id: blue_city, owner: blue, kind: city, open_to: [war]}
      - {id: gold_city, owner: gold, kind: city, open_to: [war]}
  expect_one_of:
    - [war red_city]
    - [war blue_city]

- name: A tied owner with only a migrant stays out of the draw
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 3, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 2, elders: 0, distance: 1}
    targets:
      - {id: red_migrant, owner: red, kind: migrant, open_to: [war]}
      - {id: blue_city, owner: blue, kind: city, open_to: [war]}
  expect: [war blue_city]

- name: One owner's cities are drawn among themselves
  procedure: attack
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city_a, owner: red, kind: city, open_to: [enslave]}
      - {id: red_migrant, owner: red, kind: migrant, open_to: [enslave]}
      - {id: red_city_b, owner: red, kind: city, open_to: [enslave]}
  expect_one_of:
    - [enslave red_city_a]
    - [enslave red_city_b]

- name: Leader first, it prefers the leader's cities and draws among them
  procedure: attack
  rulings: {attack-order: leader-first}
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
    targets:
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [war]}
      - {id: red_city, owner: red, kind: city, open_to: [war]}
      - {id: blue_city_a, owner: blue, kind: city, open_to: [war]}
      - {id: blue_city_b, owner: blue, kind: city, open_to: [war]}
  expect_one_of:
    - [war blue_city_a]
    - [war blue_city_b]

- name: Leader first, the owner is drawn before the kind of piece counts
  procedure: attack
  rulings: {attack-order: leader-first}
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 3, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 2, elders: 0, distance: 1}
    targets:
      - {id: red_migrant, owner: red, kind: migrant, open_to: [war]}
      - {id: blue_city, owner: blue, kind: city, open_to: [war]}
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [war]}
      - {id: gold_city, owner: gold, kind: city, open_to: [war]}
  expect_one_of:
    - [war red_migrant]
    - [war blue_city]

- name: Leader first, only owners open to the chosen attack count
  procedure: attack
  rulings: {attack-order: leader-first}
  given:
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 5, elders: 0, distance: 3}
    targets:
      - {id: gold_city, owner: gold, kind: city, open_to: [war]}
      - {id: red_city, owner: red, kind: city, open_to: [convert]}
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [convert]}
  expect: [convert blue_migrant]

- name: Leader first, morality still applies
  procedure: attack
  rulings: {attack-order: leader-first}
  given:
    morality_penalty: [convert]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [enslave red_city]
