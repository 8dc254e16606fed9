statuses:
  cl_ache: {kind: debuff}
  cl_itch: {kind: debuff}
  cl_glow: {kind: buff}

cards:
  cl_wash: {ticks: 1, effects: [{action: cleanse}]}
  cl_scour: {ticks: 1, effects: [{action: cleanse, value: 9, only: {kind: buff}}]}

scenarios:
  cl_the_oldest_debuff_goes_whole:
    player: {hp: 50, statuses: {cl_glow: 1, cl_ache: 4, cl_itch: 2}, deck: [cl_wash, cl_scour]}
    lineup: [lx_post]
    steps:
      - play: cl_wash
      - expect: [player.status.cl_ache == 0, player.status.cl_itch == 2, player.status.cl_glow == 1]
      - play: cl_scour
      - expect: [player.status.cl_itch == 2, player.status.cl_glow == 0]
