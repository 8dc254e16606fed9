# yaml-language-server: $schema=../../../schema/pack.schema.json
# What each relic of content/relics/intelligence.yaml does.
scenarios:
  relic_misers_scales:
    text: Seconds that are kept add to damage.
    shuffle: false
    player: {hp: 200, relics: [misers_scales], deck: [stolen_second, stolen_second, strike]}
    lineup: [pell, pell]
    steps:
      - play: strike
      - play: stolen_second
      - play: stolen_second
      - {play: strike, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  relic_toll_bar:
    text: A Second that is spent hurts.
    player: {hp: 200, relics: [toll_bar], deck: [stolen_second]}
    lineup: [pell]
    steps:
      - play: stolen_second
      - expect: [pell.hp < 500]

  relic_magpies_nest:
    text: A Second earns another, and none earns nothing.
    shuffle: false
    player: {hp: 200, relics: [magpies_nest], deck: [stolen_second, stolen_second, guard]}
    lineup: [pell]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand.card.stolen_second == 3]
      - play: stolen_second
      - play: stolen_second
      - play: stolen_second
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand.card.stolen_second == 0]

  relic_conch:
    text: A heavy blow comes again, later.
    shuffle: false
    player: {hp: 200, relics: [conch], deck: [axeblade, guard]}
    lineup: [pell]
    steps:
      - play: axeblade
      - play: guard
      - expect: [pell.hp == 488]
      - play: guard
      - expect: [pell.hp < 488]

  relic_pawn_ticket:
    text: Now and then an attack is free, and the bill comes later.
    shuffle: false
    player: {hp: 200, relics: [pawn_ticket], deck: [strike, guard]}
    lineup: [pell]
    steps:
      - skip
      - skip
      - skip
      - skip
      - play: strike
      - expect: [tick == 20]
      - skip
      - skip
      - skip
      - expect: [tick > 35]

  relic_printing_block:
    text: The first timed card that exhausts leaves a copy, and the copy does not.
    player: {hp: 200, relics: [printing_block], deck: [{id: strike, traits: {exhaust: true}}]}
    lineup: [pell]
    steps:
      - play: strike
      - play: strike
      - expect: [hand == 0]

  relic_hearth_bellows:
    text: A skill feeds a fire, but lights none.
    player: {hp: 200, relics: [hearth_bellows], deck: [guard]}
    lineup: [{id: pell, statuses: {burn: 1}}, pell]
    steps:
      - play: guard
      - expect: [pell.status.burn == 2, pell_2.status.burn == 0]

  relic_bottled_ember:
    text: A stagger sets the enemy alight.
    player: {hp: 200, relics: [bottled_ember], deck: [strike]}
    lineup: [quintain]
    steps:
      - play: strike
      - expect: [quintain.status.burn > 0]

  relic_tinderbox:
    text: The fire outlives its first victim.
    player: {hp: 200, relics: [tinderbox], deck: [stab]}
    lineup: [{id: pell, hp: 1, statuses: {burn: 4}}, pell]
    steps:
      - play: stab
      - expect: [pell_2.status.burn == 4 + 3]

  relic_salamander:
    text: Beginning a move sets off Burn.
    player: {hp: 200, relics: [salamander], deck: [guard]}
    lineup: [{id: pell, statuses: {burn: 4}}, pell]
    steps:
      - expect: [pell.hp == 496, pell_2.hp == 500]

  relic_raven_feather:
    text: Exhausting a card gives block.
    player: {hp: 200, relics: [raven_feather], deck: [throwing_knife]}
    lineup: [pell]
    steps:
      - play: throwing_knife
      - expect: [player.block > 0]

  relic_funeral_urn:
    text: Exhausted cards add to damage.
    shuffle: false
    player:
      hp: 200
      relics: [funeral_urn]
      deck: [strike, stolen_second, stolen_second, stolen_second, stolen_second]
    lineup: [pell, pell]
    steps:
      - play: strike
      - play: stolen_second
      - play: stolen_second
      - play: stolen_second
      - play: stolen_second
      - {play: strike, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  relic_coal_scuttle:
    text: A Skip may turn cards into fire.
    shuffle: false
    player: {hp: 200, relics: [coal_scuttle], deck: [wound, guard, strike]}
    lineup: [pell]
    steps:
      - skip
      - answer: [wound, guard]
      - expect: [exhaust_pile == 2, pell.status.burn == 4]

  relic_grave_candle:
    text: A death gives Focus.
    player: {hp: 200, relics: [grave_candle], deck: [strike]}
    lineup: [{id: pell, hp: 1}, pell]
    steps:
      - expect: [player.arcane == 0]
      - play: strike
      - expect: [player.arcane > 0]

  relic_wasp_nest:
    text: An ally's death stings every enemy.
    player: {hp: 200, relics: [wasp_nest], deck: [guard]}
    lineup: [training_dummy, {id: pell, hp: 1, distance: 1, factions: [heroes]}]
    steps:
      - skip
      - skip
      - expect: [pell.alive == 0, training_dummy.hp < 60]

  relic_shepherds_crook:
    text: Two minions shorten a card.
    player: {hp: 200, items: [jar_of_fireflies], relics: [shepherds_crook], deck: [guard]}
    lineup: [pell]
    steps:
      - use: jar_of_fireflies
      - play: guard
      - expect: [tick == 3]

  relic_saucer_of_cream:
    text: Allies share in the player's block.
    player: {hp: 200, relics: [saucer_of_cream], deck: [guard]}
    lineup: [pell, {id: pell, factions: [heroes]}]
    steps:
      - play: guard
      - expect: [pell_2.block > 0, pell.block == 0]

  relic_studded_collar:
    text: A lone ally grows.
    player: {hp: 200, relics: [studded_collar], deck: [guard]}
    lineup: [pell, {id: pell, factions: [heroes]}]
    steps:
      - play: guard
      - play: guard
      - expect: [pell_2.status.might == 1, pell_2.status.focus == 1]

  relic_cats_cradle:
    text: A long card hurries and angers allies.
    player: {hp: 200, relics: [cats_cradle], deck: [axeblade]}
    lineup: [pell, {id: pell, factions: [heroes]}]
    steps:
      - play: axeblade
      - expect: [pell.ticks_left - pell_2.ticks_left == 5, pell_2.status.fury > 0]
