- name: Every action of epoch 1, in order
  procedure: actions
  given:
    epoch: 1
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect: [place_migrant coast, draw_idea idea_a, advance_technology, discard_card idea_a]

- name: Every action of epoch 2, in order
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect:
    - place_migrant coast
    - build_city ford
    - place_migrant hill
    - draw_idea idea_a
    - advance_technology
    - discard_card idea_a

- name: Every action of epoch 3, in order
  procedure: actions
  given:
    epoch: 3
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect:
    - place_migrant coast
    - build_city ford
    - place_migrant hill
    - convert red_city
    - draw_idea idea_a
    - advance_technology
    - discard_card idea_a

- name: Every action of epoch 4, in order
  procedure: actions
  given:
    epoch: 4
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect:
    - place_migrant coast
    - build_city ford
    - place_migrant hill
    - convert red_city
    - move_philosophy politics
    - draw_idea idea_a
    - advance_technology
    - discard_card idea_a

- name: Impossible actions are skipped and Invent still happens
  procedure: actions
  given:
    epoch: 4
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces: []
    sites: []
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets: []
    domains:
      - {id: culture, rank: 2, started: false, cancelled: false}
      - {id: politics, rank: 2, started: false, cancelled: false}
      - {id: industry, rank: 2, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect: [draw_idea idea_a, advance_technology, discard_card idea_a]

- name: The first Spread uses up the last migrant
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 1, cities_in_supply: 0, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect: [place_migrant coast, draw_idea idea_a, advance_technology, discard_card idea_a]

- name: Two migrants are enough for two Spreads but not a third
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 2, cities_in_supply: 0, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: spread}
  expect: [place_migrant coast, place_migrant hill, draw_idea idea_a, discard_card idea_a]

- name: The first Spread uses up the only space
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect:
    - place_migrant coast
    - build_city ford
    - draw_idea idea_a
    - advance_technology
    - discard_card idea_a

- name: Building a city returns exactly one migrant to the supply
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 0, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: spread}
  expect: [build_city ford, place_migrant coast, draw_idea idea_a, discard_card idea_a]

- name: A site takes only one city
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: urbanize}
  expect:
    - place_migrant coast
    - build_city ford
    - place_migrant hill
    - draw_idea idea_a
    - discard_card idea_a

- name: Its last city cannot be built twice
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 1, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
      - {id: bay, valid: true, resource: horses, distance_home: 2, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: urbanize}
  expect:
    - place_migrant coast
    - build_city ford
    - place_migrant hill
    - draw_idea idea_a
    - discard_card idea_a

- name: The resource just gained is no longer new for the next city
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 2, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
      - {id: mine, valid: true, resource: metal, distance_home: 2, distance_others: 3}
      - {id: field, valid: true, resource: grain, distance_home: 0, distance_others: 3}
      - {id: bay, valid: true, resource: horses, distance_home: 3, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: urbanize}
  expect:
    - place_migrant coast
    - build_city ford
    - place_migrant hill
    - draw_idea idea_a
    - build_city bay
    - discard_card idea_a

- name: A piece taken by convert cannot be attacked again
  procedure: actions
  given:
    epoch: 3
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces: []
    sites: []
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert]}
      - {id: red_migrant, owner: red, kind: migrant, open_to: [convert]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: convert}
  expect: [convert red_city, draw_idea idea_a, convert red_migrant, discard_card idea_a]

- name: A piece taken by enslave cannot be attacked again
  procedure: actions
  given:
    epoch: 3
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces: []
    sites: []
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [enslave]}
      - {id: red_migrant, owner: red, kind: migrant, open_to: [enslave]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: enslave}
  expect: [enslave red_city, draw_idea idea_a, enslave red_migrant, discard_card idea_a]

- name: A piece taken by war cannot be attacked again
  procedure: actions
  given:
    epoch: 3
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces: []
    sites: []
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [war]}
      - {id: red_migrant, owner: red, kind: migrant, open_to: [war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: war}
  expect: [war red_city, draw_idea idea_a, war red_migrant, discard_card idea_a]

- name: A second Demagogue in the run reads the same domains
  procedure: actions
  given:
    epoch: 4
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces: []
    sites: []
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets: []
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: demagogue}
  expect:
    - move_philosophy politics
    - draw_idea idea_a
    - move_philosophy politics
    - discard_card idea_a

- name: The space that loses the first draw gets the second migrant
  procedure: actions
  given:
    epoch: 2
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck: []
  expect_one_of:
    - [place_migrant coast, build_city ford, place_migrant hill]
    - [place_migrant hill, build_city ford, place_migrant coast]
