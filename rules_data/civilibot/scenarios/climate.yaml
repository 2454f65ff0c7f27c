- name: It clears only the nearest chit
  procedure: climate
  given:
    climate: remove
    climate_tiles:
      - {id: north, distance: 4}
      - {id: east, distance: 1}
      - {id: south, distance: 2}
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
  expect: [clear_tile east]

- name: Chits at the same distance are drawn
  procedure: climate
  given:
    climate: remove
    climate_tiles:
      - {id: north, distance: 2}
      - {id: east, distance: 5}
      - {id: south, distance: 2}
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
  expect_one_of:
    - [clear_tile north]
    - [clear_tile south]

- name: With no chit to remove, nothing happens
  procedure: climate
  given:
    climate: remove
    climate_tiles: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
  expect: []

- name: It places a chit against the leader, however far
  procedure: climate
  given:
    climate: place
    climate_tiles:
      - {id: north, distance: 1}
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 6}
  expect: [target blue]

- name: Between co-leaders, the chit goes against the closer
  procedure: climate
  given:
    climate: place
    climate_tiles: []
    opponents:
      - {id: red, criterion: 3, elders: 0, distance: 4}
      - {id: blue, criterion: 3, elders: 0, distance: 2}
      - {id: gold, criterion: 1, elders: 0, distance: 1}
  expect: [target blue]

- name: Co-leaders at the same distance are drawn for the chit
  procedure: climate
  given:
    climate: place
    climate_tiles: []
    opponents:
      - {id: red, criterion: 3, elders: 0, distance: 3}
      - {id: blue, criterion: 3, elders: 0, distance: 3}
  expect_one_of:
    - [target red]
    - [target blue]
