# The rules that tests run on, pinned so that tuning the base pack moves no test.
rules:
  tick_ms: 100
  tick_limit: 3000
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
  damage: {stat_scale: 0.1, stat_max: 100, crit: 2, minimum: 1, level_gap: 5, level_bonus: 0.5}
  damage_types:
    physical: {against: {armored: 0.5, flesh: 1, crystal: 1.5}}
    fire: {magic: true, against: {armored: 1, flesh: 1.2, crystal: 0.3}}
  accuracy:
    1: {hit: 55%, crit: 0%}
    2: {hit: 62%, crit: 0%}
    3: {hit: 70%, crit: 0%}
    4: {hit: 78%, crit: 2%}
    5: {hit: 85%, crit: 4%}
    6: {hit: 92%, crit: 6%}
    7: {hit: 100%, crit: 8%}
    8: {hit: 100%, crit: 12%}
    9: {hit: 100%, crit: 18%}
    10: {hit: 100%, crit: 25%}
  morale:
    pass: {1: 10%, 2: 20%, 3: 30%, 4: 40%, 5: 50%, 6: 60%, 7: 70%, 8: 80%, 9: 90%, 10: 100%}
    fail_speed: -2
    fail_ticks: 2
    peak_speed: 2
