- name: It uses the top idea when that shows its class
  procedure: invent
  given:
    epoch: 2
    bot: {ruling_class: culture}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
      - {id: idea_b, classes: [culture], eureka: pray}
  expect: [draw_idea idea_a, advance_technology, discard_card idea_a]

- name: It digs to the first idea with its class in any position
  procedure: invent
  given:
    epoch: 2
    bot: {ruling_class: politics}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
      - {id: idea_b, classes: [culture, industry], eureka: racism}
      - {id: idea_c, classes: [industry, politics], eureka: pray}
      - {id: idea_d, classes: [politics], eureka: cold_war}
  expect: [draw_idea idea_c, pray, discard_card idea_c]

- name: No idea shows its class, so nothing is drawn
  procedure: invent
  given:
    epoch: 2
    bot: {ruling_class: industry}
    deck:
      - {id: idea_a, classes: [culture, politics], eureka: technology}
  expect: []

- name: An empty deck gives nothing
  procedure: invent
  given:
    epoch: 2
    bot: {ruling_class: culture}
    deck: []
  expect: []

- name: An idea with a useless Eureka is still drawn and discarded
  procedure: invent
  given:
    epoch: 2
    bot: {ruling_class: culture}
    deck:
      - {id: idea_a, classes: [culture], eureka: specialize}
      - {id: idea_b, classes: [culture], eureka: pray}
  expect: [draw_idea idea_a, discard_card idea_a]

- name: An Invent Eureka draws the next idea before the first is discarded
  procedure: invent
  given:
    epoch: 2
    bot: {ruling_class: culture}
    deck:
      - {id: idea_a, classes: [culture], eureka: invent}
      - {id: idea_b, classes: [politics], eureka: racism}
      - {id: idea_c, classes: [culture], eureka: pray}
  expect: [draw_idea idea_a, draw_idea idea_c, pray, discard_card idea_c, discard_card idea_a]

- name: A chain of Invent Eurekas ends with the deck
  procedure: invent
  given:
    epoch: 2
    bot: {ruling_class: culture}
    deck:
      - {id: idea_a, classes: [culture], eureka: invent}
      - {id: idea_b, classes: [culture], eureka: invent}
  expect: [draw_idea idea_a, draw_idea idea_b, discard_card idea_b, discard_card idea_a]
