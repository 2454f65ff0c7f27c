- name: In epoch 1, 2 actions out of 2 earn the negotiation
  procedure: exogamy_reward
  given:
    epoch: 1
    actions_done: 2
    emissaries: [red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: [grant_negotiation red]

- name: In epoch 1, 1 out of 2 earns nothing
  procedure: exogamy_reward
  given:
    epoch: 1
    actions_done: 1
    emissaries: [red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: []

- name: In epoch 2, 4 actions out of 4 earn the negotiation
  procedure: exogamy_reward
  given:
    epoch: 2
    actions_done: 4
    emissaries: [red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: [grant_negotiation red]

- name: In epoch 2, 3 out of 4 earns nothing
  procedure: exogamy_reward
  given:
    epoch: 2
    actions_done: 3
    emissaries: [red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: []

- name: In epoch 3, 5 actions out of 5 earn the negotiation
  procedure: exogamy_reward
  given:
    epoch: 3
    actions_done: 5
    emissaries: [red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: [grant_negotiation red]

- name: In epoch 3, 4 out of 5 earns nothing
  procedure: exogamy_reward
  given:
    epoch: 3
    actions_done: 4
    emissaries: [red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: []

- name: In epoch 4, 6 actions out of 6 earn the negotiation
  procedure: exogamy_reward
  given:
    epoch: 4
    actions_done: 6
    emissaries: [red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: [grant_negotiation red]

- name: In epoch 4, 5 out of 6 earns nothing
  procedure: exogamy_reward
  given:
    epoch: 4
    actions_done: 5
    emissaries: [red]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: []

- name: Every emissary is rewarded, in the order given
  procedure: exogamy_reward
  given:
    epoch: 3
    actions_done: 5
    emissaries: [red, blue, gold]
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
      - {id: blue, criterion: 1, elders: 0, distance: 3}
      - {id: gold, criterion: 1, elders: 0, distance: 3}
  expect: [grant_negotiation red, grant_negotiation blue, grant_negotiation gold]

- name: A complete turn with no emissary rewards nobody
  procedure: exogamy_reward
  given:
    epoch: 1
    actions_done: 2
    emissaries: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: []
