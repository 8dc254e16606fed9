# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each of these cards. enemies/training.yaml describes the targets.
scenarios:
  card_rusted_hinge:
    text: The longer it is left in the hand, the longer it takes to be rid of.
    player: {hp: 200, deck: [rusted_hinge]}
    lineup: [pell]
    steps:
      - skip
      - skip
      - play: rusted_hinge
      - expect: [previous.ticks == 4, exhaust_pile == 1]

  card_deathwatch:
    text: It bites on a known tick, unless it is played or skipped first.
    player: {hp: 200, deck: [deathwatch, strike]}
    lineup: [pell]
    steps:
      - play: strike
      - play: deathwatch
      - expect: [player.hp == 200]
      - play: strike
      - play: strike
      - expect: [player.hp < 200]

  card_false_start:
    text: Drawing it spoils whatever had been lined up.
    shuffle: false
    player: {hp: 200, deck: [guard, guard, guard, guard, guard, false_start]}
    lineup: [pell]
    steps:
      - play: guard
      - refuse: false_start
      - expect: [tick + pell.ticks_left == 98]

  card_arrears:
    text: Gone at once, and collected ten ticks later.
    player: {hp: 200, deck: [arrears, strike]}
    lineup: [pell]
    steps:
      - play: arrears
      - play: strike
      - expect: [tick == 7]
      - play: strike
      - expect: [tick == 18]
