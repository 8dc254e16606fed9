# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each enemy of enemies/orrery.yaml. These pin rhythms, and leave health and
# damage free to tune.
scenarios:
  enemy_hour_wraith:
    text: It adds two ticks to the oldest card in the hand.
    shuffle: false
    player: {hp: 900, deck: [strike, guard, guard]}
    lineup: [hour_wraith]
    steps:
      - play: guard
      - play: guard
      - play: strike
      - expect: [tick == 17]

  enemy_star_acolyte:
    text: She hastens her allies.
    player: {hp: 900, deck: [guard]}
    lineup: [pell, star_acolyte]
    steps:
      - skip
      - skip
      - expect: [tick + pell.ticks_left == 96, pell.block > 0]

  enemy_glass_sentinel:
    text: A Clash with the glint drops the beam, though a shield stops the blow.
    player: {hp: 900, statuses: {edge: 99}, deck: [tutorial_strike]}
    lineup: [{id: glass_sentinel, hp: 900, start: refract}]
    steps:
      - play: tutorial_strike
      - expect: [clashes == 1, glass_sentinel.shields == 1, glass_sentinel.hp == 900]
      - skip
      - skip
      - skip
      - expect: [player.hp == 900]

  enemy_void_moth:
    text: It blinds, and then takes a card from the hand.
    shuffle: false
    player: {hp: 900, deck: [guard, guard, guard, guard, guard, guard, guard]}
    lineup: [void_moth]
    steps:
      - play: guard
      - play: guard
      - expect: [player.status.blind == 1]
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand == 4]

  enemy_sand_revenant:
    text: It comes back once.
    player: {hp: 900, deck: [strike]}
    lineup: [{id: sand_revenant, hp: 1}]
    steps:
      - play: strike
      - expect: [sand_revenant.alive == 0, sand_remnant.alive == 1]

  enemy_sand_remnant:
    text: It strikes after five ticks, speeds up, and stays dead.
    player: {hp: 900, deck: [strike]}
    lineup: [{id: sand_remnant, hp: 1}]
    steps:
      - skip
      - expect: [player.hp < 900]
      - skip
      - skip
      - expect: [tick == 15, player.count.attacked == 3]
      - play: strike
      - expect: [won == 1]

  enemy_comet_hound:
    text: After the impact it is Exposed.
    player: {hp: 900, deck: [guard]}
    lineup: [comet_hound]
    steps:
      - skip
      - skip
      - expect: [player.hp == 900, comet_hound.ticks_left == 3]
      - skip
      - expect: [player.hp < 900, comet_hound.status.exposed == 1]

  enemy_gargoyle:
    text: It turns to stone between hunts.
    player: {hp: 900, deck: [guard]}
    lineup: [gargoyle]
    steps:
      - expect: [gargoyle.defense == 0]
      - skip
      - skip
      - skip
      - expect: [gargoyle.defense > 0]
      - skip
      - skip
      - skip
      - expect: [gargoyle.defense == 0]

  enemy_echo:
    text: Each card played hastens it.
    player: {hp: 900, deck: [guard]}
    lineup: [echo]
    steps:
      - play: guard
      - expect: [tick + echo.ticks_left == 10]
      - play: guard
      - expect: [tick + echo.ticks_left == 9]
