# Every number of combat. The manual's rules.md says what each one does.
rules:
  tick_ms: 100
  tick_limit: 2000
  hand_size: 5
  hand_limit: 10
  skip_ticks: 5
  instants_per_tick: 20
  block_ticks: 15
  delay_limit: 10
  actor_limit: 8
  trigger_limit: 500
  close_ranks: true
  poise: {standard: 1, elite: 2, boss: 3}
  speed: {player: 6, others: 5}
  reach: {melee: 2, ranged: 20}
  damage: {stat_scale: 0.1, stat_max: 100, crit: 2, minimum: 1, level_gap: 5, level_bonus: 0.25}
  damage_types:
    physical: {against: {flesh: 1}}
    light: {magic: true, against: {shadow: 1.5}}
  accuracy:
    1: {hit: 40%, crit: 0%}
    2: {hit: 50%, crit: 0%}
    3: {hit: 60%, crit: 0%}
    4: {hit: 70%, crit: 0%}
    5: {hit: 80%, crit: 0%}
    6: {hit: 90%, crit: 0%}
    7: {hit: 100%, crit: 0%}
    8: {hit: 100%, crit: 10%}
    9: {hit: 100%, crit: 20%}
    10: {hit: 100%, crit: 30%}
  morale:
    pass: {1: 10%, 2: 20%, 3: 30%, 4: 40%, 5: 50%, 6: 60%, 7: 70%, 8: 80%, 9: 90%, 10: 100%}
    fail_speed: -2
    fail_ticks: 2
    peak_speed: 2
