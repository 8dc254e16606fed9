# yaml-language-server: $schema=../../schema/pack.schema.json
# What each relic and passive does in a fight.
scenarios:
  relic_unstoppable:
    text: Long cards give block and Might, and cannot be delayed.
    player: {hp: 200, relics: [unstoppable], deck: [axeblade]}
    lineup: [chain_hauler]
    steps:
      - play: axeblade
      - expect: [tick == 10, player.block > 0]

  relic_blood_rage:
    text: Being wounded gives Fury.
    player: {hp: 200, relics: [blood_rage], deck: [guard]}
    lineup: [quintain]
    steps:
      - skip
      - expect: [player.status.fury > 0]

  relic_standard_bearer:
    text: A stagger strengthens the whole company.
    player: {hp: 200, relics: [standard_bearer], deck: [strike]}
    lineup: [quintain, arbalist]
    steps:
      - play: strike
      - expect: [player.status.fury > 0, arbalist.status.fury > 0]

  relic_counter_time:
    text: A Clash costs the enemy health.
    player: {hp: 200, relics: [counter_time], deck: [parry]}
    lineup: [quintain]
    steps:
      - play: parry
      - expect: [quintain.hp < 498]

  relic_envenomed:
    text: Only short attacks poison.
    shuffle: false
    player: {hp: 200, relics: [envenomed], deck: [strike, stab]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [pell.status.poison == 0]
      - play: stab
      - expect: [pell.status.poison > 0]

  relic_ambush:
    text: Enemies begin Slow, so their first moves come late.
    player: {hp: 200, relics: [ambush], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [pell.ticks_left > 100]

  relic_spare_time:
    text: Stolen Seconds keep arriving.
    player: {hp: 200, relics: [spare_time], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [hand == 2]
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand == 3]

  relic_smoulder:
    text: Any attack feeds the fire.
    player: {hp: 200, relics: [smoulder], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [pell.status.burn == 1]

  relic_guiding_light:
    text: A wisp is there from the start.
    player: {hp: 200, relics: [guiding_light], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.minions == 1, wisp.alive == 1]

  relic_whetstone:
    text: Adds strength.
    player: {hp: 200, relics: [whetstone], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [player.strength == 2, pell.hp < 492]

  relic_grave_candle:
    text: Adds arcane.
    player: {hp: 200, relics: [grave_candle], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.arcane == 2, player.strength == 0]

  relic_monocle:
    text: Adds accuracy, which brings crits.
    player: {hp: 200, relics: [monocle], accuracy: 7, deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.accuracy == 8]

  relic_buckler:
    text: Block that outlasts the first attacks.
    player: {hp: 200, relics: [buckler], deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [player.block > 0]

  relic_tuning_fork:
    text: Adds power, so lighter cards Clash.
    player: {hp: 200, relics: [tuning_fork], deck: [flick]}
    lineup: [{id: quintain, statuses: {adapted: 3}}]
    steps:
      - play: flick
      - expect: [clashes == 1]

  relic_hand_bell:
    text: A Clash gives block.
    player: {hp: 200, relics: [hand_bell], deck: [strike]}
    lineup: [quintain]
    steps:
      - play: strike
      - expect: [player.block > 0]

  relic_oil_can:
    text: A Skip speeds up what follows.
    player: {hp: 200, relics: [oil_can], deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - play: guard
      - expect: [tick < 9]

  relic_pocket_watch:
    text: One delay in hand from the start.
    player: {hp: 200, relics: [pocket_watch], deck: [guard]}
    lineup: [pell]
    steps:
      - play: stolen_second
      - expect: [tick == 0, pell.ticks_left > 100]

  relic_winged_boot:
    text: The first cards are shorter.
    player: {hp: 200, relics: [winged_boot], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [tick < 7]

  relic_lantern:
    text: A wider first hand.
    player:
      hp: 200
      relics: [lantern]
      deck: [guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - expect: [hand == 7]

  relic_rat_skull:
    text: A kill gives Fury.
    player: {hp: 200, relics: [rat_skull], deck: [strike]}
    lineup: [{id: pell, hp: 1}, pell]
    steps:
      - play: strike
      - expect: [player.status.fury > 0]

  relic_coin_purse:
    text: There is a knife among the coins.
    player: {hp: 200, relics: [coin_purse], deck: [guard]}
    lineup: [pell]
    steps:
      - play: throwing_knife
      - expect: [tick == 0, pell.hp < 500]

  relic_chalice:
    text: Heals once a fight.
    player: {relics: [chalice], hp: 20, max_hp: 50, deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.hp > 20]
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [player.hp < 25]

  relic_war_horn:
    text: Enemies start Weak and afraid.
    player: {hp: 200, relics: [war_horn], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [pell.status.weak == 1, pell.status.fear == 1]

  relic_metronome:
    text: Every third attack costs two ticks less.
    player: {hp: 200, relics: [metronome], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - play: strike
      - expect: [tick == 14]
      - play: strike
      - expect: [tick == 19]
      - play: strike
      - expect: [tick == 26]

  relic_sundial:
    text: Draws on its own beat.
    player:
      hp: 200
      relics: [sundial]
      deck: [guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand == 6]

  relic_mainspring:
    text: A Skip winds up the next attack.
    player: {hp: 200, relics: [mainspring], deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - expect: [player.status.momentum > 0]

  relic_pendulum_bob:
    text: Long cards shorten what follows.
    shuffle: false
    player: {hp: 200, relics: [pendulum_bob], deck: [strike, axeblade]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [player.status.haste == 0]
      - play: axeblade
      - expect: [player.status.haste > 0]

  relic_venom_fang:
    text: Crits poison.
    player: {hp: 200, relics: [venom_fang], accuracy: 10, deck: [flurry]}
    lineup: [pell]
    steps:
      - play: flurry
      - play: flurry
      - play: flurry
      - play: flurry
      - expect: [pell.status.poison > 0]

  relic_bottled_ember:
    text: A stagger sets the enemy alight.
    player: {hp: 200, relics: [bottled_ember], deck: [strike]}
    lineup: [quintain]
    steps:
      - play: strike
      - expect: [quintain.status.burn > 0]

  relic_iron_gauntlet:
    text: A Clash strips shields before the card lands.
    player: {hp: 200, relics: [iron_gauntlet], deck: [strike]}
    lineup: [{id: quintain, shields: 2}]
    steps:
      - play: strike
      - expect: [quintain.shields == 0, quintain.status.exposed == 1]

  relic_lodestone:
    text: There is no back rank.
    player: {hp: 200, relics: [lodestone], deck: [guard]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - expect: [pell_2.distance == 2, pell_2.status.slow == 1]

  relic_compass:
    text: Two levels toward a gap.
    player: {hp: 200, relics: [compass], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.level == 3]

  relic_raven_feather:
    text: Exhausting a card gives block.
    player: {hp: 200, relics: [raven_feather], deck: [throwing_knife]}
    lineup: [pell]
    steps:
      - play: throwing_knife
      - expect: [player.block > 0]

  relic_skeleton_key:
    text: Enemies start with fewer shields.
    player: {hp: 200, relics: [skeleton_key], deck: [guard]}
    lineup: [{id: pell, shields: 2}]
    steps:
      - expect: [pell.shields == 0]

  relic_signet_ring:
    text: Allies start stronger.
    player: {hp: 200, relics: [signet_ring], deck: [guard]}
    lineup: [pell, arbalist]
    steps:
      - expect: [arbalist.status.might > 0, pell.status.might == 0]

  relic_brass_gear:
    text: One shield for each fight.
    player: {hp: 200, relics: [brass_gear], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.shields == 1]

  relic_cuckoo:
    text: Strikes the whole room on the hour.
    player: {hp: 200, relics: [cuckoo], deck: [guard]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.hp == 500]
      - skip
      - expect: [pell.hp < 500, pell_2.hp < 500]

  relic_moon_shard:
    text: A share of all damage is ignored.
    player: {hp: 200, relics: [moon_shard], deck: [guard]}
    lineup: [training_dummy]
    steps:
      - skip
      - skip
      - expect: [player.hp > 195]

  relic_ruby_bearing:
    text: Each Clash shortens a card.
    shuffle: false
    player: {hp: 200, relics: [ruby_bearing], deck: [parry, strike]}
    lineup: [quintain]
    steps:
      - play: parry
      - play: strike
      - expect: [tick == 9]

  relic_loaded_dice:
    text: Any hit may leave the enemy Exposed.
    player: {hp: 200, relics: [loaded_dice], deck: [flick]}
    lineup: [pell]
    steps:
      - play: flick
      - play: flick
      - play: flick
      - play: flick
      - play: flick
      - play: flick
      - expect: [pell.status.exposed == 1]

  relic_star_chart:
    text: Upgrades part of the first hand.
    player: {hp: 200, relics: [star_chart], deck: [flick]}
    lineup: [pell]
    steps:
      - refuse: flick
      - play: flick+

  relic_clockwork_heart:
    text: Every attack is a tick shorter.
    shuffle: false
    player: {hp: 200, relics: [clockwork_heart], deck: [strike, guard]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [tick == 6]
      - play: guard
      - expect: [tick == 10]

  relic_clock_hand:
    text: Much more power, and a Wound in the first hand.
    player: {hp: 200, relics: [clock_hand], deck: [flick]}
    lineup: [{id: quintain, statuses: {adapted: 8}}]
    steps:
      - play: flick
      - expect: [clashes == 1]
      - refuse: wound

  relic_astrolabe:
    text: A Skip draws one card more.
    player:
      hp: 200
      relics: [astrolabe]
      deck: [guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - play: guard
      - skip
      - expect: [hand == 6]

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
    text: More damage, both ways.
    player: {hp: 200, relics: [prism], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [pell.hp <= 490, player.damage_taken > 0]

  relic_great_hourglass:
    text: Every enemy move is a tick longer.
    player: {hp: 200, relics: [great_hourglass], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [pell.ticks_left == 101]
