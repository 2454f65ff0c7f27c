- name: A wet last round, with a crate and no coin
  procedure: closing
  given: {crates: 1, coins: 0, raining: true, cart_broken: false, last_round: true}
  expect:
    - ring_bell
    - score_lanterns
    - snuff_lanterns
    - score_crates 1
    - empty_cart
    - break_cart
    - go_home
    - clear_stalls
    - clear_prices
    - score_coins
    - shuffle_crates
    - refill_stalls
    - draw_prices
    - tip_cart
    - discard_weather
    - draw_weather
    - beg
    - move_watchman
    - open_gate
    - take_bell

- name: A dry round, with a coin and no crate
  procedure: closing
  given: {crates: 0, coins: 1, raining: false, cart_broken: false, last_round: false}
  expect:
    - ring_bell
    - score_lanterns
    - snuff_lanterns
    - empty_cart
    - go_home
    - clear_stalls
    - clear_prices
    - advance_round
    - shuffle_crates
    - refill_stalls
    - draw_prices
    - discard_weather
    - draw_weather
    - move_watchman
    - open_gate
    - take_bell
