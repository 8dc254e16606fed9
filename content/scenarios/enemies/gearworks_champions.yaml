# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each enemy of enemies/gearworks_champions.yaml. These pin rhythms, and leave
# health and damage free to tune.
scenarios:
  enemy_brass_duelist:
    text: A hit in its flourish is answered, and a Clash teaches it without a stagger.
    player: {hp: 900, statuses: {edge: 99}, deck: [tutorial_jab, tutorial_heavy_blow]}
    lineup: [{id: brass_duelist, hp: 900}]
    steps:
      - skip
      - play: tutorial_jab
      - expect: [player.count.attacked == 2]
      - play: tutorial_jab
      - play: tutorial_heavy_blow
      - expect: [clashes == 1, brass_duelist.staggered == 0, brass_duelist.status.adapted > 0]

  enemy_steam_golem:
    text: A stagger empties its Pressure.
    player: {hp: 900, statuses: {edge: 99}, deck: [guard, tutorial_heavy_blow]}
    lineup: [{id: steam_golem, hp: 900, poise: 1}]
    steps:
      - play: guard
      - expect: [steam_golem.status.pressure == 1]
      - play: tutorial_heavy_blow
      - expect: [steam_golem.staggered == 1, steam_golem.status.pressure == 0]

  enemy_loom_widow:
    text: Three stitches, and then three threads at once on tick 24.
    player: {hp: 900, deck: [guard]}
    lineup: [loom_widow]
    steps:
      - skip
      - skip
      - skip
      - play: guard
      - play: guard
      - expect: [player.count.attacked == 3]
      - play: guard
      - expect: [player.count.attacked == 6]

  enemy_forge_mother:
    text: The card held longest melts, and below half health so does she.
    shuffle: false
    player: {hp: 900, deck: [strike, guard, guard]}
    lineup: [{id: forge_mother, hp: 400, max_hp: 900}]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand.card.strike == 1]
      - play: guard
      - expect: [hand.card.strike == 0, hand.card.slag == 1]
      - skip
      - skip
      - skip
      - skip
      - expect: [forge_mother.state.meltdown == 1]

  enemy_pendulum_knight:
    text: He is guarded until the last two ticks of a swing.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: pendulum_knight, hp: 900}]
    steps:
      - play: guard
      - play: guard
      - expect: [pendulum_knight.defense > 0]
      - play: guard
      - expect: [pendulum_knight.ticks_left == 2, pendulum_knight.defense == 0]

  pendulum_knight_is_open_to_a_clash:
    text: A Clash lands in full.
    player: {hp: 900, statuses: {edge: 99}, deck: [guard, tutorial_jab, strike]}
    lineup: [{id: pendulum_knight, hp: 900}]
    steps:
      - play: guard
      - {play: tutorial_jab, target: pendulum_knight}
      - expect: [pendulum_knight.hp == 899]
      - play: strike
      - expect: [clashes == 1, pendulum_knight.hp == 891]

  pendulum_knight_turns_in_mid_swing:
    text: The hit that takes him to half health changes his phase at once.
    player: {hp: 900, deck: [strike]}
    lineup: [{id: pendulum_knight, hp: 201, max_hp: 400}]
    steps:
      - play: strike
      - expect: [pendulum_knight.state.winding_up == 1, pendulum_knight.ticks_left == 5]

  enemy_governor:
    text: Short cards take longer, and in its second phase long ones take less.
    player: {hp: 900, deck: [guard, tutorial_heavy_blow]}
    lineup: [{id: governor, hp: 400, max_hp: 900}]
    steps:
      - play: guard
      - expect: [tick == 6]
      - play: tutorial_heavy_blow
      - expect: [tick == 15]
      - skip
      - skip
      - skip
      - expect: [governor.state.runaway == 1]
      - play: tutorial_heavy_blow
      - expect: [tick == 37]
