# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/strength/warlord_siege.yaml. enemies/training.yaml
# describes the pell and the quintain.
scenarios:
  card_battering_ram:
    text: Many hands make it quick.
    player: {hp: 200, deck: [battering_ram]}
    lineup:
      - pell
      - {id: pell, factions: [heroes], distance: 0}
      - {id: pell, factions: [heroes], distance: 0}
    steps:
      - play: battering_ram
      - expect: [tick == 9, pell.staggered == 1]

  card_undermine:
    text: >-
      A stagger by appointment: dig now for the blow that is due in twelve ticks.
    player: {hp: 200, deck: [undermine]}
    lineup: [pell]
    steps:
      - play: undermine
      - skip
      - skip
      - expect: [pell.staggered == 0]
      - skip
      - expect: [pell.staggered == 1]

  card_storm_the_breach:
    text: The sooner after the stagger, the harder.
    player: {hp: 200, deck: [storm_the_breach]}
    lineup: [pell, quintain]
    steps:
      - {play: storm_the_breach, target: pell}
      - expect: [pell.hp > 490]
      - {play: storm_the_breach, target: quintain}
      - expect: [pell.hp - quintain.hp == quintain.ticks_left * 2.5]

  card_ox_banner:
    text: Planted in a quiet moment, it covers the company through the loud ones.
    player: {hp: 200, deck: [ox_banner]}
    lineup: [pell, {id: pell, factions: [heroes], distance: 0}]
    steps:
      - play: ox_banner
      - expect: [player.block == 0]
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [player.count.block_gained == 4, pell_2.block > 0]

  card_crow_banner:
    text: Raised before the stagger, so that none of the window is spent on it.
    shuffle: false
    player: {hp: 200, deck: [crow_banner, strike]}
    lineup: [quintain, pell]
    steps:
      - play: crow_banner
      - {play: strike, target: quintain}
      - skip
      - expect: [pell.hp == 500, quintain.hp < 492]

  card_keep_them_down:
    text: Holds the window open for the banners and the company.
    player: {hp: 200, deck: [keep_them_down]}
    lineup: [pell, quintain]
    steps:
      - {play: keep_them_down, target: pell}
      - expect: [pell.frozen == 0]
      - {play: keep_them_down, target: quintain}
      - expect: [quintain.frozen > 0]

  card_trebuchet:
    text: Slow to build. After that, a stagger comes on a beat that you can plan around.
    player: {hp: 200, deck: [trebuchet]}
    lineup: [pell]
    steps:
      - play: trebuchet
      - skip
      - skip
      - skip
      - expect: [pell.hp == 500]
      - skip
      - expect: [pell.hp < 500, pell.staggered == 1]

  card_no_quarter:
    text: The whole deck is saved for the stagger.
    shuffle: false
    player: {hp: 200, deck: [no_quarter, strike]}
    lineup: [pell, quintain]
    steps:
      - play: no_quarter
      - {play: strike, target: pell}
      - {play: strike, target: quintain}
      - expect: [500 - quintain.hp == (500 - pell.hp) * 2]
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [quintain.status.breached == 1]
      - skip
      - expect: [quintain.status.breached == 0]
