# Over small_run: every key that makes one run differ from the next.
rules:
  run:
    offered_again: {common: 50%, uncommon: 25%, rare: 0%, relic: 0%}
    companion_hp_per_level: 3
    companion_safe_from: 50%
    on_level_up:
      - among: 2
        choose:
          - {label: Hardier, effects: [{action: gain_max_hp, value: 2}]}
          - {label: Richer, effects: [{action: gain_gold, value: 20}]}
          - {label: Sharper, effects: [{action: upgrade_card, pick: asked, among: 2}]}
          - {label: Never, condition: level < 0, effects: []}
    score:
      - {label: Floors, value: floors * 10}
      - {label: Victory, condition: won == 1, value: 500}
      - {label: Curses, value: 0 - curses * 5}
    daily: {difficulty: 2, harder: 1, kinder: 2}

arena:
  wager:
    tampers:
      - {name: Sand, speed: 9}
      - {name: Rewire, cost: 10, operator: or}

events:
  gift:
    weight: 0
    among: 2
    choices:
      - {label: One, effects: [{action: gain_gold, value: 1}]}
      - {label: Never, condition: level < 0}
      - {label: Two, effects: [{action: gain_gold, value: 2}]}
      - {label: Three, effects: [{action: gain_gold, value: 3}]}
      - {label: Four, effects: [{action: recruit}]}
      - {label: Leave, always: true}

custom_modifiers:
  giants: {name: Giants, score: 50%, enemies: {hp: 100%}}
  poor: {name: Poor, score: 10%, run_modifiers: {gold: -50%}, excludes: rich}
  rich:
    name: Rich
    score: -20%
    run_triggers:
      - when: pickup
        effects:
          - choose:
              - {label: Now, effects: [{action: gain_gold, value: 100}]}
              - {label: Later, effects: [{action: set_flag, flag: owed}]}
      - {when: room, limit: 1, condition: flag.owed == 1, effects: [{action: gain_gold, value: 150}]}
  mighty: {name: Mighty, statuses: {might: 3}}
  hale: {name: Hale, run_modifiers: {healing: 50%}}
  secret: {name: Secret, daily: false}
