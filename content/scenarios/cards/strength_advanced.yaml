# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/strength/strength_advanced.yaml. enemies/training.yaml
# describes the pell and the quintain.
scenarios:
  card_anvil_strike:
    text: Takes poise without a Clash, if there are fourteen ticks to spare.
    player: {hp: 200, deck: [anvil_strike]}
    lineup: [pell]
    steps:
      - play: anvil_strike
      - expect: [clashes == 0, pell.staggered == 1]

  card_whirlwind:
    text: Spins for as long as you dare, and every turn is a hit of its own.
    player: {hp: 200, deck: [whirlwind]}
    lineup: [pell, pell]
    steps:
      - {play: whirlwind, ticks: 4}
      - expect: [pell_2.count.attacked == 2]
      - {play: whirlwind, ticks: 13}
      - expect: [pell.count.attacked == 7]

  card_iron_helm:
    text: A shield waits for as long as it takes, and stops a physical hit of any size.
    player: {hp: 200, deck: [iron_helm]}
    lineup: [pell]
    steps:
      - play: iron_helm
      - skip
      - skip
      - skip
      - skip
      - expect: [player.shields == 1]

  card_executioner:
    text: Doubles once the enemy is half dead.
    player: {hp: 200, deck: [executioner]}
    lineup: [pell, {id: pell, hp: 200, max_hp: 500}]
    steps:
      - {play: executioner, target: pell}
      - {play: executioner, target: pell_2}
      - expect: [200 - pell_2.hp > 500 - pell.hp]

  card_flail:
    text: Gathers speed all fight, but a wild swing cannot Clash.
    player: {hp: 200, deck: [flail]}
    lineup: [quintain]
    steps:
      - play: flail
      - expect: [clashes == 0, quintain.count.attacked == 3]
      - play: flail
      - expect: [quintain.count.attacked == 7]

  card_bull_charge:
    text: Reaches the back rank, and the longer the run-up the better.
    player: {hp: 200, deck: [bull_charge]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: bull_charge, target: pell}
      - {play: bull_charge, target: pell_2}
      - expect: [pell_2.distance == 2, pell_2.hp < pell.hp]

  card_temper:
    text: The longer the steel is left, the harder it gets. A stagger is the time for it.
    shuffle: false
    player: {hp: 200, deck: [temper, temper]}
    lineup: [pell]
    steps:
      - {play: temper, ticks: 1}
      - expect: [player.status.might == 2]
      - {play: temper, ticks: 10}
      - expect: [player.status.might == 7]

  card_overpower:
    text: Clashes with attacks that nothing else can.
    shuffle: false
    player: {hp: 200, deck: [overpower, strike]}
    lineup: [{id: quintain, statuses: {adapted: 30}}]
    steps:
      - play: strike
      - expect: [clashes == 0]
      - play: overpower
      - expect: [clashes == 1]

  card_smelt:
    text: Thins the deck for a fight. Heavy cards make the best armor, and are the most missed.
    shuffle: false
    player: {hp: 200, deck: [smelt, axeblade]}
    lineup: [pell]
    steps:
      - {play: smelt, choose: axeblade}
      - expect: [exhaust_pile == 1, player.block == 12, player.status.might > 0]

  card_counterweight:
    text: Long cards pay for whatever follows them, so the hand is played in pairs.
    shuffle: false
    player: {hp: 200, deck: [counterweight, axeblade, strike]}
    lineup: [pell]
    steps:
      - play: counterweight
      - play: axeblade
      - skip
      - play: strike
      - expect: [tick == 18]
      - play: strike
      - expect: [tick == 25]

  card_earthquake:
    text: Shakes the room all the way through the longest wind-up, and then staggers it.
    player: {hp: 200, deck: [earthquake]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: earthquake
      - expect: [pell.staggered == 1, pell_2.staggered == 1, pell_2.count.attacked == 3]

  card_colossus:
    text: Every attack becomes slower and much heavier, so every line-up changes.
    shuffle: false
    player: {hp: 200, deck: [colossus, strike]}
    lineup: [pell, pell]
    steps:
      - {play: strike, target: pell}
      - play: colossus
      - {play: strike, target: pell_2}
      - expect: [player.status.colossus == 1, pell_2.hp < pell.hp]

  card_aftershock:
    text: Every long attack, a spell as much as a hammer, comes back for the whole room.
    shuffle: false
    player: {hp: 200, deck: [aftershock, axeblade, strike]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: aftershock
      - play: strike
      - play: axeblade
      - expect: [pell_2.hp == 500]
      - play: strike
      - expect: [pell_2.hp == 488]

  card_skullcracker:
    text: One well-timed blow staggers even a boss.
    player: {hp: 200, deck: [skullcracker]}
    lineup: [{id: quintain, poise: 3}]
    steps:
      - play: skullcracker
      - expect: [clashes == 1, quintain.staggered == 1]

  card_grandfathers_axe:
    text: Taken early and lined up once in every fight, it ends as the best card in the deck.
    shuffle: false
    player: {hp: 200, deck: [grandfathers_axe, {id: grandfathers_axe, gained: {damage: 10}}]}
    lineup: [pell, quintain]
    steps:
      - {play: grandfathers_axe, target: pell}
      - expect: [exhaust_pile == 0]
      - {play: grandfathers_axe, target: quintain}
      - expect: [exhaust_pile == 1, quintain.hp < pell.hp]
