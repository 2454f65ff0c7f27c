- name: A wet last round, with a crate in its cart
  procedure: closing
  given: {crates: 1, raining: true, last_round: true}
  expect:
    - ring_bell
    - score_lanterns
    - snuff_lanterns
    - score_crates 1
    - store_crates
    - break_cart
    - go_home
    - clear_stalls
    - score_coins
    - shuffle_crates
    - refill_stalls
    - draw_prices
    - draw_weather
    - pass_bell

- name: A dry round, with an empty cart
  procedure: closing
  given: {crates: 0, raining: false, last_round: false}
  expect:
    - ring_bell
    - score_lanterns
    - snuff_lanterns
    - store_crates
    - go_home
    - clear_stalls
    - advance_round
    - shuffle_crates
    - refill_stalls
    - draw_prices
    - draw_weather
    - pass_bell
