# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each classless card. enemies/training.yaml describes the pell and the
# quintain.
scenarios:
  card_strike:
    text: The plain attack. Landed on the tick of a weaker one, it Clashes.
    player: {hp: 200, deck: [strike]}
    lineup: [quintain]
    steps:
      - play: strike
      - expect: [clashes == 1, quintain.staggered == 1, quintain.hp < 500]

  card_guard:
    text: Block runs out, so it is raised shortly before the blow.
    player: {hp: 200, deck: [guard]}
    lineup: [pell]
    steps:
      - play: guard
      - expect: [player.block > 0]
      - skip
      - skip
      - skip
      - expect: [player.block == 0]

  card_throwing_knife:
    text: Damage between ticks. An instant cannot Clash.
    player: {hp: 200, deck: [throwing_knife]}
    lineup: [quintain]
    steps:
      - play: throwing_knife
      - expect: [tick == 0, quintain.hp < 500, clashes == 0, exhaust_pile == 1]

  card_stolen_second:
    text: Kept until an attack needs moving onto the right tick.
    shuffle: false
    player:
      hp: 200
      deck: [stolen_second, guard, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - skip
      - play: stolen_second
      - expect: [tick == 5, tick + pell.ticks_left > 100, exhaust_pile == 1]

  card_wound:
    text: Fills a place in the hand until the next Skip.
    player: {hp: 200, deck: [wound]}
    lineup: [pell]
    steps:
      - refuse: wound

  card_slag:
    text: Can be scraped off, for three ticks and a little skin.
    player: {hp: 200, deck: [slag]}
    lineup: [pell]
    steps:
      - play: slag
      - expect: [player.hp < 200, exhaust_pile == 1]

  card_doubt:
    text: Passes quickly, but the blows that follow lack the power to Clash.
    player: {hp: 200, deck: [doubt]}
    lineup: [pell]
    steps:
      - play: doubt
      - expect: [player.status.weak == 1, exhaust_pile == 0]

  card_dread:
    text: Always in the first hand.
    shuffle: false
    player: {hp: 200, deck: [second_wind, guard, guard, guard, guard, dread]}
    lineup: [pell]
    steps:
      - refuse: dread
      - {play: second_wind, choose: dread}
      - expect: [exhaust_pile == 1]

  card_burden:
    text: A Skip does not shift it. Only eight ticks of work do.
    shuffle: false
    player: {hp: 200, deck: [burden, guard, guard, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - skip
      - play: burden
      - expect: [exhaust_pile == 1]

  card_lost_time:
    text: Gone at once, but paid for over the next few cards.
    player: {hp: 200, deck: [lost_time]}
    lineup: [pell]
    steps:
      - play: lost_time
      - expect: [tick == 0, player.status.slow == 2]
