- name: A single best class outweighs the gap and the ruling class
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 4, politics: 5, industry: 1}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 4, can_advance: true}
      - {id: politics_a, discipline: politics, gap: -1, can_advance: true}
      - {id: industry_a, discipline: industry, gap: 5, can_advance: true}
  expect: [advance_track politics_a]

- name: The gap decides among the best class's open tracks
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 2, industry: 1}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 1, can_advance: true}
      - {id: culture_b, discipline: culture, gap: 2, can_advance: true}
      - {id: culture_c, discipline: culture, gap: 4, can_advance: false}
      - {id: politics_a, discipline: politics, gap: 3, can_advance: true}
  expect: [advance_track culture_b]

- name: A blocked best class leaves the gap to decide, not the second class
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 1, politics: 3, industry: 6}, dissidents: 1}
    tracks:
      - {id: industry_a, discipline: industry, gap: 5, can_advance: false}
      - {id: politics_a, discipline: politics, gap: 1, can_advance: true}
      - {id: culture_a, discipline: culture, gap: 2, can_advance: true}
  expect: [advance_track culture_a]

- name: A three-way tie on points leaves the gap to decide, then a draw
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 3, politics: 3, industry: 3}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 2, can_advance: true}
      - {id: politics_a, discipline: politics, gap: 2, can_advance: true}
      - {id: industry_a, discipline: industry, gap: 1, can_advance: true}
  expect_one_of:
    - [advance_track culture_a]
    - [advance_track politics_a]

- name: With every track blocked it removes a dissident
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 2, industry: 1}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 2, can_advance: false}
      - {id: politics_a, discipline: politics, gap: 1, can_advance: false}
  expect: [remove_dissident]

- name: All tracks on a tie, a single best class outweighs the gap and the ruling class
  procedure: negotiation
  rulings: {trade-tie: all-tracks}
  given:
    bot: {ruling_class: industry, points: {culture: 4, politics: 5, industry: 1}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 4, can_advance: true}
      - {id: politics_a, discipline: politics, gap: -1, can_advance: true}
      - {id: industry_a, discipline: industry, gap: 5, can_advance: true}
  expect: [advance_track politics_a]

- name: All tracks on a tie, the gap decides among the best class's open tracks
  procedure: negotiation
  rulings: {trade-tie: all-tracks}
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 2, industry: 1}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 1, can_advance: true}
      - {id: culture_b, discipline: culture, gap: 2, can_advance: true}
      - {id: culture_c, discipline: culture, gap: 4, can_advance: false}
      - {id: politics_a, discipline: politics, gap: 3, can_advance: true}
  expect: [advance_track culture_b]

- name: All tracks on a tie, a blocked best class leaves the gap to decide, not the second class
  procedure: negotiation
  rulings: {trade-tie: all-tracks}
  given:
    bot: {ruling_class: industry, points: {culture: 1, politics: 3, industry: 6}, dissidents: 1}
    tracks:
      - {id: industry_a, discipline: industry, gap: 5, can_advance: false}
      - {id: politics_a, discipline: politics, gap: 1, can_advance: true}
      - {id: culture_a, discipline: culture, gap: 2, can_advance: true}
  expect: [advance_track culture_a]

- name: All tracks on a tie, a three-way tie on points leaves the gap to decide, then a draw
  procedure: negotiation
  rulings: {trade-tie: all-tracks}
  given:
    bot: {ruling_class: industry, points: {culture: 3, politics: 3, industry: 3}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 2, can_advance: true}
      - {id: politics_a, discipline: politics, gap: 2, can_advance: true}
      - {id: industry_a, discipline: industry, gap: 1, can_advance: true}
  expect_one_of:
    - [advance_track culture_a]
    - [advance_track politics_a]

- name: All tracks on a tie, with every track blocked it removes a dissident
  procedure: negotiation
  rulings: {trade-tie: all-tracks}
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 2, industry: 1}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 2, can_advance: false}
      - {id: politics_a, discipline: politics, gap: 1, can_advance: false}
  expect: [remove_dissident]

- name: By default two tied classes compare only their own tracks
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 5, industry: 2}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 1, can_advance: true}
      - {id: politics_a, discipline: politics, gap: 2, can_advance: true}
      - {id: industry_a, discipline: industry, gap: 4, can_advance: true}
  expect: [advance_track politics_a]

- name: All tracks on a tie, the third class can win on the gap
  procedure: negotiation
  rulings: {trade-tie: all-tracks}
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 5, industry: 2}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 1, can_advance: true}
      - {id: politics_a, discipline: politics, gap: 2, can_advance: true}
      - {id: industry_a, discipline: industry, gap: 4, can_advance: true}
  expect: [advance_track industry_a]

- name: All tracks on a tie, a blocked track is still ruled out
  procedure: negotiation
  rulings: {trade-tie: all-tracks}
  given:
    bot: {ruling_class: industry, points: {culture: 2, politics: 5, industry: 5}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 3, can_advance: true}
      - {id: politics_a, discipline: politics, gap: 6, can_advance: false}
      - {id: industry_a, discipline: industry, gap: 1, can_advance: true}
  expect: [advance_track culture_a]

- name: With both tied classes blocked it turns to the third
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 2, industry: 5}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 3, can_advance: false}
      - {id: industry_a, discipline: industry, gap: 3, can_advance: false}
      - {id: politics_a, discipline: politics, gap: 0, can_advance: true}
  expect: [advance_track politics_a]

- name: A small lag counts for more than a large lead
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 1, politics: 2, industry: 5}, dissidents: 0}
    tracks:
      - {id: industry_a, discipline: industry, gap: -4, can_advance: true}
      - {id: industry_b, discipline: industry, gap: 1, can_advance: true}
      - {id: culture_a, discipline: culture, gap: 3, can_advance: true}
  expect: [advance_track industry_b]

- name: Equal gaps within the best class are drawn
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 2, industry: 1}, dissidents: 1}
    tracks:
      - {id: culture_a, discipline: culture, gap: 2, can_advance: true}
      - {id: culture_b, discipline: culture, gap: 2, can_advance: true}
      - {id: politics_a, discipline: politics, gap: 2, can_advance: true}
  expect_one_of:
    - [advance_track culture_a]
    - [advance_track culture_b]

- name: No open track and no dissident, no bonus
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 2, industry: 1}, dissidents: 0}
    tracks:
      - {id: culture_a, discipline: culture, gap: 2, can_advance: false}
  expect: []

- name: With no track at all it removes just one dissident
  procedure: negotiation
  given:
    bot: {ruling_class: industry, points: {culture: 5, politics: 2, industry: 1}, dissidents: 3}
    tracks: []
  expect: [remove_dissident]
