# yaml-language-server: $schema=../../schema/pack.schema.json
# What is special about each entry of content/summons.yaml.
scenarios:
  companion_wisp:
    text: A spark that strikes three times and fades.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, wisp]
    steps:
      - skip
      - skip
      - expect: [pell.hp < 500]
      - skip
      - skip
      - skip
      - skip
      - expect: [wisp.alive == 0, pell.count.attacked == 3]

  companion_mote:
    text: Dives at an enemy after 8 ticks, and is gone.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, mote]
    steps:
      - skip
      - expect: [mote.alive == 1]
      - skip
      - expect: [mote.alive == 0, pell.hp < 500]

  companion_familiar:
    text: Strikes every 10 ticks, for 1 more with each Bond that you have.
    player: {hp: 200, statuses: {bond: 20}, deck: [guard]}
    lineup: [pell, familiar]
    steps:
      - skip
      - skip
      - expect: [pell.hp < 480]

  companion_paper_double:
    text: Stands in front of you, and is gone at the first hit.
    player: {hp: 200, deck: [guard]}
    lineup: [training_dummy, paper_double]
    steps:
      - skip
      - skip
      - expect: [player.hp == 200, paper_double.alive == 0]

  companion_levy:
    text: A frightened spearman who stands in front of you.
    player: {hp: 200, deck: [guard]}
    lineup: [quintain, levy]
    steps:
      - skip
      - expect: [player.hp == 200, levy.hp < levy.max_hp]
