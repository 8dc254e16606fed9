enemies:
  rat:
    name: Rat
    hp: 8
    moves: {bite: {ticks: 7, effects: [{action: damage, value: 2, target: enemy}]}}
    states: {hungry: {sequence: [bite]}}
  thug:
    name: Thug
    hp: 16
    accuracy: 6
    moves:
      club: {ticks: 9, effects: [{action: damage, value: 4, target: enemy}]}
      brace: {ticks: 4, effects: [{action: block, value: 3}]}
    states: {brawling: {sequence: [club, brace]}}
  ogre:
    name: Ogre
    rank: elite
    hp: 26
    moves: {sweep: {ticks: 12, effects: [{action: damage, value: 6, target: all_enemies}]}}
    states: {raging: {sequence: [sweep]}}
  warden:
    name: Warden
    rank: boss
    hp: 36
    moves: {toll: {ticks: 11, effects: [{action: damage, value: 6, target: all_enemies}]}}
    states: {tolling: {sequence: [toll]}}

companions:
  squire:
    name: Squire
    hp: 14
    moves: {jab: {ticks: 8, effects: [{action: damage, value: 3, target: enemy}]}}
    states: {loyal: {sequence: [jab]}}
  hound: {extends: squire, name: Hound, hp: 9}
  medic:
    name: Medic
    hp: 10
    moves: {mend: {ticks: 14, effects: [{action: heal, value: 1, target: ally}]}}
    states: {busy: {sequence: [mend]}}

encounters:
  rat: {name: A Rat, lineup: [rat]}
  rats: {name: Rats, lineup: [rat, rat]}
  thug: {name: A Thug, lineup: [thug]}
  gang: {name: A Gang, lineup: [thug, {id: rat, distance: 6}]}
  thugs: {name: Thugs, lineup: [thug, thug]}
  ogre: {name: The Ogre, lineup: [ogre]}
  ogre_and_rat: {name: The Ogre's Pet, lineup: [ogre, rat]}
  warden: {name: The Warden, lineup: [warden]}
  warden_and_rat: {name: The Warden's Pet, lineup: [warden, rat]}
