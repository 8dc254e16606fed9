cards:
  purse_swing:
    ticks: 1
    effects: [{action: block, value: run.gold div 10 + run.flag.oaths}]
  keepsake:
    ticks: 1
    exhaust: true
    effects: [{run: {action: add_flag, flag: oaths}}]

enemies:
  onlooker:
    hp: 5
    moves: {stare: {ticks: 99, effects: []}}
    states: {idle: {sequence: [stare]}}

scenarios:
  a_fight_reads_the_run:
    player: {hp: 30, deck: [purse_swing], run: {gold: 57, flag.oaths: 2}}
    lineup: [onlooker]
    steps: [{play: purse_swing}, {expect: [player.block == 7, run.gold == 57, run.act == 0]}]
