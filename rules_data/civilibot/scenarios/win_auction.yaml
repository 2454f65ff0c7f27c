- name: Right class and requirement met, it keeps the card after the Eureka
  procedure: win_auction
  given:
    epoch: 1
    bot: {ruling_class: politics}
    card: {id: prize, classes: [politics], requirement: met, eureka: technology}
  expect: [advance_technology, keep_foundation prize]

- name: The card's second class is as good as its first
  procedure: win_auction
  given:
    epoch: 2
    bot: {ruling_class: industry}
    card: {id: prize, classes: [culture, industry], requirement: met, eureka: technology}
  expect: [advance_technology, keep_foundation prize]

- name: A card of other classes is discarded after its Eureka
  procedure: win_auction
  given:
    epoch: 2
    bot: {ruling_class: culture}
    card: {id: prize, classes: [politics, industry], requirement: met, eureka: technology}
  expect: [advance_technology, discard_card prize]

- name: An unmet requirement costs it the card but not the Eureka
  procedure: win_auction
  given:
    epoch: 3
    bot: {ruling_class: culture}
    card: {id: prize, classes: [culture], requirement: unmet, eureka: technology}
  expect: [advance_technology, discard_card prize]

- name: Menopause fails in epoch 1
  procedure: win_auction
  given:
    epoch: 1
    bot: {ruling_class: industry}
    card: {id: prize, classes: [industry], requirement: menopause, eureka: technology}
  expect: [advance_technology, discard_card prize]

- name: Menopause passes in epoch 2
  procedure: win_auction
  given:
    epoch: 2
    bot: {ruling_class: industry}
    card: {id: prize, classes: [industry, politics], requirement: menopause, eureka: technology}
  expect: [advance_technology, keep_foundation prize]

- name: Menopause passes in epoch 3
  procedure: win_auction
  given:
    epoch: 3
    bot: {ruling_class: industry}
    card: {id: prize, classes: [industry, politics], requirement: menopause, eureka: technology}
  expect: [advance_technology, keep_foundation prize]

- name: Menopause passes in epoch 4
  procedure: win_auction
  given:
    epoch: 4
    bot: {ruling_class: industry}
    card: {id: prize, classes: [industry, politics], requirement: menopause, eureka: technology}
  expect: [advance_technology, keep_foundation prize]

- name: Menopause does not excuse the wrong class
  procedure: win_auction
  given:
    epoch: 2
    bot: {ruling_class: culture}
    card: {id: prize, classes: [politics], requirement: menopause, eureka: technology}
  expect: [advance_technology, discard_card prize]

- name: A useless Eureka does not stop it keeping the card
  procedure: win_auction
  given:
    epoch: 2
    bot: {ruling_class: culture}
    card: {id: prize, classes: [culture], requirement: met, eureka: specialize}
  expect: [keep_foundation prize]

- name: An Invent Eureka is finished before the card is kept
  procedure: win_auction
  given:
    epoch: 2
    bot: {ruling_class: culture}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
    card: {id: prize, classes: [culture], requirement: met, eureka: invent}
  expect: [draw_idea idea_a, advance_technology, discard_card idea_a, keep_foundation prize]

- name: Limited to this epoch's actions, it keeps the card without building
  procedure: win_auction
  rulings: {eureka-actions: this-epoch}
  given:
    epoch: 1
    bot: {migrants_in_supply: 5, cities_in_supply: 3, resources: [grain], ruling_class: culture}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    card: {id: prize, classes: [culture], requirement: met, eureka: urbanize}
  expect: [keep_foundation prize]
