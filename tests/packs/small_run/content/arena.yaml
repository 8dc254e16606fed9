arena:
  width: 8
  height: 8
  pause_ticks: 12
  reroll_ticks: 40
  wager:
    lineup_size: 3
    stakes: [15, 30, 60]
    trials: 40
    house_edge: 5%
    max_payout: 20
  # AND and NOR give 1 least often, so their bots get to move first.
  bots:
    - {name: Pinion, operator: and, value: 1, speed: 2}
    - {name: Fusee, operator: nor, value: 0, speed: 2}
    - {name: Ratchet, operator: xor, value: 1, speed: 3}
    - {name: Sprocket, operator: or, value: 0, speed: 4}
