# Every kind of decision, laid over the base pack.

statuses:
  odd_secret: {kind: hidden, modifiers: {arcane: 1}}
  odd_ward: {duration: 30, modifiers: {strength: 1}}
  odd_doom: {triggers: [{when: fight_start, effects: [{action: damage, value: 99, target: all_enemies}]}]}

cards:
  odd_jab: {name: Jab, ticks: 3, effects: [{action: damage, value: 4, target: enemy}]}
  odd_parry: {name: Parry, ticks: 6, effects: [{action: damage, value: 7, target: enemy}]}
  odd_sift: {name: Sift, ticks: 1, effects: [{action: discard, pick: asked, value: 2, optional: true}]}
  odd_seek: {ticks: 1, effects: [{action: move_card, from: draw, pick: asked, pile: hand}]}
  odd_mark: {ticks: 1, reach: ranged, effects: [{action: damage, value: 4, target: asked_enemy}]}
  odd_burn: {name: Burn, ticks: 1, effects: [{action: exhaust, pick: chosen}]}
  odd_charge: {name: Charge, ticks: {min: 1, max: 70}, effects: [{action: damage, value: card.ticks, target: enemy}]}
  odd_plant: {ticks: 0, effects: [{action: create_card, card: odd_parry, pile: draw_top}]}
  odd_bomb: {ticks: 1, effects: [{after: 12, effects: [{action: damage, value: 5, target: all_enemies}]}]}
  odd_run: {ticks: 2, effects: [{action: flee}]}
  odd_fork:
    ticks: 3
    effects:
      - choose:
          - {label: Hit, effects: [{action: damage, value: 6, target: enemy}]}
          - {label: Hide, effects: [{action: block, value: 6}]}

items:
  odd_flask: {name: Flask, ticks: 0, reach: ranged, effects: [{action: damage, value: 8, target: enemy}]}

enemies:
  odd_ox:
    name: Ox
    hp: 40
    moves: {gore: {ticks: 6, effects: [{action: damage, value: 5, target: enemy}]}}
    states: {angry: {sequence: [gore]}}
  odd_gambler:
    hp: 45
    accuracy: 7
    moves:
      jab: {ticks: 13, effects: [{action: damage, value: 6, target: enemy}]}
      hook: {ticks: 16, effects: [{action: damage, value: 11, target: enemy}]}
    states:
      jab: {sequence: [jab], next: [{chance: 50%, state: hook}]}
      hook: {sequence: [hook], next: jab}

scenarios:
  odd_plain:
    shuffle: false
    player:
      hp: 30
      statuses: {odd_secret: 1, odd_ward: 2}
      items: [odd_flask]
      deck: [odd_jab, odd_parry, odd_charge, odd_burn, odd_sift, odd_run, odd_plant, odd_jab]
    lineup: [odd_ox]
  odd_all:
    player:
      hp: 80
      items: [odd_flask, odd_flask]
      deck: [odd_jab, odd_jab, odd_parry, odd_sift, odd_seek, odd_mark, odd_burn, odd_charge, odd_plant, odd_bomb, odd_fork]
    lineup: [odd_gambler, odd_ox]
  odd_duel:
    player: {hp: 26, deck: [odd_jab, odd_jab, odd_jab, odd_parry, odd_parry, odd_bomb, odd_fork, odd_mark]}
    lineup: [odd_gambler]
  odd_flight: {player: {hp: 30, deck: [odd_run]}, lineup: [odd_ox]}
  odd_planted: {shuffle: false, player: {hp: 30, deck: [odd_plant, odd_jab, odd_jab, odd_jab, odd_jab, odd_run]}, lineup: [odd_ox]}
  odd_walkover: {player: {hp: 30, statuses: {odd_doom: 1}, deck: [odd_jab]}, lineup: [odd_ox]}
