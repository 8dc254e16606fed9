# yaml-language-server: $schema=../../../schema/pack.schema.json
# The training targets, on which the other scenarios rely.
scenarios:
  enemy_training_dummy:
    text: Attacks on every tenth tick.
    player: {hp: 200, deck: [guard]}
    lineup: [training_dummy]
    steps:
      - skip
      - expect: [player.hp == 200]
      - skip
      - expect: [player.hp < 200, training_dummy.ticks_left == 10]

  enemy_pell:
    text: Stands still, with an attack under way.
    player: {hp: 200, deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - expect: [pell.attacking == 1, pell.ticks_left == 95, pell.hp == 500]

  enemy_quintain:
    text: Any attack Clashes with it.
    player: {hp: 200, deck: [strike]}
    lineup: [quintain]
    steps:
      - skip
      - expect: [player.hp == 195]
      - play: strike
      - expect: [clashes == 1]
