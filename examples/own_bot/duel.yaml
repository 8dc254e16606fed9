cards:
  duel_cut: {ticks: 4, effects: [{action: damage, value: 4, target: enemy}]}
  duel_lunge: {ticks: 8, effects: [{action: damage, value: 9, target: enemy}]}

enemies:
  duel_fencer:
    hp: 40
    moves:
      thrust: {ticks: 8, effects: [{action: damage, value: 7, target: enemy}]}
    states:
      fence: {sequence: [thrust]}

scenarios:
  duel:
    player: {hp: 40, deck: [duel_cut, duel_cut, duel_cut, duel_lunge, duel_lunge, duel_lunge]}
    lineup: [duel_fencer]
