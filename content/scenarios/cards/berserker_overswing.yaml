# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/strength/berserker_overswing.yaml. enemies/training.yaml
# describes the pell and the quintain.
scenarios:
  card_headlong:
    text: Lands before almost anything, and costs almost nothing if it finishes the job.
    player: {hp: 200, deck: [headlong]}
    lineup: [{id: pell, hp: 5}, pell]
    steps:
      - {play: headlong, target: pell}
      - expect: [tick == 2]
      - {play: headlong, target: pell_2}
      - expect: [tick > 10]

  card_wild_arc:
    text: Meets a whole pack early, and leaves you open to whatever is left of it.
    player: {hp: 200, deck: [wild_arc]}
    lineup: [quintain, quintain]
    steps:
      - play: wild_arc
      - expect: [clashes == 2, tick > 3]

  card_loose_shoulders:
    text: Played before a run of overswings, and wasted before anything else.
    shuffle: false
    player: {hp: 200, deck: [loose_shoulders, wild_arc]}
    lineup: [pell]
    steps:
      - play: loose_shoulders
      - play: wild_arc
      - expect: [tick == 10]

  card_bull_neck:
    text: Recovery becomes your guard, so the longest is the safest.
    shuffle: false
    player: {hp: 200, deck: [bull_neck, strike, wild_arc]}
    lineup: [pell]
    steps:
      - play: bull_neck
      - play: strike
      - expect: [player.block == 0]
      - play: wild_arc
      - expect: [player.count.block_gained >= 4]

  card_backswing:
    text: Left in the hand, it answers for you when you cannot.
    shuffle: false
    player:
      hp: 200
      deck: [backswing, backswing, headlong, guard, guard, guard, guard, guard, guard]
    lineup: [pell, quintain]
    steps:
      - {play: backswing, target: pell}
      - expect: [player.count.card_played == 1]
      - {play: headlong, target: pell}
      - expect: [player.count.card_played >= 3, quintain.hp < 500]

  card_last_straw:
    text: Spends Fury that has reached its top, or is about to run out.
    player: {hp: 200, statuses: {fury: 5}, deck: [last_straw]}
    lineup: [pell, pell]
    steps:
      - {play: last_straw, target: pell}
      - expect: [player.status.fury == 0]
      - {play: last_straw, target: pell_2}
      - expect: [500 - pell.hp > (500 - pell_2.hp) * 2]

  card_hack_and_hew:
    text: >-
      For Dexterity: the end of a flurry of short cards.
    shuffle: false
    player: {hp: 200, deck: [hack_and_hew, guard]}
    lineup: [pell]
    steps:
      - play: guard
      - play: guard
      - play: hack_and_hew
      - expect: [pell.count.attacked == 3]

  card_broken_chains:
    text: Every recovery makes the next blow heavier, without end.
    shuffle: false
    player: {hp: 200, deck: [broken_chains, headlong]}
    lineup: [pell]
    steps:
      - play: broken_chains
      - skip
      - expect: [player.status.might == 2]
      - play: headlong
      - expect: [player.status.might >= 6]

  card_swing_first:
    text: Makes an overswing of every attack in the deck.
    shuffle: false
    player: {hp: 200, deck: [swing_first, axeblade]}
    lineup: [pell]
    steps:
      - play: swing_first
      - play: axeblade
      - expect: [tick == 11, pell.count.attacked.within.2 == 0, pell.hp == 488]
