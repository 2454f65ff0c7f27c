- name: It works against the domain where it ranks worst
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 2, started: false, cancelled: false}
      - {id: industry, rank: 3, started: false, cancelled: false}
  expect: [move_philosophy industry]

- name: The worst rank outweighs a domain already started
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 3, started: false, cancelled: false}
      - {id: politics, rank: 2, started: true, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect: [move_philosophy culture]

- name: A tie for its best rank does not stop it
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 2, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect: [move_philosophy politics]

- name: Three equal ranks leave the token alone
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 2, started: false, cancelled: false}
      - {id: politics, rank: 2, started: false, cancelled: false}
      - {id: industry, rank: 2, started: false, cancelled: false}
  expect: []

- name: Three equal ranks leave even a started domain alone
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 1, started: true, cancelled: false}
      - {id: politics, rank: 1, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect: []

- name: Between two worst domains, the started one is pursued
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 3, started: false, cancelled: false}
      - {id: politics, rank: 1, started: false, cancelled: false}
      - {id: industry, rank: 3, started: true, cancelled: false}
  expect: [move_philosophy industry]

- name: Two worst domains, neither started, are drawn
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 3, started: false, cancelled: false}
      - {id: politics, rank: 3, started: false, cancelled: false}
      - {id: industry, rank: 1, started: true, cancelled: false}
  expect_one_of:
    - [move_philosophy culture]
    - [move_philosophy politics]

- name: Two worst domains, both started, are drawn
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 1, started: false, cancelled: false}
      - {id: politics, rank: 2, started: true, cancelled: false}
      - {id: industry, rank: 2, started: true, cancelled: false}
  expect_one_of:
    - [move_philosophy politics]
    - [move_philosophy industry]

- name: Its worst domain is already cancelled, so the token stays
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 2, started: false, cancelled: false}
      - {id: politics, rank: 3, started: true, cancelled: true}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect: []

- name: A cancelled domain wins the tie, so the token stays
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 2, started: true, cancelled: true}
      - {id: politics, rank: 2, started: false, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect: []

- name: A draw between started domains may fall on the cancelled one
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 2, started: true, cancelled: true}
      - {id: politics, rank: 2, started: true, cancelled: false}
      - {id: industry, rank: 1, started: false, cancelled: false}
  expect_one_of:
    - []
    - [move_philosophy politics]

- name: It moves on from a cancelled domain that is not its worst
  procedure: demagogue
  given:
    domains:
      - {id: culture, rank: 2, started: true, cancelled: true}
      - {id: politics, rank: 1, started: false, cancelled: false}
      - {id: industry, rank: 3, started: false, cancelled: false}
  expect: [move_philosophy industry]
