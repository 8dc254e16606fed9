# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each entry of cards/intelligence/familiar.yaml.
scenarios:
  card_clockwork_familiar:
    text: The quickest way to a Familiar worth having.
    shuffle: false
    player: {hp: 200, deck: [clockwork_familiar, clockwork_familiar]}
    lineup: [pell]
    steps:
      - play: clockwork_familiar
      - play: clockwork_familiar
      - expect: [player.minions == 1, player.status.bond > 3]

  card_clockwork_familiar_returns:
    text: The Bond outlasts the Familiar.
    shuffle: false
    player: {hp: 200, deck: [clockwork_familiar, clockwork_familiar, snuff_out]}
    lineup: [pell]
    steps:
      - play: clockwork_familiar
      - {play: snuff_out, target: familiar}
      - expect: [player.minions == 0]
      - play: clockwork_familiar
      - expect: [player.minions == 1, player.status.bond > 3]

  card_wind_the_key:
    text: As much growth as there is time for.
    player: {hp: 200, deck: [wind_the_key]}
    lineup: [pell]
    steps:
      - {play: wind_the_key, ticks: 3}
      - expect: [player.status.bond == 1]
      - {play: wind_the_key, ticks: 13}
      - expect: [player.status.bond == 7, player.minions == 1]

  card_under_the_wing:
    text: Guards from its first tick, so it can be begun just before the blow.
    shuffle: false
    player: {hp: 200, deck: [under_the_wing, guard]}
    lineup: [training_dummy]
    steps:
      - skip
      - play: under_the_wing
      - expect: [player.hp == 200, player.status.bond == 2]

  card_siphon:
    text: Feeds on the way to a Clash.
    player: {hp: 200, deck: [siphon]}
    lineup: [training_dummy]
    steps:
      - play: siphon
      - expect: [player.status.bond == 4, clashes == 1]

  card_talons:
    text: Lends the Familiar's strength to a card, which can Clash with it.
    shuffle: false
    player: {hp: 200, deck: [talons, clockwork_familiar]}
    lineup: [pell, pell]
    steps:
      - {play: talons, target: pell}
      - play: clockwork_familiar
      - {play: talons, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_brass_wings:
    text: Puts your guard on your minions' clocks.
    shuffle: false
    player: {hp: 200, deck: [brass_wings, summon_wisp]}
    lineup: [pell]
    steps:
      - play: brass_wings
      - play: summon_wisp
      - skip
      - expect: [player.block == 0]
      - skip
      - expect: [player.block > 0]

  card_scraps:
    text: The swarm, as food.
    shuffle: false
    player: {hp: 200, deck: [scraps, fireflies]}
    lineup: [pell]
    steps:
      - play: scraps
      - expect: [player.status.bond == 6]
      - play: fireflies
      - play: scraps
      - expect: [player.status.bond == 21, player.minions == 1, familiar.alive == 1]

  card_easy_prey:
    text: Strength breaks the poise, and the Familiar does the rest.
    shuffle: false
    player: {hp: 200, deck: [easy_prey, strike]}
    lineup: [quintain]
    steps:
      - play: easy_prey
      - expect: [player.status.bond == 5]
      - play: strike
      - expect: [player.status.bond == 9, familiar.alive == 1]

  card_full_wingspan:
    text: One minion for the whole room.
    player: {hp: 200, deck: [full_wingspan]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: full_wingspan
      - skip
      - skip
      - skip
      - expect: [pell.hp < 500, pell_2.hp == pell.hp]

  card_one_heartbeat:
    text: Every pulse of a channel drives the minions on.
    shuffle: false
    player: {hp: 200, deck: [one_heartbeat, wind_the_key]}
    lineup: [pell]
    steps:
      - play: one_heartbeat
      - {play: wind_the_key, ticks: 13}
      - expect: [pell.count.attacked >= 2]
