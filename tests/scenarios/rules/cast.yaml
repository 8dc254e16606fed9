# The cards and actors that these scenarios share.
cards:
  hit: {ticks: 1, effects: [{action: damage, value: 10, target: enemy}]}
  shot: {ticks: 1, reach: ranged, effects: [{action: damage, value: 10, target: enemy}]}
  blow: {ticks: 10, effects: [{action: damage, value: 10, target: enemy}]}
  sweep: {ticks: 10, effects: [{action: damage, value: 10, target: all_enemies}]}
  flurry: {ticks: 1, effects: [{action: damage, value: 4, hits: 3, target: enemy}]}
  wait: {ticks: 1, effects: [{action: heal}]}
  trip: {ticks: 0, effects: [{action: break_poise, target: enemy}]}

statuses:
  might: {modifiers: {strength: 1}}
  mark: {}
  spines: {triggers: [{when: damaged, effects: [{action: lose_hp, value: stacks, target: enemy}]}]}

enemies:
  dummy:
    hp: 1000
    moves: {stand: {ticks: 100, effects: [{action: block, value: 1}]}}
    states: {idle: {sequence: [stand]}}
  goblin:
    hp: 40
    moves: {stab: {ticks: 10, effects: [{action: damage, value: 6, target: enemy}]}}
    states: {fight: {sequence: [stab]}}
  knight: {extends: goblin, rank: elite, hp: 90}

companions:
  squire:
    hp: 20
    reach: ranged
    moves: {stab: {ticks: 3, effects: [{action: damage, value: 5, target: enemy}]}}
    states: {fight: {sequence: [stab]}}

props:
  crate: {hp: 10}
