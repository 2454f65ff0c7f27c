- name: No migrant in the supply, no Spread
  procedure: spread
  given:
    bot: {migrants_in_supply: 0}
    spaces:
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
  expect: []

- name: Its last migrant can be placed
  procedure: spread
  given:
    bot: {migrants_in_supply: 1}
    spaces:
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 3}
  expect: [place_migrant coast]

- name: No space at all, no Spread
  procedure: spread
  given:
    bot: {migrants_in_supply: 3}
    spaces: []
  expect: []

- name: It never spreads out of reach
  procedure: spread
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: island, reachable: false, footprint_ok: true, distance_home: 1, distance_others: 3}
  expect: []

- name: By default a failed footprint test prevents the Spread
  procedure: spread
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: desert, reachable: true, footprint_ok: false, distance_home: 1, distance_others: 3}
      - {id: island, reachable: false, footprint_ok: true, distance_home: 2, distance_others: 3}
  expect: []

- name: Reach and footprint rule out better-placed spaces
  procedure: spread
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: island, reachable: false, footprint_ok: true, distance_home: 1, distance_others: 6}
      - {id: desert, reachable: true, footprint_ok: false, distance_home: 1, distance_others: 6}
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 4, distance_others: 1}
  expect: [place_migrant hill]

- name: Closeness to home outweighs distance from others
  procedure: spread
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 8}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 1, distance_others: 1}
  expect: [place_migrant coast]

- name: At equal distance from home it keeps away from others
  procedure: spread
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 2}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 1}
  expect: [place_migrant coast]

- name: Only the spaces tied on everything enter the draw
  procedure: spread
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: marsh, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 2}
      - {id: coast, reachable: true, footprint_ok: true, distance_home: 2, distance_others: 3}
      - {id: steppe, reachable: true, footprint_ok: true, distance_home: 3, distance_others: 7}
  expect_one_of:
    - [place_migrant hill]
    - [place_migrant coast]

- name: Footprint preferred, a passing space still beats a nearer one
  procedure: spread
  rulings: {footprint: preferred}
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: desert, reachable: true, footprint_ok: false, distance_home: 1, distance_others: 6}
      - {id: hill, reachable: true, footprint_ok: true, distance_home: 4, distance_others: 1}
  expect: [place_migrant hill]

- name: Footprint preferred, it falls back on the nearest reachable space
  procedure: spread
  rulings: {footprint: preferred}
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: island, reachable: false, footprint_ok: true, distance_home: 1, distance_others: 9}
      - {id: tundra, reachable: true, footprint_ok: false, distance_home: 3, distance_others: 8}
      - {id: desert, reachable: true, footprint_ok: false, distance_home: 2, distance_others: 1}
  expect: [place_migrant desert]

- name: Footprint preferred, distance from others and then a draw decide
  procedure: spread
  rulings: {footprint: preferred}
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: tundra, reachable: true, footprint_ok: false, distance_home: 2, distance_others: 4}
      - {id: marsh, reachable: true, footprint_ok: false, distance_home: 2, distance_others: 3}
      - {id: desert, reachable: true, footprint_ok: false, distance_home: 2, distance_others: 4}
  expect_one_of:
    - [place_migrant tundra]
    - [place_migrant desert]

- name: Footprint preferred, reach is still required
  procedure: spread
  rulings: {footprint: preferred}
  given:
    bot: {migrants_in_supply: 3}
    spaces:
      - {id: island, reachable: false, footprint_ok: true, distance_home: 1, distance_others: 3}
  expect: []

- name: Footprint preferred, it still needs a migrant
  procedure: spread
  rulings: {footprint: preferred}
  given:
    bot: {migrants_in_supply: 0}
    spaces:
      - {id: desert, reachable: true, footprint_ok: false, distance_home: 1, distance_others: 3}
  expect: []
