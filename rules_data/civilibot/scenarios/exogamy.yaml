- name: The first emissary is welcome
  procedure: exogamy
  given:
    visitor: red
    emissaries: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: [accept_emissary red]

- name: Another people's emissary is no obstacle
  procedure: exogamy
  given:
    visitor: red
    emissaries: [blue]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
      - {id: blue, criterion: 1, elders: 0, distance: 3}
  expect: [accept_emissary red]

- name: A second emissary of the same people is refused
  procedure: exogamy
  given:
    visitor: red
    emissaries: [blue, red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
      - {id: blue, criterion: 1, elders: 0, distance: 3}
  expect: []
