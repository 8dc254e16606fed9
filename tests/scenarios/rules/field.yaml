# Distance and sides.
cards:
  shove: {ticks: 1, reach: ranged, effects: [{action: push, value: 4, target: enemy}]}
  hook: {ticks: 1, reach: ranged, effects: [{action: pull, value: 5, target: enemy}]}
  outcast: {ticks: 1, effects: [{action: leave_faction, faction: monsters, target: enemy}]}
  slow_mend: {ticks: 6, effects: [{action: heal, value: 9, target: ally}, {action: block, value: 1}]}

enemies:
  shaman:
    hp: 30
    moves: {mend: {ticks: 5, effects: [{action: heal, value: 4, target: ally}]}}
    states: {tend: {sequence: [mend]}}
  bully:
    hp: 30
    moves: {shove: {ticks: 5, effects: [{action: push, value: 3, target: enemy}]}}
    states: {fight: {sequence: [shove]}}

scenarios:
  pushing_the_only_enemy_changes_nothing_for_long:
    player: {hp: 50, deck: [shove]}
    lineup: [dummy, {id: crate, distance: 9}]
    steps: [play: shove, {expect: [dummy.distance == 2, crate.distance == 9]}]

  a_pull_stops_at_melee_reach:
    player: {hp: 50, deck: [hook]}
    lineup: [{id: dummy, distance: 1}, {id: dummy, distance: 9}]
    steps:
      - {play: hook, target: dummy}
      - {play: hook, target: dummy_2}
      - expect: [dummy.distance == 1, dummy_2.distance == 4]
      - {play: hook, target: dummy_2}
      - expect: dummy_2.distance == 2

  the_player_never_moves_but_a_companion_does:
    player: {hp: 50, deck: [hit]}
    lineup: [bully, {id: squire, distance: 5}, {id: bully, distance: 6, hp: 99}]
    steps: [skip, {expect: [player.distance == 0, squire.distance == 8]}]

  a_companion_walks_out_to_its_enemy:
    player: {hp: 50, reach: ranged, deck: [hit]}
    lineup: [{id: squire, reach: 0.5}, dummy]
    steps: [skip, {expect: [squire.distance == 1.5, dummy.hp == 1000]}, skip, {expect: dummy.hp == 990}]

  a_healer_picks_whoever_misses_most:
    player: {hp: 1, max_hp: 50, deck: [hit]}
    lineup: [{id: dummy, hp: 5, max_hp: 8}, shaman, {id: dummy, hp: 990, max_hp: 1000}]
    steps: [skip, {expect: [dummy.hp == 5, dummy_2.hp == 994, player.hp == 1]}]

  an_outcast_is_everyones_enemy:
    player: {hp: 50, deck: [outcast]}
    lineup: [dummy, goblin]
    steps:
      - {play: outcast, target: dummy}
      - skip
      - skip
      - expect: [dummy.hp == 994, player.hp == 50, goblin.enemies == 2, goblin.allies == 0]

  the_dead_are_not_healed:
    player: {hp: 50, deck: [slow_mend]}
    lineup: [{id: squire, hp: 1, max_hp: 9, distance: 1}, {id: goblin, moves: {stab: {ticks: 2, effects: [{action: damage, value: 1, target: enemy}]}}}]
    steps:
      - {play: slow_mend, target: squire}
      - expect: [squire.alive == 0, squire.max_hp == 0, player.hp == 49]

  a_sweep_passes_over_props_and_allies:
    player: {hp: 50, deck: [sweep]}
    lineup: [crate, {id: squire, distance: 1}, dummy]
    steps: [play: sweep, {expect: [crate.hp == 10, squire.hp == 20, dummy.hp == 975]}]
