- name: A whole turn in epoch 1, opening with a challenge
  procedure: turn
  given:
    epoch: 1
    comet_available: false
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain], criterion: 3}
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
    - challenge
    - place_migrant coast
    - draw_idea idea_a
    - advance_technology
    - discard_card idea_a
    - check_footprint
    - restore_market

- name: A whole turn in epoch 2, opening with the comet
  procedure: turn
  given:
    epoch: 2
    comet_available: true
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain], criterion: 3}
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
    - take_comet
    - place_migrant coast
    - build_city ford
    - place_migrant hill
    - draw_idea idea_a
    - advance_technology
    - discard_card idea_a
    - check_footprint
    - restore_market

- name: A whole turn in epoch 3, with no opening move
  procedure: turn
  given:
    epoch: 3
    comet_available: false
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain], criterion: 2}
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
    - check_footprint
    - restore_market

- name: A whole turn in epoch 4, challenging from behind
  procedure: turn
  given:
    epoch: 4
    comet_available: false
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain], criterion: 0}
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
    - challenge
    - place_migrant coast
    - build_city ford
    - place_migrant hill
    - convert red_city
    - move_philosophy politics
    - draw_idea idea_a
    - advance_technology
    - discard_card idea_a
    - check_footprint
    - restore_market

- name: A turn with nothing possible still ends with footprint and market
  procedure: turn
  given:
    epoch: 3
    comet_available: false
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain], criterion: 0}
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
    deck: []
  expect: [check_footprint, restore_market]
