# A scenario gives some facts and says what the bot does, as the events named by `do`.
# Give only the facts that the procedure reads. `civilibot check` runs them all, and names any
# untested branch. Try each threshold from both sides.

- name: In the rain it shelters, then earns
  procedure: morning
  given: {level: easy, raining: true}
  expect: [move_to_hall, earn 1]

- name: In dry weather it takes the square, then earns
  procedure: morning
  given: {level: hard, raining: false}
  expect: [move_to_square, earn 3]

- name: A grudge of 2 is not enough at the normal level
  procedure: evening
  given: {level: normal, grudge: 2}
  expect: []

- name: A grudge of 3 makes it steal at the easy level
  procedure: evening
  given: {level: easy, grudge: 3}
  expect: [steal_crate, clear_grudge]

- name: A grudge of 1 is not enough at the hard level
  procedure: evening
  given: {level: hard, grudge: 1}
  expect: []

- name: A grudge of 2 makes it steal at the hard level
  procedure: evening
  given: {level: hard, grudge: 2}
  expect: [steal_crate, clear_grudge]

- name: A higher grudge makes it steal just once
  procedure: evening
  given: {level: hard, grudge: 4}
  expect: [steal_crate, clear_grudge]

# Where chance plays a part, list every outcome.
- name: An easy turn has no chores, and a sulk counts that same evening
  procedure: turn
  given:
    level: easy
    raining: false
    coins: 0
    crates: 1
    grudge: 2
    stalls: [{id: spices, price: 1, lit: false}, {id: silk, price: 2, lit: true}]
  expect_one_of:
    - [move_to_square, earn 1, buy_crate spices]
    - [move_to_square, earn 1, light_lantern]
    - [move_to_square, earn 1, raise_grudge, steal_crate, clear_grudge]
  odds: [3/6, 2/6, 1/6]  # the chance of each, in order: this tests the rows of the die

- name: On a normal turn it sells the crate that it has just bought
  procedure: turn
  given:
    level: normal
    raining: true
    coins: 0
    crates: 0
    grudge: 1
    cart_broken: false
    stalls: [{id: spices, price: 2, lit: false}]
  expect_one_of:
    - [move_to_hall, earn 2, buy_crate spices, sell_crates 3]
    - [move_to_hall, earn 2, light_lantern]
    - [move_to_hall, earn 2, raise_grudge]

- name: On a hard day it may buy twice, but not from the same stall
  procedure: day
  given:
    level: hard
    coins: 2
    crates: 0
    cart_broken: false
    stalls: [{id: spices, price: 2, lit: true}, {id: silk, price: 3, lit: false}]
  expect_one_of:
    - [buy_crate spices, sell_crates 3, buy_crate silk]
    - [light_lantern, buy_crate spices]
    - [raise_grudge, buy_crate spices]

- name: On a hard day, what it has spent is gone
  procedure: day
  given:
    level: hard
    coins: 2
    crates: 0
    cart_broken: true
    stalls: [{id: spices, price: 2, lit: true}, {id: silk, price: 2, lit: false}]
  expect_one_of:
    - [buy_crate spices, sell_crates 3, repair_cart 2, raise_grudge]
    - [light_lantern, repair_cart 2, raise_grudge]
    - [raise_grudge, repair_cart 2, raise_grudge]
