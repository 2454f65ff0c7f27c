- name: In epoch 1 it can just reach a bid of 1
  procedure: bid
  given:
    epoch: 1
    bot: {mystics: 0}
    votes_needed: 1
  expect: [bid 1]

- name: In epoch 1 it passes when 2 votes are needed
  procedure: bid
  given:
    epoch: 1
    bot: {mystics: 0}
    votes_needed: 2
  expect: []

- name: In epoch 2 it can just reach a bid of 2
  procedure: bid
  given:
    epoch: 2
    bot: {mystics: 0}
    votes_needed: 2
  expect: [bid 2]

- name: In epoch 2 it passes when 3 votes are needed
  procedure: bid
  given:
    epoch: 2
    bot: {mystics: 0}
    votes_needed: 3
  expect: []

- name: In epoch 3 it can just reach a bid of 3
  procedure: bid
  given:
    epoch: 3
    bot: {mystics: 0}
    votes_needed: 3
  expect: [bid 3]

- name: In epoch 3 it passes when 4 votes are needed
  procedure: bid
  given:
    epoch: 3
    bot: {mystics: 0}
    votes_needed: 4
  expect: []

- name: In epoch 4 it can just reach a bid of 4
  procedure: bid
  given:
    epoch: 4
    bot: {mystics: 0}
    votes_needed: 4
  expect: [bid 4]

- name: In epoch 4 it passes when 5 votes are needed
  procedure: bid
  given:
    epoch: 4
    bot: {mystics: 0}
    votes_needed: 5
  expect: []

- name: Two mystics bring a bid of 5 within reach in epoch 3
  procedure: bid
  given:
    epoch: 3
    bot: {mystics: 2}
    votes_needed: 5
  expect: [bid 5]

- name: One vote short despite its mystics, it passes
  procedure: bid
  given:
    epoch: 3
    bot: {mystics: 2}
    votes_needed: 6
  expect: []

- name: It bids everything when one vote would do
  procedure: bid
  given:
    epoch: 4
    bot: {mystics: 1}
    votes_needed: 1
  expect: [bid 5]
