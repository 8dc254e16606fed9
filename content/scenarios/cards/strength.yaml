# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/strength/strength.yaml. enemies/training.yaml describes
# the pell and the quintain.
scenarios:
  card_axeblade:
    text: Heavy enough for most early attacks, and a Clash opens the enemy up.
    player: {hp: 200, deck: [axeblade]}
    lineup: [pell, quintain]
    steps:
      - {play: axeblade, target: pell}
      - {play: axeblade, target: quintain}
      - expect: [pell.status.exposed == 0, quintain.status.exposed == 1]

  card_gauntlet_punch:
    text: The short card that long ones are lined up with. Crushing damage ignores an armored body.
    player: {hp: 200, deck: [gauntlet_punch]}
    lineup: [pell, {id: pell, body: armored}]
    steps:
      - {play: gauntlet_punch, target: pell}
      - {play: gauntlet_punch, target: pell_2}
      - expect: [pell.hp < 500, pell_2.hp == pell.hp]

  card_hammer_blow:
    text: Twelve ticks is a long time to be committed. What survives it is slower.
    player: {hp: 200, deck: [hammer_blow]}
    lineup: [pell, {id: pell, body: armored}]
    steps:
      - {play: hammer_blow, target: pell}
      - {play: hammer_blow, target: pell_2}
      - expect: [pell_2.hp == pell.hp, pell_2.status.slow == 1]

  card_cleave:
    text: Clashes with every attack in reach that lands on its tick.
    player: {hp: 200, deck: [cleave]}
    lineup: [quintain, quintain, {id: pell, distance: 8}]
    steps:
      - play: cleave
      - expect: [clashes == 2, pell.hp == 500]

  card_shield_bash:
    text: Its block is there at once, so it answers a blow that is too near for a Guard.
    player: {hp: 200, deck: [shield_bash]}
    lineup: [pell, quintain]
    steps:
      - {play: shield_bash, target: pell}
      - expect: [pell.hp < 500, player.count.attacked > player.count.damaged + 1]

  card_kick:
    text: While another enemy holds the front, the one kicked spends its attack walking back.
    player: {hp: 200, deck: [kick]}
    lineup: [pell, pell]
    steps:
      - play: kick
      - expect: [pell.distance > 2]
      - {refuse: kick, target: pell}

  card_shield_wall:
    text: Lasts long enough to cover a heavy swing begun after it.
    player: {hp: 200, deck: [shield_wall]}
    lineup: [pell]
    steps:
      - play: shield_wall
      - skip
      - skip
      - skip
      - skip
      - expect: [player.block > 0]

  card_war_cry:
    text: Weak attacks have less power, so more of them can be Clashed.
    player: {hp: 200, deck: [war_cry]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: war_cry
      - expect: [pell.status.weak == 1, pell_2.status.weak == 1, pell_2.morale < 10]

  card_wind_up:
    text: Fills the gap before an attack, which moves its tick and raises its power.
    shuffle: false
    player: {hp: 200, deck: [wind_up, strike]}
    lineup: [pell, pell]
    steps:
      - {play: wind_up, ticks: 1}
      - {play: strike, target: pell}
      - expect: [player.status.momentum == 0]
      - {play: wind_up, ticks: 4}
      - {play: strike, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_follow_through:
    text: The card to hold for the ticks after a stagger.
    player: {hp: 200, deck: [follow_through]}
    lineup: [pell, quintain]
    steps:
      - {play: follow_through, target: pell}
      - {play: follow_through, target: quintain}
      - expect: [quintain.staggered == 1, quintain.hp < pell.hp]

  card_sunder:
    text: Strips armor shields first, so the blow is not wasted on one.
    player: {hp: 200, deck: [sunder]}
    lineup: [{id: pell, shields: 2}]
    steps:
      - play: sunder
      - expect: [pell.shields == 0, pell.hp < 500]

  card_haymaker:
    text: A heavy blow that can meet a quick attack. Thrown at any other time, it leaves you open.
    player: {hp: 200, deck: [haymaker]}
    lineup: [pell, quintain]
    steps:
      - {play: haymaker, target: quintain}
      - expect: [clashes == 1, tick == 4]
      - {play: haymaker, target: pell}
      - expect: [tick > 8]

  card_hunker_down:
    text: Passes time in safety, while poison, fuses or allies do the work.
    player: {hp: 200, deck: [hunker_down]}
    lineup: [quintain]
    steps:
      - {play: hunker_down, ticks: 10}
      - expect: [tick == 10, player.hp == 200, player.block > 0]
