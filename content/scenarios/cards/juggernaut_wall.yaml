# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/strength/juggernaut_wall.yaml. enemies/training.yaml
# describes the pell and the quintain.
scenarios:
  card_body_slam:
    text: Must land before the block runs out or is spent.
    shuffle: false
    player: {hp: 200, deck: [body_slam, guard]}
    lineup: [pell, pell]
    steps:
      - {play: body_slam, target: pell}
      - play: guard
      - {play: body_slam, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_lay_stone:
    text: Block that can be raised long before it is needed, a course higher each time.
    player: {hp: 200, deck: [lay_stone]}
    lineup: [pell]
    steps:
      - play: lay_stone
      - skip
      - skip
      - skip
      - skip
      - expect: [player.block > 0]
      - play: lay_stone
      - expect: [player.block > 14]

  card_portcullis:
    text: >-
      Twice a Guard, but only for the blow that is about to land, and slower to winch up each
      time.
    player: {hp: 200, deck: [portcullis]}
    lineup: [pell]
    steps:
      - play: portcullis
      - expect: [player.block > 6]
      - skip
      - expect: [player.block == 0]
      - play: portcullis
      - expect: [tick == 12]

  card_capstone:
    text: Counts block that has since been spent, so it follows a hard-pressed defence.
    shuffle: false
    player: {hp: 200, deck: [capstone, portcullis]}
    lineup: [pell, pell]
    steps:
      - {play: capstone, target: pell}
      - play: portcullis
      - {play: capstone, target: pell_2}
      - expect: [player.block == 0, pell.hp - pell_2.hp == player.total.block_gained]

  card_shore_up:
    text: Catches block that is about to run out.
    shuffle: false
    player: {hp: 200, deck: [shore_up, portcullis]}
    lineup: [pell]
    steps:
      - play: portcullis
      - play: shore_up
      - skip
      - skip
      - skip
      - skip
      - expect: [player.block > 12]

  card_bring_it_down:
    text: Spends the wall on the whole room. Whatever survives finds you bare.
    shuffle: false
    player: {hp: 200, deck: [bring_it_down, guard]}
    lineup: [pell, pell]
    steps:
      - play: guard
      - play: bring_it_down
      - expect: [pell.hp == 486, pell_2.hp == 486, player.block == 0]

  card_spiked_plate:
    text: Makes the heaviest attack the one to block, and not the one to Clash.
    shuffle: false
    player: {hp: 200, deck: [spiked_plate, guard]}
    lineup: [quintain]
    steps:
      - play: spiked_plate
      - play: guard
      - expect: [quintain.hp >= 499]
      - skip
      - expect: [quintain.hp <= 495]

  card_falling_masonry:
    text: No block is wasted, and the briefest is the best.
    shuffle: false
    player: {hp: 200, deck: [falling_masonry, portcullis]}
    lineup: [pell]
    steps:
      - play: falling_masonry
      - play: portcullis
      - expect: [pell.hp == 500]
      - skip
      - expect: [500 - pell.hp == player.total.block_gained]

  card_time_to_build:
    text: >-
      For Intelligence: every tick of delay or Slow is another stone.
    player: {hp: 200, deck: [time_to_build]}
    lineup: [pell]
    steps:
      - play: time_to_build
      - expect: [player.block > pell.ticks_left, player.block < 110]

  card_bastion:
    text: Block arrives on its own beat, even in the middle of a swing, and is slow to leave.
    shuffle: false
    player: {hp: 200, deck: [bastion, portcullis]}
    lineup: [pell]
    steps:
      - play: bastion
      - play: portcullis
      - skip
      - expect: [player.block == 8]
      - skip
      - expect: [player.block > 8]

  card_walking_keep:
    text: >-
      The wall need not be spent: every attack swings with its weight.
    shuffle: false
    player: {hp: 200, deck: [walking_keep, guard, strike]}
    lineup: [pell, pell]
    steps:
      - play: walking_keep
      - {play: strike, target: pell}
      - play: guard
      - {play: strike, target: pell_2}
      - expect: [pell_2.hp < pell.hp]
