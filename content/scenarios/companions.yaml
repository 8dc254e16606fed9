# yaml-language-server: $schema=../../schema/pack.schema.json
# What is special about each entry of content/companions.yaml.
scenarios:
  companion_squire:
    text: >-
      Every other move he draws the nearest enemy's attack onto his shield. Badly hurt, he hangs
      back.
    player: {hp: 200, deck: [guard]}
    lineup: [training_dummy, squire]
    steps:
      - skip
      - skip
      - expect: [squire.count.attacked == 1, player.count.attacked == 0]
      - skip
      - skip
      - expect: [squire.count.attacked == 1, player.count.attacked == 1]

  companion_war_hound:
    text: Bites often. When an enemy is staggered it springs at once, and bites it twice.
    shuffle: false
    player: {hp: 200, deck: [kindle, hesitate]}
    lineup: [quintain, war_hound]
    steps:
      - play: kindle
      - expect: [war_hound.ticks_left == 1]
      - play: hesitate
      - expect: [war_hound.count.hit == 2]

  companion_field_medic:
    text: >-
      Covers you and cures a debuff on a steady beat. Her one dressing waits until you have lost 8
      health.
    player: {hp: 200, deck: [guard]}
    lineup: [quintain, field_medic]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [player.count.block_gained == 1, player.count.healed == 0]
      - skip
      - skip
      - expect: [player.count.healed == 1]
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [player.count.healed == 1]

  companion_arbalist:
    text: >-
      Slow to load. His quarrel goes through armor, and stops an attack that is within 2 ticks of
      landing.
    player: {hp: 200, deck: [guard]}
    lineup: [{id: training_dummy, shields: 1}, arbalist]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [training_dummy.hp < training_dummy.max_hp, player.count.attacked == 1]

  companion_bellringer:
    text: His bell delays every enemy by 4 ticks, and the nearest turns its attack on him.
    player: {hp: 200, deck: [guard]}
    lineup: [training_dummy, {id: pell, distance: 8}, bellringer]
    steps:
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [tick + pell.ticks_left == 104]
      - skip
      - skip
      - expect: [bellringer.count.attacked == 1]

  companion_lamplighter:
    text: Her lamp leaves every enemy Exposed for 5 ticks. Land your heaviest card in its light.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, lamplighter]
    steps:
      - skip
      - skip
      - skip
      - expect: [pell.status.exposed == 0]
      - skip
      - expect: [pell.status.exposed == 1]
      - skip
      - expect: [pell.status.exposed == 0]

  companion_magpie:
    text: >-
      Snatches 2 ticks from the nearest enemy's move, and drops them in your hand as a Stolen
      Second.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, magpie]
    steps:
      - skip
      - skip
      - skip
      - expect: [hand.card.stolen_second == 1, tick + pell.ticks_left == 98]

  companion_brass_tortoise:
    text: >-
      Stands in front and takes every blow. Its shell is shut for 10 ticks and open for 12: Clash
      what lands then.
    player: {hp: 200, deck: [guard]}
    lineup: [training_dummy, brass_tortoise]
    steps:
      - skip
      - skip
      - expect: [brass_tortoise.hp == brass_tortoise.max_hp]
      - skip
      - skip
      - expect: [brass_tortoise.hp < brass_tortoise.max_hp, player.hp == 200]
