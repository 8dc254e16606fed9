# Fights and targets for the lab's tests, laid over small_run.
enemies:
  gambler:
    hp: 45
    accuracy: 7
    moves:
      jab: {ticks: 13, effects: [{action: damage, value: 6, target: enemy}]}
      hook: {ticks: 16, effects: [{action: damage, value: 11, target: enemy}]}
    states:
      jab: {sequence: [jab], next: [{chance: 50%, state: hook}]}
      hook: {sequence: [hook], next: jab}

scenarios:
  duel:
    player:
      hp: 26
      deck: [strike, strike, strike, strike, guard, guard, guard, stab, stab, slam]
    lineup: [gambler]

targets:
  duel_cost: {measure: hp_lost, scenario: duel, bot: random, min: 8, max: 12}
