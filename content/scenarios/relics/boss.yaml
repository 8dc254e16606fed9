# yaml-language-server: $schema=../../../schema/pack.schema.json
# What each relic of content/relics/boss.yaml does.
scenarios:
  relic_clockwork_heart:
    text: Every card is a tick shorter.
    shuffle: false
    player: {hp: 200, relics: [clockwork_heart], deck: [strike, guard]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [tick == 6]
      - play: guard
      - expect: [tick == 9]

  relic_clock_hand:
    text: A Clash takes two poise, and attacks that meet nothing cut their bearer.
    player: {hp: 200, relics: [clock_hand], deck: [parry]}
    lineup:
      - pell
      - {id: training_dummy, poise: 2, states: {practice: {sequence: [swing]}}, moves: {swing: {ticks: 3, effects: [{action: damage, value: 9, target: enemy}]}}, stagger_ticks: 40}
    steps:
      - {play: parry, target: training_dummy}
      - expect: [training_dummy.staggered == 1, player.hp == 200]
      - play: parry
      - expect: [player.hp < 200]

  relic_astrolabe:
    text: The hand is two cards wider.
    player:
      hp: 200
      relics: [astrolabe]
      deck: [guard, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - expect: [hand == 7]
      - skip
      - expect: [hand == 7]

  relic_winding_key:
    text: A slow start, then steady growth.
    player: {hp: 200, relics: [winding_key], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.status.slow == 1]
      - skip
      - skip
      - skip
      - expect: [player.strength == 1, player.arcane == 1]

  relic_prism:
    text: A hit spills onto the others, and blows hurt more.
    player: {hp: 200, relics: [prism], deck: [strike]}
    lineup: [pell, training_dummy]
    steps:
      - play: strike
      - expect: [training_dummy.hp < 60]
      - skip
      - expect: [player.hp < 195]

  relic_great_hourglass:
    text: Every enemy move is longer.
    player: {hp: 200, relics: [great_hourglass], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [pell.ticks_left == 102]

  relic_bent_gnomon:
    text: A Clash from three ticks early, but half the block.
    shuffle: false
    player: {hp: 200, relics: [bent_gnomon], deck: [strike, guard]}
    lineup: [training_dummy]
    steps:
      - play: strike
      - expect: [clashes == 1]
      - play: guard
      - expect: [player.block == 3]

  relic_muffled_clapper:
    text: Harder blows that never Clash.
    player: {hp: 200, relics: [muffled_clapper], deck: [strike]}
    lineup: [quintain]
    steps:
      - play: strike
      - expect: [clashes == 0, quintain.hp < 492]

  relic_iron_yardstick:
    text: Long and short cards cost the same.
    shuffle: false
    player: {hp: 200, relics: [iron_yardstick], deck: [axeblade, parry]}
    lineup: [pell]
    steps:
      - play: axeblade
      - expect: [tick == 4]
      - play: parry
      - expect: [tick == 8]

  relic_hair_trigger:
    text: An attack lands early, and is paid for afterwards.
    player: {hp: 200, relics: [hair_trigger], deck: [strike]}
    lineup:
      - {id: training_dummy, states: {practice: {sequence: [swing]}}, moves: {swing: {ticks: 3, effects: [{action: damage, target: enemy}]}}}
    steps:
      - play: strike
      - expect: [clashes == 1, tick == 6]

  relic_second_face:
    text: The third card happens twice, and leaves a Wound.
    player: {hp: 200, relics: [second_face], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - play: strike
      - expect: [pell.hp == 484]
      - play: strike
      - expect: [pell.hp == 468, all_cards.card.wound == 1]

  relic_knocking_beetle:
    text: Quick cards, and a fight that must be short.
    player: {hp: 200, relics: [knocking_beetle], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [tick == 5]
      - skip
      - expect: [player.hp == 200]
      - skip
      - expect: [player.hp == 199]

  relic_lead_crown:
    text: Long attacks are much harder, and short ones softer.
    shuffle: false
    player: {hp: 200, relics: [lead_crown], deck: [strike, gauntlet_punch]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [pell.hp == 489]
      - play: gauntlet_punch
      - expect: [pell.hp == 487]

  relic_tyrants_stopwatch:
    text: A Skip stops the enemies, for less time with each use.
    player: {hp: 200, relics: [tyrants_stopwatch], deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - expect: [pell.frozen == 11, player.hp == 198]
      - {play: guard}
      - {play: guard}
      - {play: guard}
      - skip
      - expect: [pell.frozen == 9, player.hp == 196]

  relic_bleeding_bowl:
    text: A stagger heals.
    player: {hp: 50, max_hp: 200, relics: [bleeding_bowl], deck: [axeblade]}
    lineup: [training_dummy]
    steps:
      - play: axeblade
      - expect: [player.hp > 50]

  relic_marionette:
    text: A narrow hand, and cards that play themselves.
    shuffle: false
    player:
      hp: 200
      relics: [marionette]
      deck: [guard, guard, guard, guard, strike, strike, strike, strike, strike, strike]
    lineup: [pell]
    steps:
      - expect: [hand == 4]
      - play: guard
      - expect: [pell.hp == 500]
      - play: guard
      - expect: [pell.hp < 500]
