- name: The criterion outweighs distance
  procedure: target
  given:
    bot: {criterion: 0}
    opponents:
      - {id: red, criterion: 2, elders: 4, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 6}
      - {id: gold, criterion: 1, elders: 0, distance: 2}
  expect: [target blue]

- name: The nearer of two leaders is targeted
  procedure: target
  given:
    bot: {criterion: 0}
    opponents:
      - {id: red, criterion: 3, elders: 0, distance: 4}
      - {id: blue, criterion: 3, elders: 0, distance: 3}
      - {id: gold, criterion: 2, elders: 0, distance: 1}
  expect: [target blue]

- name: Leaders at the same distance are drawn
  procedure: target
  given:
    bot: {criterion: 0}
    opponents:
      - {id: red, criterion: 3, elders: 0, distance: 2}
      - {id: blue, criterion: 3, elders: 0, distance: 4}
      - {id: gold, criterion: 3, elders: 0, distance: 2}
  expect_one_of:
    - [target red]
    - [target gold]

- name: When it leads, it targets the best of the rest
  procedure: target
  given:
    bot: {criterion: 6}
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
      - {id: blue, criterion: 2, elders: 0, distance: 3}
  expect: [target blue]

- name: With no criterion, the nearest opponent is targeted
  procedure: target
  given:
    bot: {criterion: 0}
    opponents:
      - {id: red, criterion: 0, elders: 0, distance: 5}
      - {id: blue, criterion: 0, elders: 0, distance: 2}
  expect: [target blue]
