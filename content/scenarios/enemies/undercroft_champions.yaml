# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each enemy of enemies/undercroft_champions.yaml. These pin rhythms, and
# leave health and damage free to tune.
scenarios:
  enemy_necromancer:
    text: He raises two skeletons, and commands them while they stand.
    player: {hp: 900, deck: [guard]}
    lineup: [necromancer]
    steps:
      - skip
      - skip
      - expect: [necromancer.minions == 2]
      - skip
      - skip
      - skip
      - expect: [necromancer.state.command == 1, skeleton.status.might > 0]

  enemy_ogre_jailer:
    text: Shackles add two ticks to each card.
    player: {hp: 900, deck: [guard]}
    lineup: [ogre_jailer]
    steps:
      - play: guard
      - play: guard
      - expect: [player.status.slow == 2]
      - play: guard
      - expect: [tick == 14]

  enemy_pallbearer:
    text: Staggering one stops the other.
    player: {hp: 900, statuses: {edge: 99}, deck: [strike]}
    lineup: [{id: pallbearer, hp: 900, poise: 1}, {id: pallbearer, start: right_foot}]
    steps:
      - {play: strike, target: pallbearer}
      - expect: [pallbearer.staggered == 1, pallbearer_2.frozen == 10]

  enemy_bell_warden:
    text: The bell strikes while he is staggered.
    player: {hp: 900, statuses: {edge: 99}, deck: [tutorial_heavy_blow]}
    lineup: [{id: bell_warden, hp: 900, poise: 1}]
    steps:
      - play: tutorial_heavy_blow
      - skip
      - expect: [bell_warden.staggered == 1, player.hp == 900]
      - skip
      - expect: [bell_warden.staggered == 1, player.hp < 900]

  bell_warden_cracks:
    text: Below half health his next turn is a new phase, and each stroke comes twice.
    player: {hp: 900, deck: [tutorial_jab]}
    lineup: [{id: bell_warden, hp: 400, max_hp: 900}]
    steps:
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [bell_warden.state.cracked == 1, player.count.attacked == 5]
      - play: tutorial_jab
      - expect: [player.count.attacked == 6]

  enemy_rat_king:
    text: A rat's death delays him, and a bite hastens him.
    player: {hp: 900, deck: [tutorial_jab, guard]}
    lineup: [rat_king, {id: cellar_rat, hp: 1}, cellar_rat]
    steps:
      - {play: tutorial_jab, target: cellar_rat}
      - expect: [tick + rat_king.ticks_left == 7]
      - play: guard
      - expect: [tick + rat_king.ticks_left == 18]
      - play: guard
      - expect: [tick + rat_king.ticks_left == 16]

  rat_king_eats_his_court:
    text: Cornered, he turns his rats into Might.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: rat_king, hp: 400, max_hp: 900}]
    steps:
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [rat_king.state.cornered == 1, rat_king.minions == 0, rat_king.status.might == 4]

  enemy_tallow_abbot:
    text: A card is not replaced, but a Clash and a Skip both draw.
    shuffle: false
    player:
      hp: 900
      statuses: {edge: 99}
      deck: [guard, tutorial_jab, tutorial_jab, tutorial_jab, tutorial_jab, tutorial_jab, tutorial_jab, tutorial_jab, tutorial_jab, tutorial_jab, tutorial_jab, tutorial_jab]
    lineup: [{id: tallow_abbot, hp: 900}]
    steps:
      - play: guard
      - expect: [hand == 4]
      - play: tutorial_jab
      - expect: [hand == 3]
      - skip
      - expect: [hand == 5]
      - play: tutorial_jab
      - expect: [clashes == 1, hand == 6]

  tallow_abbot_gutters:
    text: Below half health his next turn is a new phase.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: tallow_abbot, hp: 400, max_hp: 900}]
    steps:
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [tallow_abbot.state.guttering == 1]
