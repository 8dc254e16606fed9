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

  card_bandage:
    text: Every heal works once a fight, so dragging a fight out gains nothing.
    player: {hp: 20, max_hp: 50, deck: [bandage]}
    lineup: [pell]
    steps:
      - play: bandage
      - expect: [player.hp > 20, exhaust_pile == 1]

  card_torch:
    text: >-
      Magic for builds that have none: it passes armor shields.
    player: {hp: 200, deck: [torch]}
    lineup: [{id: pell, shields: 1}]
    steps:
      - play: torch
      - expect: [pell.hp < 500, pell.shields == 1, pell.status.burn > 0]

  card_catch_breath:
    text: One tick for a wider hand, and so more ways to add up to a Clash.
    shuffle: false
    player: {hp: 200, deck: [catch_breath, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: catch_breath
      - expect: [hand > 5]

  card_sprint:
    text: Shifts the cost of the next few cards by one.
    player: {hp: 200, deck: [sprint]}
    lineup: [pell]
    steps:
      - play: sprint
      - expect: [player.status.haste == 1, player.block > 0]

  card_sling_stone:
    text: Reaches the back rank, and mends a line-up that is one tick out.
    player: {hp: 200, deck: [sling_stone]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: sling_stone, target: pell_2}
      - expect: [pell_2.hp < 500, tick + pell_2.ticks_left == 101]

  card_time_bomb:
    text: Cheap now, paid out later, and shared with whoever stands beside the target.
    player: {hp: 200, deck: [time_bomb]}
    lineup: [pell, pell]
    steps:
      - play: time_bomb
      - expect: [pell.hp == 500]
      - skip
      - skip
      - skip
      - expect: [pell.hp < 500, pell_2.hp < 500, player.hp == 200]

  card_quicksilver:
    text: A burst of speed that costs neither time nor a card.
    shuffle: false
    player: {hp: 200, deck: [quicksilver, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: quicksilver
      - expect: [tick == 0, player.status.haste >= 2, hand == 5, exhaust_pile == 1]

  card_tolling_bell:
    text: Buys time against the whole room, and shakes its nerve.
    player: {hp: 200, deck: [tolling_bell]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: tolling_bell
      - expect:
          - tick + pell.ticks_left > 100
          - tick + pell_2.ticks_left > 100
          - pell_2.status.fear == 1

  card_second_wind:
    text: Trades the worst card in the hand for a new one.
    shuffle: false
    player: {hp: 200, deck: [second_wind, wound, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - {play: second_wind, choose: wound}
      - expect: [exhaust_pile == 1, player.block > 0, hand == 5]

  card_field_repairs:
    text: Best early, with a full hand, in a long fight.
    shuffle: false
    player: {hp: 200, deck: [field_repairs, flick, wound, wound, wound, flick]}
    lineup: [pell, pell]
    steps:
      - play: field_repairs
      - {play: flick+, target: pell}
      - {play: flick, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  card_bide:
    text: One tick exactly, kept through a Skip until a line-up needs it.
    shuffle: false
    player:
      hp: 200
      deck: [bide, guard, guard, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - skip
      - play: bide
      - expect: [tick == 6, player.block > 0]

  card_eleventh_hour:
    text: Grows with the clock, up to a cap.
    player: {hp: 200, deck: [eleventh_hour]}
    lineup: [pell, pell]
    steps:
      - {play: eleventh_hour, target: pell}
      - skip
      - skip
      - {play: eleventh_hour, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_reckoning:
    text: Remembers every Clash of the fight.
    player: {hp: 200, deck: [reckoning]}
    lineup: [pell, pell, quintain]
    steps:
      - {play: reckoning, target: pell}
      - {play: reckoning, target: quintain}
      - {play: reckoning, target: pell_2}
      - expect: [clashes == 1, pell_2.hp < pell.hp]

  card_clean_slate:
    text: A Skip that takes no time, once.
    shuffle: false
    player:
      hp: 200
      deck: [clean_slate, guard, guard, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - play: clean_slate
      - expect: [tick == 0, hand > 5, exhaust_pile == 1]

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
