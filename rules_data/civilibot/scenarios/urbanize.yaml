- name: No city in the supply, no Urbanize
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 0, resources: [grain]}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
  expect: []

- name: Its last city can be built, even with no migrant in the supply
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 0, cities_in_supply: 1, resources: [grain]}
    sites:
      - {id: ford, valid: true, resource: metal, distance_home: 1, distance_others: 3}
  expect: [build_city ford]

- name: No site at all, no Urbanize
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 3, resources: [grain]}
    sites: []
  expect: []

- name: It never builds on an invalid site
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: cliff, valid: false, resource: metal, distance_home: 1, distance_others: 3}
  expect: []

- name: A valid site with an owned resource beats an invalid one with a new resource
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: cliff, valid: false, resource: metal, distance_home: 1, distance_others: 6}
      - {id: ford, valid: true, resource: grain, distance_home: 4, distance_others: 1}
  expect: [build_city ford]

- name: A new resource outweighs closeness to home
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 3, resources: [grain, horses]}
    sites:
      - {id: ford, valid: true, resource: grain, distance_home: 1, distance_others: 6}
      - {id: bay, valid: true, resource: horses, distance_home: 0, distance_others: 6}
      - {id: mine, valid: true, resource: metal, distance_home: 4, distance_others: 1}
  expect: [build_city mine]

- name: Among new resources, closeness to home outweighs distance from others
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 3, resources: []}
    sites:
      - {id: mine, valid: true, resource: metal, distance_home: 2, distance_others: 8}
      - {id: bay, valid: true, resource: horses, distance_home: 1, distance_others: 1}
  expect: [build_city bay]

- name: With nothing new on offer it builds nearest to home
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: field, valid: true, resource: grain, distance_home: 3, distance_others: 5}
      - {id: ford, valid: true, resource: grain, distance_home: 2, distance_others: 1}
  expect: [build_city ford]

- name: At equal distance from home it builds away from others
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: mine, valid: true, resource: metal, distance_home: 2, distance_others: 2}
      - {id: bay, valid: true, resource: horses, distance_home: 2, distance_others: 3}
      - {id: pit, valid: true, resource: metal, distance_home: 2, distance_others: 1}
  expect: [build_city bay]

- name: Only the sites tied on everything enter the draw
  procedure: urbanize
  given:
    bot: {migrants_in_supply: 2, cities_in_supply: 3, resources: [grain]}
    sites:
      - {id: mine, valid: true, resource: metal, distance_home: 2, distance_others: 3}
      - {id: ford, valid: true, resource: grain, distance_home: 2, distance_others: 3}
      - {id: bay, valid: true, resource: horses, distance_home: 2, distance_others: 3}
  expect_one_of:
    - [build_city mine]
    - [build_city bay]
