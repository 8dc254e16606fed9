# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each of these cards. enemies/training.yaml describes the targets.
scenarios:
  card_stab:
    text: Half of it slips past an armor shield.
    player: {hp: 200, deck: [stab]}
    lineup: [{id: pell, shields: 1}]
    steps:
      - play: stab
      - expect: [pell.shields == 0, pell.hp < 500]

  card_parry:
    text: Hardly a scratch, but it Clashes with far heavier attacks.
    player: {hp: 200, deck: [parry, strike]}
    lineup: [{id: quintain, statuses: {edge: 11}}]
    steps:
      - play: strike
      - expect: [clashes == 0]
      - play: parry
      - expect: [clashes == 1]

  card_twin_daggers:
    text: The first blade takes no time, so it can finish an enemy whose blow is about to land.
    player: {hp: 200, deck: [twin_daggers]}
    lineup: [{id: quintain, hp: 1}, pell]
    steps:
      - {play: twin_daggers, target: quintain}
      - expect: [quintain.alive == 0, player.hp == 200]

  card_lunge:
    text: Meets an attack that is nearly due, and is paid for afterwards.
    shuffle: false
    player: {hp: 200, deck: [lunge, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell, {id: quintain, distance: 4, reach: 4}]
    steps:
      - {play: lunge, target: quintain}
      - expect: [clashes == 1, hand == 6, tick > previous.ticks]

  card_feint:
    text: Draws an attack two ticks early, onto the card that is waiting for it.
    player: {hp: 200, deck: [feint]}
    lineup: [pell]
    steps:
      - play: feint
      - expect: [tick == 0, pell.ticks_left < 100, pell.status.exposed == 1]

  card_dodge:
    text: "Much block for a moment: all in the timing."
    player: {hp: 200, deck: [dodge]}
    lineup: [pell]
    steps:
      - play: dodge
      - expect: [player.block > 0]
      - skip
      - expect: [player.block == 0]

  card_knife_fan:
    text: A short card that meets every attack in the room.
    player: {hp: 200, deck: [knife_fan]}
    lineup: [{id: pell, shields: 1}, {id: pell, distance: 8}]
    steps:
      - play: knife_fan
      - expect: [pell.hp < 500, pell_2.hp < 500]

  card_flick:
    text: Mends a line-up that is one tick short, and refills the hand during a stagger.
    shuffle: false
    player: {hp: 200, deck: [flick, flick, strike, guard, guard, guard, guard, guard]}
    lineup: [pell, quintain]
    steps:
      - {play: flick, target: pell}
      - expect: [tick == 1, hand == 5]
      - {play: strike, target: quintain}
      - {play: flick, target: quintain}
      - expect: [hand == 6]

  card_sleight_of_hand:
    text: Stores damage in the hand, to be spent between ticks.
    player: {hp: 200, deck: [sleight_of_hand]}
    lineup: [pell]
    steps:
      - play: sleight_of_hand
      - play: throwing_knife
      - play: throwing_knife
      - expect: [exhaust_pile == 2]

  card_lacerate:
    text: Opens a short window in which every hit counts for more, an ally's too.
    player: {hp: 200, deck: [lacerate]}
    lineup: [pell]
    steps:
      - play: lacerate
      - expect: [pell.status.bleed > 0, pell.hp < 500]

  card_grappling_hook:
    text: Drags an archer into reach of the knives, and spoils its shot.
    player: {hp: 200, deck: [grappling_hook]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: grappling_hook, target: pell_2}
      - expect: [pell_2.distance == 2, pell_2.status.weak == 1]

  card_tumble:
    text: Block for a blow that is too near for a Guard, and a way to drop a card.
    shuffle: false
    player: {hp: 200, deck: [tumble, stab, guard, guard, guard, guard, guard, guard]}
    lineup: [quintain]
    steps:
      - play: tumble
      - answer: [stab]
      - expect: [player.hp == 200, discard_pile.card.stab == 1, hand == 5]

  card_off_hand:
    text: Slips in behind a long card, and is as heavy as that was slow.
    player: {hp: 200, deck: [off_hand, off_hand, strike, guard]}
    lineup: [pell, pell, pell]
    steps:
      - play: guard
      - {play: off_hand, target: pell}
      - {play: strike, target: pell_3}
      - {play: off_hand, target: pell_2}
      - expect: [pell_2.hp < pell.hp]
