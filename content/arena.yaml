# yaml-language-server: $schema=../schema/pack.schema.json
# The Arena: see docs/arena.md.
arena:
  width: 8
  height: 8
  pause_ticks: 12
  reroll_ticks: 40
  wager:
    lineup_size: 4
    stakes: [15, 30, 45]
    trials: 400
    house_edge: 5%
    max_payout: 5
    seconds: 8
    # One is free, so that there is always a way to turn the odds.
    tampers:
      - {name: Sand, speed: 3}
      - {name: Oil, cost: 10, speed: -2}
      - {name: Rewire to AND, cost: 5, operator: and}
      - {name: Rewire to OR, cost: 50, operator: or}
  # AND and NOR give 1 least often, so their bots get to move first.
  bots:
    - {name: Pinion, operator: and, value: 1, speed: 2}
    - {name: Fusee, operator: nor, value: 0, speed: 2}
    - {name: Ratchet, operator: xor, value: 1, speed: 3}
    - {name: Gimbal, operator: xor, value: 0, speed: 3}
    - {name: Sprocket, operator: or, value: 0, speed: 4}
    - {name: Tappet, operator: nand, value: 1, speed: 4}
    - {name: Bellows, operator: or, value: 1, speed: 5}
    - {name: Detent, operator: nand, value: 0, speed: 5}
