# The plain cards, statuses and enemies against which the designs in this folder are proved.
statuses:
  brawn: {name: Brawn, modifiers: {strength: 1}}
  cracked: {name: Cracked, duration: 20, max_stacks: 1, modifiers: {damage_taken: 50%}}
  venom:
    name: Venom
    credits_giver: true
    triggers: [{when: interval, every: 5, spend: 1, effects: [{action: lose_hp, value: stacks}]}]

cards:
  pause: {name: Pause, ticks: 1, effects: []}
  linger: {name: Linger, ticks: 9, effects: []}
  poke: {name: Poke, ticks: 1, numbers: {hurt: 3}, effects: [{action: damage, value: var.hurt, target: enemy}], upgrade: {numbers: {hurt: 5}}}
  hew: {name: Hew, ticks: 4, tags: [blade], effects: [{action: damage, value: 10, target: enemy}]}
  duck: {name: Duck, ticks: 1, effects: [{action: block, value: 5}]}
  peek: {name: Peek, ticks: 0, effects: [{action: draw}]}
  toss: {name: Toss, ticks: 0, effects: [{action: discard, pick: all}]}
  torch: {name: Torch, ticks: 0, effects: [{action: exhaust, pick: all}]}
  nick: {name: Nick, ticks: 1, effects: [{action: lose_hp, value: 2}]}
  crack: {name: Crack, ticks: 1, effects: [{action: apply, status: cracked, target: enemy}]}
  taint: {name: Taint, ticks: 1, effects: [{action: apply, status: venom, value: 3, target: enemy}]}
  bruise: {name: Bruise, type: wound, unplayable: true}
  jinx: {name: Jinx, type: curse, unplayable: true}

enemies:
  post:
    name: Post
    hp: 500
    moves: {stand: {ticks: 200, effects: []}}
    states: {idle: {sequence: [stand]}}
  brute:
    name: Brute
    hp: 100
    moves: {smash: {ticks: 10, effects: [{action: damage, value: 12, target: enemy}]}}
    states: {angry: {sequence: [smash]}}
  gnat:
    name: Gnat
    hp: 20
    moves: {sting: {ticks: 3, effects: [{action: damage, value: 4, target: enemy}]}}
    states: {buzzing: {sequence: [sting]}}
