- name: With no dissident, only its class changes
  procedure: revolution
  given:
    bot: {ruling_class: culture, dissidents: 0, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [change_class politics]

- name: One dissident costs the farthest migrant, not a farther city
  procedure: revolution
  given:
    bot: {ruling_class: culture, dissidents: 1, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [remove_piece migrant_b, change_class politics]

- name: Cities go once the migrants are gone, the farthest first
  procedure: revolution
  given:
    bot: {ruling_class: culture, dissidents: 4, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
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
    - change_class politics

- name: Equally far migrants are drawn
  procedure: revolution
  given:
    bot: {ruling_class: culture, dissidents: 1, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 2}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: migrant_b, kind: migrant, distance_home: 2}
  expect_one_of:
    - [remove_piece migrant_a, change_class politics]
    - [remove_piece migrant_b, change_class politics]

- name: Equally far cities go in either order
  procedure: revolution
  given:
    bot: {ruling_class: culture, dissidents: 2, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
    pieces:
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 2}
      - {id: city_c, kind: city, distance_home: 1}
  expect_one_of:
    - [remove_piece city_a, remove_piece city_b, change_class politics]
    - [remove_piece city_b, remove_piece city_a, change_class politics]

- name: More dissidents than pieces, it loses what it has
  procedure: revolution
  given:
    bot: {ruling_class: culture, dissidents: 3, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
    pieces:
      - {id: city_a, kind: city, distance_home: 0}
  expect: [remove_piece city_a, change_class politics]

- name: The newest foundation sets the class
  procedure: revolution
  given:
    bot: {ruling_class: culture, dissidents: 0, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
      - {id: second, other_class: politics, dissidents: 0}
      - {id: third, other_class: industry, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [change_class industry]

- name: Dissidents on foundations are counted once
  procedure: revolution
  given:
    bot: {ruling_class: industry, dissidents: 2, free_places: 0}
    foundations:
      - {id: first, other_class: culture, dissidents: 1}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [remove_piece migrant_b, remove_piece migrant_a, change_class culture]

- name: With no foundation, culture gives way to either other class
  procedure: revolution
  given:
    bot: {ruling_class: culture, dissidents: 0, free_places: 0}
    foundations: []
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect_one_of:
    - [change_class politics]
    - [change_class industry]

- name: With no foundation, politics gives way to either other class
  procedure: revolution
  given:
    bot: {ruling_class: politics, dissidents: 0, free_places: 0}
    foundations: []
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect_one_of:
    - [change_class culture]
    - [change_class industry]

- name: With no foundation, industry gives way to either other class
  procedure: revolution
  given:
    bot: {ruling_class: industry, dissidents: 0, free_places: 0}
    foundations: []
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect_one_of:
    - [change_class culture]
    - [change_class politics]
