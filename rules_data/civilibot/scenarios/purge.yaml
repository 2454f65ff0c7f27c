- name: All foundations but the cause go, oldest first
  procedure: purge
  given:
    purge_cause: second
    bot: {ruling_class: culture, dissidents: 0, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
      - {id: second, other_class: industry, dissidents: 0}
      - {id: third, other_class: politics, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [discard_foundation first, discard_foundation third]

- name: A cause that it does not hold spares nothing
  procedure: purge
  given:
    purge_cause: elsewhere
    bot: {ruling_class: culture, dissidents: 0, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 0}
      - {id: second, other_class: industry, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [discard_foundation first, discard_foundation second]

- name: Only dissidents on discarded foundations are quelled
  procedure: purge
  given:
    purge_cause: second
    bot: {ruling_class: culture, dissidents: 3, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 1}
      - {id: second, other_class: industry, dissidents: 1}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [discard_foundation first, remove_piece migrant_b]

- name: After all the discards it quells with migrants, then cities
  procedure: purge
  given:
    purge_cause: third
    bot: {ruling_class: culture, dissidents: 3, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 2}
      - {id: second, other_class: industry, dissidents: 1}
      - {id: third, other_class: politics, dissidents: 0}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect:
    - discard_foundation first
    - discard_foundation second
    - remove_piece migrant_b
    - remove_piece migrant_a
    - remove_piece city_b

- name: A purge draws between equally far migrants
  procedure: purge
  given:
    purge_cause: elsewhere
    bot: {ruling_class: culture, dissidents: 1, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 1}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 2}
      - {id: migrant_b, kind: migrant, distance_home: 2}
  expect_one_of:
    - [discard_foundation first, remove_piece migrant_a]
    - [discard_foundation first, remove_piece migrant_b]

- name: A purge stops taking pieces when none is left
  procedure: purge
  given:
    purge_cause: elsewhere
    bot: {ruling_class: culture, dissidents: 2, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 2}
    pieces:
      - {id: city_a, kind: city, distance_home: 0}
  expect: [discard_foundation first, remove_piece city_a]

- name: With only the cause in play, a purge does nothing
  procedure: purge
  given:
    purge_cause: first
    bot: {ruling_class: culture, dissidents: 1, free_places: 0}
    foundations:
      - {id: first, other_class: politics, dissidents: 1}
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: []

- name: With no foundation, a purge does nothing
  procedure: purge
  given:
    purge_cause: elsewhere
    bot: {ruling_class: culture, dissidents: 1, free_places: 0}
    foundations: []
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: []
