- name: One dissident fits in the last place
  procedure: chaos
  given:
    chaos: 1
    bot: {ruling_class: culture, dissidents: 0, free_places: 1}
    foundations:
      - {id: first, other_class: industry, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [add_dissidents 1]

- name: Two new dissidents fill two places, whatever it already has
  procedure: chaos
  given:
    chaos: 2
    bot: {ruling_class: culture, dissidents: 3, free_places: 2}
    foundations:
      - {id: first, other_class: industry, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [add_dissidents 2]

- name: With places to spare it adds only the new dissidents
  procedure: chaos
  given:
    chaos: 1
    bot: {ruling_class: culture, dissidents: 1, free_places: 3}
    foundations:
      - {id: first, other_class: industry, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [add_dissidents 1]

- name: A single dissident with no place starts a revolution
  procedure: chaos
  given:
    chaos: 1
    bot: {ruling_class: culture, dissidents: 0, free_places: 0}
    foundations:
      - {id: first, other_class: industry, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [remove_piece migrant_b, change_class industry]

- name: One place short, it quells all the new dissidents
  procedure: chaos
  given:
    chaos: 3
    bot: {ruling_class: culture, dissidents: 0, free_places: 2}
    foundations:
      - {id: first, other_class: industry, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect:
    - remove_piece migrant_b
    - remove_piece migrant_a
    - remove_piece city_b
    - change_class industry

- name: The revolution quells old and new dissidents together
  procedure: chaos
  given:
    chaos: 2
    bot: {ruling_class: culture, dissidents: 2, free_places: 1}
    foundations:
      - {id: first, other_class: industry, dissidents: 1}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect:
    - remove_piece migrant_b
    - remove_piece migrant_a
    - remove_piece city_b
    - remove_piece city_a
    - change_class industry

- name: Chaos with no foundation ends in a drawn class
  procedure: chaos
  given:
    chaos: 1
    bot: {ruling_class: culture, dissidents: 0, free_places: 0}
    foundations: []
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect_one_of:
    - [remove_piece migrant_b, change_class politics]
    - [remove_piece migrant_b, change_class industry]
