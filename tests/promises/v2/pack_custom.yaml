# Over v1/pack.yaml: the keys of drawn options, the Arena's tampers, scores, and custom and daily runs.
rules:
  run:
    offered_again: {common: 50%, uncommon: 25%, rare: 5%, relic: 5%}
    companion_hp_per_level: 2
    companion_safe_from: 50%
    score: [{label: Floors, value: floors * 10}, {label: Victory, condition: won == 1, value: 100}]
    daily: {difficulty: 1, harder: 1, kinder: 0}

arena:
  width: 4
  height: 4
  pause_ticks: 2
  reroll_ticks: 10
  wager:
    lineup_size: 2
    stakes: [5]
    trials: 10
    house_edge: 0%
    max_payout: 3
    seconds: 5
    tampers: [{name: Wedge, cost: 1, speed: 2, operator: nor, value: 0}]
  bots: [{name: Cog, operator: or, speed: 1}, {name: Cam, operator: xor, speed: 2}]

acts:
  porch:
    extends: porch
    map: {floors: 3, width: 1, paths: 1, rooms: {}, fixed: {1: fight, 2: arena, 3: rest}, avoidable: [shop]}
    opening: crossroads

events:
  crossroads:
    weight: 0
    among: 1
    choices: [{label: Left}, {label: Right}, {label: Stay, always: true}]

custom_modifiers:
  toll:
    score: 50%
    excludes: ease
    enemies: {hp: 10%}
    run_triggers:
      - when: room
        nth: 2
        effects:
          - among: 2
            choose:
              - {label: One, effects: [{action: lose_gold, value: 1}]}
              - {label: Two, effects: [{action: lose_gold, value: 2}]}
              - {label: Three, effects: [{action: lose_gold, value: 3}]}
  ease: {daily: false, run_modifiers: {gold: 10%}}
