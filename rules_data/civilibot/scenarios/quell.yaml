- name: Quelling costs one piece for each dissident, and no more
  procedure: quell
  given:
    bot: {dissidents: 2}
    pieces:
      - {id: ur, kind: city, distance_home: 4}
      - {id: nile, kind: migrant, distance_home: 1}
      - {id: chad, kind: migrant, distance_home: 2}
  expect: [remove_piece chad, remove_piece nile]
