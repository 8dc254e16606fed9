# yaml-language-server: $schema=../schema/pack.schema.json
# Every threshold of combat. docs/rules.md says what each one does.
rules:
  tick_ms: 100          # real time per tick on screen
  tick_limit: 3000      # a fight still going after this tick is a timeout
  hand_size: 5
  hand_limit: 10
  skip_ticks: 5
  instants_per_tick: 20
  block_ticks: 15
  delay_limit: 10       # total ticks that one action can be delayed
  actor_limit: 8        # living actors, the player and props included
  trigger_limit: 500    # triggers that one action or tick may set off
  close_ranks: true
  poise: {standard: 1, elite: 2, boss: 3}
  speed: {player: 6, others: 5}
  reach: {melee: 2, ranged: 20}
  damage: {stat_scale: 0.1, stat_max: 100, crit: 2, minimum: 1, level_gap: 5, level_bonus: 0.25}
  # A body that a type does not name takes its damage in full. Magic scales with arcane and passes
  # armor shields; the rest scales with strength.
  damage_types:
    physical: {against: {armored: 0.5, flesh: 1, crystal: 1.5, spectral: 0.75}}
    crushing: {against: {brittle: 1.5, crystal: 1.5, spectral: 0.75}}
    piercing: {against: {brittle: 0.75}}
    fire: {magic: true, against: {armored: 1, flesh: 1.2, crystal: 0.3, molten: 0.5}}
    storm: {magic: true, against: {armored: 1.25, clockwork: 1.1}}
    rime: {magic: true, against: {molten: 1.5}}
    aether: {magic: true, against: {spectral: 1.25}}
  # Nearly everyone stands at 7, where nothing is left to luck and the forecast is exact.
  accuracy:
    1: {hit: 55%, crit: 0%}
    2: {hit: 62%, crit: 0%}
    3: {hit: 70%, crit: 0%}
    4: {hit: 78%, crit: 0%}
    5: {hit: 85%, crit: 0%}
    6: {hit: 92%, crit: 0%}
    7: {hit: 100%, crit: 0%}
    8: {hit: 100%, crit: 10%}
    9: {hit: 100%, crit: 18%}
    10: {hit: 100%, crit: 25%}
  morale:
    pass: {1: 10%, 2: 20%, 3: 30%, 4: 40%, 5: 50%, 6: 60%, 7: 70%, 8: 80%, 9: 90%, 10: 100%}
    fail_speed: -2
    fail_ticks: 2
    peak_speed: 2
