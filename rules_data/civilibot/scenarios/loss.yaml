- name: Losing a migrant, it gives up the farthest migrant
  procedure: loss
  given:
    loss: migrant
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [remove_piece migrant_b]

- name: Losing a city, it gives up the farthest city
  procedure: loss
  given:
    loss: city
    pieces:
      - {id: city_a, kind: city, distance_home: 1}
      - {id: migrant_a, kind: migrant, distance_home: 6}
      - {id: city_b, kind: city, distance_home: 2}
  expect: [remove_piece city_b]

- name: Losing any piece, a far city goes before a near migrant
  procedure: loss
  given:
    loss: any
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 1}
      - {id: migrant_b, kind: migrant, distance_home: 3}
      - {id: city_a, kind: city, distance_home: 2}
      - {id: city_b, kind: city, distance_home: 5}
      - {id: city_c, kind: city, distance_home: 0}
  expect: [remove_piece city_b]

- name: Losing any piece, a far migrant goes before a near city
  procedure: loss
  given:
    loss: any
    pieces:
      - {id: city_a, kind: city, distance_home: 2}
      - {id: migrant_a, kind: migrant, distance_home: 3}
  expect: [remove_piece migrant_a]

- name: Equally far pieces are drawn whatever their kind
  procedure: loss
  given:
    loss: any
    pieces:
      - {id: city_a, kind: city, distance_home: 3}
      - {id: migrant_a, kind: migrant, distance_home: 3}
      - {id: migrant_b, kind: migrant, distance_home: 2}
  expect_one_of:
    - [remove_piece city_a]
    - [remove_piece migrant_a]

- name: With no city to lose, its migrants are safe
  procedure: loss
  given:
    loss: city
    pieces:
      - {id: migrant_a, kind: migrant, distance_home: 2}
  expect: []

- name: With no migrant to lose, its cities are safe
  procedure: loss
  given:
    loss: migrant
    pieces:
      - {id: city_a, kind: city, distance_home: 2}
  expect: []

- name: With no piece on the map it loses nothing
  procedure: loss
  given:
    loss: any
    pieces: []
  expect: []
