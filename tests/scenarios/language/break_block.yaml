cards:
  bb_crack:
    ticks: 1
    effects:
      - {action: break_block, value: 3, as: broken}
      - {action: damage, value: var.broken, target: enemy}

scenarios:
  bb_block_is_broken_as_far_as_it_goes:
    player: {hp: 50, deck: [lx_cover, bb_crack]}
    lineup: [lx_post]
    steps:
      - play: lx_cover
      - play: bb_crack
      - expect: [player.block == 2, lx_post.hp == 497]
      - play: bb_crack
      - expect: [player.block == 0, lx_post.hp == 495]
