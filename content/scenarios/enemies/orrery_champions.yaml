# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each enemy of enemies/orrery_champions.yaml. These pin rhythms, and leave
# health and damage free to tune.
scenarios:
  enemy_astrolabe_sphinx:
    text: A long card feeds her in the first riddle, and a short one in the second.
    player: {hp: 900, deck: [guard, tutorial_heavy_blow]}
    lineup: [{id: astrolabe_sphinx, hp: 900}]
    steps:
      - play: guard
      - expect: [astrolabe_sphinx.status.enraged == 0]
      - play: tutorial_heavy_blow
      - expect: [astrolabe_sphinx.status.enraged == 1]
      - skip
      - skip
      - skip
      - skip
      - play: guard
      - expect: [astrolabe_sphinx.status.enraged == 3]

  enemy_moon_reaper:
    text: It gains levels until it is staggered, and its tide comes in all the same.
    player: {hp: 900, statuses: {edge: 99}, deck: [strike]}
    lineup: [{id: moon_reaper, hp: 900, poise: 1}]
    steps:
      - skip
      - expect: [moon_reaper.level == 4]
      - play: strike
      - expect: [moon_reaper.staggered == 1, moon_reaper.level == 1, player.hp == 900]
      - skip
      - expect: [player.hp < 900]

  enemy_year_serpent:
    text: Spring heals it, summer burns, autumn takes a card and winter slows.
    shuffle: false
    player: {hp: 900, deck: [guard, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [{id: year_serpent, hp: 400, max_hp: 900}]
    steps:
      - play: guard
      - expect: [year_serpent.hp > 400]
      - skip
      - skip
      - skip
      - expect: [player.status.burn > 0]
      - play: guard
      - expect: [hand == 4]
      - skip
      - skip
      - skip
      - expect: [player.status.slow == 2]

  enemy_horologist:
    text: The Hour Hand undoes what was dealt during it, and nothing earlier.
    player: {hp: 900, deck: [tutorial_jab]}
    lineup: [{id: horologist, hp: 900}]
    steps:
      - play: tutorial_jab
      - skip
      - skip
      - skip
      - expect: [horologist.hp == 897]
      - play: tutorial_jab
      - expect: [horologist.hp == 894]
      - skip
      - skip
      - expect: [horologist.hp == 897]

  horologist_overwinds:
    text: Below a third of his health his next turn is his last phase.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: horologist, hp: 100, max_hp: 400}]
    steps:
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [horologist.state.overwound == 1]

  enemy_midnight:
    text: The clock counts down, and a stagger turns it back.
    player: {hp: 900, statuses: {edge: 99}, deck: [guard, tutorial_jab, tutorial_strike]}
    lineup: [{id: midnight, hp: 900, poise: 1}]
    steps:
      - skip
      - skip
      - skip
      - expect: [midnight.status.striking == 10]
      - play: guard
      - play: guard
      - {play: tutorial_jab, target: midnight}
      - play: tutorial_strike
      - expect: [midnight.staggered == 1, midnight.status.striking == 10]

  midnight_eclipses:
    text: Below two thirds of its health the eclipse begins.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: midnight, hp: 400, max_hp: 900}]
    steps:
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [midnight.state.eclipse == 1, player.status.blind == 1]

  enemy_solstice:
    text: >-
      A card under way on tick 20 lands four ticks late, and the second phase stops the clock for
      longer.
    player: {hp: 900, deck: [strike]}
    lineup: [{id: solstice, hp: 400, max_hp: 900}]
    steps:
      - skip
      - skip
      - skip
      - play: strike
      - expect: [tick == 26]
      - skip
      - expect: [solstice.state.midwinter == 1, solstice.status.standstill == 7]
