- name: A Eureka gives technology as early as epoch 1
  procedure: eureka
  given:
    eureka: technology
    epoch: 1
  expect: [advance_technology]

- name: A Eureka gives pray as early as epoch 1
  procedure: eureka
  given:
    eureka: pray
    epoch: 1
  expect: [pray]

- name: A Eureka gives racism as early as epoch 1
  procedure: eureka
  given:
    eureka: racism
    epoch: 1
  expect: [racism]

- name: A Eureka gives cold war as early as epoch 1
  procedure: eureka
  given:
    eureka: cold_war
    epoch: 1
  expect: [cold_war]

- name: A Eureka gives spread as early as epoch 1
  procedure: eureka
  given:
    eureka: spread
    epoch: 1
    bot: {migrants_in_supply: 5}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
  expect: [place_migrant coast]

- name: A Eureka gives urbanize as early as epoch 1
  procedure: eureka
  given:
    eureka: urbanize
    epoch: 1
    bot: {migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
  expect: [build_city ford]

- name: A Eureka gives convert as early as epoch 1
  procedure: eureka
  given:
    eureka: convert
    epoch: 1
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [convert red_city]

- name: A Eureka gives enslave as early as epoch 1
  procedure: eureka
  given:
    eureka: enslave
    epoch: 1
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [enslave red_city]

- name: A Eureka gives war as early as epoch 1
  procedure: eureka
  given:
    eureka: war
    epoch: 1
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [war red_city]

- name: A Eureka gives demagogue as early as epoch 1
  procedure: eureka
  given:
    eureka: demagogue
    epoch: 1
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect: [move_philosophy politics]

- name: A Eureka gives invent as early as epoch 1
  procedure: eureka
  given:
    eureka: invent
    epoch: 1
    bot: {ruling_class: culture}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect: [draw_idea idea_a, advance_technology, discard_card idea_a]

- name: This epoch only, technology is unaffected
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: technology
    epoch: 1
  expect: [advance_technology]

- name: This epoch only, pray is unaffected
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: pray
    epoch: 1
  expect: [pray]

- name: This epoch only, racism is unaffected
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: racism
    epoch: 1
  expect: [racism]

- name: This epoch only, cold war is unaffected
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: cold_war
    epoch: 1
  expect: [cold_war]

- name: This epoch only, spread is granted in epoch 1
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: spread
    epoch: 1
    bot: {migrants_in_supply: 5}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
  expect: [place_migrant coast]

- name: This epoch only, spread is still granted in epoch 4
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: spread
    epoch: 4
    bot: {migrants_in_supply: 5}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
  expect: [place_migrant coast]

- name: This epoch only, invent is granted in epoch 1
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: invent
    epoch: 1
    bot: {ruling_class: culture}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect: [draw_idea idea_a, advance_technology, discard_card idea_a]

- name: This epoch only, invent is still granted in epoch 4
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: invent
    epoch: 4
    bot: {ruling_class: culture}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect: [draw_idea idea_a, advance_technology, discard_card idea_a]

- name: This epoch only, urbanize is refused in epoch 1
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: urbanize
    epoch: 1
    bot: {migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
  expect: []

- name: This epoch only, urbanize is granted in epoch 2
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: urbanize
    epoch: 2
    bot: {migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
  expect: [build_city ford]

- name: This epoch only, urbanize is still granted in epoch 4
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: urbanize
    epoch: 4
    bot: {migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
  expect: [build_city ford]

- name: This epoch only, convert is refused in epoch 2
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: convert
    epoch: 2
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: []

- name: This epoch only, convert is granted in epoch 3
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: convert
    epoch: 3
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [convert red_city]

- name: This epoch only, convert is still granted in epoch 4
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: convert
    epoch: 4
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [convert red_city]

- name: This epoch only, enslave is refused in epoch 2
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: enslave
    epoch: 2
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: []

- name: This epoch only, enslave is granted in epoch 3
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: enslave
    epoch: 3
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [enslave red_city]

- name: This epoch only, enslave is still granted in epoch 4
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: enslave
    epoch: 4
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [enslave red_city]

- name: This epoch only, war is refused in epoch 2
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: war
    epoch: 2
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: []

- name: This epoch only, war is granted in epoch 3
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: war
    epoch: 3
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [war red_city]

- name: This epoch only, war is still granted in epoch 4
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: war
    epoch: 4
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: [war red_city]

- name: This epoch only, demagogue is refused in epoch 3
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: demagogue
    epoch: 3
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect: []

- name: This epoch only, demagogue is granted in epoch 4
  procedure: eureka
  rulings: {eureka-actions: this-epoch}
  given:
    eureka: demagogue
    epoch: 4
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect: [move_philosophy politics]

- name: An action that it never takes gives nothing
  procedure: eureka
  given:
    eureka: specialize
    epoch: 4
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect: []

- name: The name attack is no Eureka effect
  procedure: eureka
  given:
    eureka: attack
    epoch: 4
    bot: {ruling_class: culture, migrants_in_supply: 5, cities_in_supply: 3, resources: [grain]}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 3}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
    deck:
      - {id: idea_a, classes: [culture], eureka: technology}
  expect: []

- name: A penalized convert Eureka is not swapped for another attack
  procedure: eureka
  given:
    eureka: convert
    epoch: 3
    morality_penalty: [convert]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: []

- name: A penalized enslave Eureka is not swapped for another attack
  procedure: eureka
  given:
    eureka: enslave
    epoch: 3
    morality_penalty: [enslave]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: []

- name: A penalized war Eureka is not swapped for another attack
  procedure: eureka
  given:
    eureka: war
    epoch: 3
    morality_penalty: [war]
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
  expect: []

- name: A convert Eureka with no target is not swapped for another attack
  procedure: eureka
  given:
    eureka: convert
    epoch: 3
    morality_penalty: []
    opponents:
      - {id: red, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: red_city, owner: red, kind: city, open_to: [enslave, war]}
  expect: []

- name: A war Eureka follows the usual target priorities
  procedure: eureka
  given:
    eureka: war
    epoch: 3
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [convert, enslave, war]}
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
      - {id: gold_city, owner: gold, kind: city, open_to: [convert, enslave, war]}
  expect: [war gold_city]

- name: Leader first, an enslave Eureka goes for the leader
  procedure: eureka
  rulings: {attack-order: leader-first}
  given:
    eureka: enslave
    epoch: 3
    morality_penalty: []
    opponents:
      - {id: red, criterion: 1, elders: 0, distance: 1}
      - {id: blue, criterion: 3, elders: 0, distance: 5}
      - {id: gold, criterion: 2, elders: 0, distance: 3}
    targets:
      - {id: blue_migrant, owner: blue, kind: migrant, open_to: [convert, enslave, war]}
      - {id: red_city, owner: red, kind: city, open_to: [convert, enslave, war]}
      - {id: gold_city, owner: gold, kind: city, open_to: [convert, enslave, war]}
  expect: [enslave blue_migrant]
