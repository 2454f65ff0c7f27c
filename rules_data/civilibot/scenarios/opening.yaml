- name: The comet wins over a challenge that it could make
  procedure: opening
  given:
    epoch: 2
    comet_available: true
    bot: {criterion: 4}
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
  expect: [take_comet]

- name: It takes the comet when it could not challenge
  procedure: opening
  given:
    epoch: 1
    comet_available: true
    bot: {criterion: 0}
    opponents:
      - {id: red, criterion: 2, elders: 3, distance: 3}
  expect: [take_comet]

- name: It takes the comet in epoch 4
  procedure: opening
  given:
    epoch: 4
    comet_available: true
    bot: {criterion: 0}
    opponents:
      - {id: red, criterion: 0, elders: 0, distance: 3}
  expect: [take_comet]

- name: In epoch 1, an elder count of 1 lets it challenge
  procedure: opening
  given:
    epoch: 1
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 2, elders: 1, distance: 3}
      - {id: blue, criterion: 1, elders: 1, distance: 3}
  expect: [challenge]

- name: In epoch 1, one opponent with 2 elders stops the challenge
  procedure: opening
  given:
    epoch: 1
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
      - {id: blue, criterion: 1, elders: 2, distance: 3}
  expect: []

- name: In epoch 2, an elder count of 2 lets it challenge
  procedure: opening
  given:
    epoch: 2
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 2, elders: 2, distance: 3}
      - {id: blue, criterion: 1, elders: 2, distance: 3}
  expect: [challenge]

- name: In epoch 2, one opponent with 3 elders stops the challenge
  procedure: opening
  given:
    epoch: 2
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
      - {id: blue, criterion: 1, elders: 3, distance: 3}
  expect: []

- name: In epoch 3, an elder count of 3 lets it challenge
  procedure: opening
  given:
    epoch: 3
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 2, elders: 3, distance: 3}
      - {id: blue, criterion: 1, elders: 3, distance: 3}
  expect: [challenge]

- name: In epoch 3, one opponent with 4 elders stops the challenge
  procedure: opening
  given:
    epoch: 3
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
      - {id: blue, criterion: 1, elders: 4, distance: 3}
  expect: []

- name: In epoch 4, an elder count of 4 lets it challenge
  procedure: opening
  given:
    epoch: 4
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 2, elders: 4, distance: 3}
      - {id: blue, criterion: 1, elders: 4, distance: 3}
  expect: [challenge]

- name: In epoch 4, one opponent with 5 elders stops the challenge
  procedure: opening
  given:
    epoch: 4
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
      - {id: blue, criterion: 1, elders: 5, distance: 3}
  expect: []

- name: In epoch 1, a shared lead is not enough to challenge
  procedure: opening
  given:
    epoch: 1
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
      - {id: blue, criterion: 3, elders: 0, distance: 3}
  expect: []

- name: In epoch 2, a shared lead is not enough to challenge
  procedure: opening
  given:
    epoch: 2
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
      - {id: blue, criterion: 3, elders: 0, distance: 3}
  expect: []

- name: In epoch 3, a shared lead is not enough to challenge
  procedure: opening
  given:
    epoch: 3
    comet_available: false
    bot: {criterion: 3}
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 3}
      - {id: blue, criterion: 3, elders: 0, distance: 3}
  expect: []

- name: Trailing one opponent, it does not challenge
  procedure: opening
  given:
    epoch: 3
    comet_available: false
    bot: {criterion: 2}
    opponents:
      - {id: red, criterion: 3, elders: 0, distance: 3}
      - {id: blue, criterion: 0, elders: 0, distance: 3}
  expect: []

- name: In epoch 4 it challenges even from last place
  procedure: opening
  given:
    epoch: 4
    comet_available: false
    bot: {criterion: 0}
    opponents:
      - {id: red, criterion: 5, elders: 1, distance: 3}
      - {id: blue, criterion: 2, elders: 0, distance: 3}
  expect: [challenge]
