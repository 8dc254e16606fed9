# yaml-language-server: $schema=../../../schema/pack.schema.json
# Patience runs out, so that a deck which only blocks cannot hold a fight open.
scenarios:
  patience_runs_out_on_tick_100:
    text: An ordinary enemy grows stronger from tick 100, and with a second stack from tick 50.
    player: {hp: 200, deck: [guard]}
    lineup: [{id: pell, statuses: {short_temper: 1}}, {id: pell, statuses: {short_temper: 2}}]
    steps:
      [skip, skip, skip, skip, skip, skip, skip, skip, skip,
       {expect: pell_2.status.out_of_patience == 0},
       skip,
       {expect: [pell_2.status.out_of_patience == 1, pell_2.damage_dealt > 0]},
       skip, skip, skip, skip, skip, skip, skip, skip, skip,
       {expect: pell.status.out_of_patience == 0},
       skip,
       {expect: [pell.status.out_of_patience == 1, pell_2.status.out_of_patience == 6]}]
