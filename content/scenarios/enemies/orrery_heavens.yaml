# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each enemy of enemies/orrery_heavens.yaml. These pin rhythms, and leave
# health and damage free to tune.
scenarios:
  enemy_twin_star:
    text: Its twin comes back after twelve ticks. Another ally does not.
    player: {hp: 900, deck: [tutorial_jab]}
    lineup: [{id: twin_star, hp: 1}, {id: twin_star, hp: 900}, {id: pell, hp: 1}]
    steps:
      - {play: tutorial_jab, target: pell}
      - {play: tutorial_jab, target: twin_star}
      - skip
      - skip
      - expect: [player.enemies == 1]
      - {play: tutorial_jab, target: twin_star_2}
      - expect: [player.enemies == 2]

  enemy_gnomon:
    text: Its shadow bars skills for a while.
    player: {hp: 900, deck: [tutorial_jab, guard]}
    lineup: [{id: gnomon, hp: 900}]
    steps:
      - skip
      - play: tutorial_jab
      - refuse: guard
      - skip
      - skip
      - play: guard
      - expect: [player.block > 0]

  enemy_retrograde_hare:
    text: A hit delays its leap and makes it heavier.
    player: {hp: 900, deck: [tutorial_jab]}
    lineup: [{id: retrograde_hare, hp: 900}, {id: retrograde_hare, hp: 900}]
    steps:
      - {play: tutorial_jab, target: retrograde_hare}
      - expect:
          - retrograde_hare.ticks_left == retrograde_hare_2.ticks_left + 2
          - retrograde_hare.attack_power > retrograde_hare_2.attack_power

  enemy_leaden_planet:
    text: Cards are followed by a recovery only while it rises.
    player: {hp: 900, deck: [guard]}
    lineup: [leaden_planet]
    steps:
      - play: guard
      - expect: [tick == 6]
      - play: guard
      - expect: [tick == 12]
      - play: guard
      - expect: [tick == 16]

  enemy_hour_broker:
    text: A debt put off falls due sixteen ticks later.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: hour_broker, morale: 10}]
    steps:
      - skip
      - skip
      - answer: Pay more in 16 ticks
      - expect: [player.hp == 900]
      - skip
      - skip
      - play: guard
      - expect: [player.count.attacked == 1]
      - skip
      - answer: Pay more in 16 ticks
      - expect: [player.count.attacked == 2]

  enemy_scale_bearer:
    text: A Clash with another tips her scales, and one with her levels them.
    player: {hp: 900, statuses: {edge: 99}, deck: [tutorial_jab, tutorial_heavy_blow]}
    lineup: [quintain, {id: scale_bearer, hp: 900}]
    steps:
      - {play: tutorial_jab, target: quintain}
      - expect: [scale_bearer.status.tipped == 1]
      - {play: tutorial_heavy_blow, target: scale_bearer}
      - expect: [clashes == 2, scale_bearer.status.tipped == 0]
