# What happens when two rules meet.
cards:
  drain_blow:
    ticks: 5
    effects:
      - {action: damage, value: 10, target: enemy}
      - {action: block, value: 7}
  insight: {ticks: 0, effects: [{action: draw, value: 3}]}
  hoard: {ticks: 0, exhaust: true, effects: [{action: draw, value: 20}]}
  horde: {ticks: 1, effects: [{action: summon, actor: dummy, value: 20}]}
  shove_then_hit:
    ticks: 1
    effects:
      - {action: push, value: 3, target: enemy}
      - {action: damage, value: 10, target: enemy}
      - {action: block, value: 2}
  ultimate: {ticks: 1, effects: [{action: damage, value: 999999, hits: 2, target: enemy}]}
  bastion:
    ticks: 1
    effects:
      - {action: block, value: 999999}
      - {action: block, value: self.hp * 999999, duration: 3}
      - {action: apply, status: might, value: 999999}
      - {action: apply, status: might, value: 999999}

statuses:
  shockwave: {triggers: [{when: clash, effects: [{action: daze, value: 2, target: all_enemies}]}]}
  ambush: {triggers: [{when: fight_start, effects: [{action: break_poise, target: all_enemies}]}]}
  barbs: {triggers: [{when: damaged, effects: [{action: damage, value: 1, target: enemy}]}]}
  bomb: {triggers: [{when: death, effects: [{action: lose_hp, value: 100, target: enemy}]}]}
  two_faced:
    triggers:
      - when: damaged
        condition: self.hp * 2 <= self.max_hp
        effects: [{action: set_state, state: rage}]

enemies:
  warlord:
    hp: 40
    poise: 1
    statuses: {two_faced: 1}
    moves:
      cut: {ticks: 10, effects: [{action: damage, value: 6, target: enemy}]}
      hack: {ticks: 3, effects: [{action: damage, value: 2, target: enemy}]}
    states:
      calm: {sequence: [cut, cut]}
      rage: {sequence: [hack], on_enter: [{action: shield}], next: calm}

scenarios:
  every_clash_takes_its_poise_before_any_trigger:
    player: {hp: 50, statuses: {shockwave: 1}, deck: [sweep]}
    lineup: [knight, knight]
    steps:
      - play: sweep
      - expect: [clashes == 2, knight.poise == 1, knight_2.poise == 1]

  the_target_dies_during_the_wind_up:
    player: {hp: 50, deck: [drain_blow]}
    lineup: [squire, {id: dummy, hp: 5}, dummy]
    steps:
      - {play: drain_blow, target: dummy}
      - expect: [dummy.alive == 0, dummy_2.hp == 1000, player.block == 7, hand == 1]

  the_attacker_dies_between_hits:
    player: {hp: 6, deck: [flurry]}
    lineup: [{id: dummy, statuses: {spines: 3}}]
    steps:
      - play: flurry
      - expect: [lost == 1, dummy.hp == 992]

  both_sides_die_in_one_action_and_the_player_loses:
    player: {hp: 50, deck: [hit]}
    lineup: [{id: dummy, hp: 10, statuses: {bomb: 1}}]
    steps:
      - play: hit
      - expect: [lost == 1, won == 0, dummy.alive == 0]

  an_instant_staggers_at_tick_0:
    player: {hp: 50, deck: [trip]}
    lineup: [goblin]
    steps:
      - play: trip
      - expect: [tick == 0, goblin.staggered == 1, goblin.ticks_left == 10, goblin.turn == 1]
      - skip
      - skip
      - expect: [player.hp == 50, goblin.turn == 2, goblin.poise == 1, goblin.ticks_left == 10]

  a_stagger_before_the_first_turn_only_postpones_it:
    player: {hp: 50, deck: [hit], statuses: {ambush: 1}}
    lineup: [goblin]
    steps:
      - expect: [goblin.staggered == 1, goblin.turn == 0]
      - skip
      - skip
      - expect: [goblin.turn == 1, goblin.ticks_left == 10]

  a_stagger_runs_on_across_a_change_of_phase:
    player: {hp: 50, deck: [blow]}
    lineup: [{id: warlord, hp: 25, max_hp: 40}]
    steps:
      - play: blow
      - expect: [warlord.state.rage == 1, warlord.shields == 1, warlord.ticks_left == 20]
      - skip
      - skip
      - skip
      - skip
      - expect: [warlord.staggered == 0, warlord.state.rage == 1, warlord.ticks_left == 3]
      - expect: [warlord.shields == 1, player.hp == 50]

  a_boss_changes_phase_mid_turn:
    player: {hp: 50, deck: [hit]}
    lineup: [warlord]
    steps:
      - play: hit
      - expect: [warlord.state.calm == 1, warlord.ticks_left == 9]
      - play: hit
      - expect: [warlord.state.rage == 1, warlord.ticks_left == 3, warlord.turn == 2]

  drawing_with_both_piles_empty_draws_nothing:
    player: {hp: 50, deck: [insight, hit]}
    lineup: [dummy]
    steps:
      - play: insight
      - expect: [hand == 1, draw_pile == 0, discard_pile == 1]

  a_draw_into_a_full_hand_does_not_happen:
    shuffle: false
    player: {hp: 50, deck: [hoard, hit, hit, hit, hit, hit, hit, hit, hit, hit, hit, hit, hit]}
    lineup: [dummy]
    steps:
      - play: hoard
      - expect: [hand == 10, draw_pile == 2, exhaust_pile == 1]

  two_triggers_that_feed_each_other_stop_at_the_limit:
    player: {hp: 1000, deck: [hit], statuses: {barbs: 1}}
    lineup: [{id: dummy, statuses: {barbs: 1}}]
    steps:
      - play: hit
      - expect: [player.hp == 750, dummy.hp == 740]
      - play: hit
      - expect: [player.hp == 500]

  a_full_battlefield_takes_no_more:
    player: {hp: 50, deck: [horde, hit]}
    lineup: [{id: goblin, hp: 10}, crate, knight]
    steps:
      - play: horde
      - expect: [player.minions == 4, dummy_4.alive == 1, dummy_5.alive == 0]
      - {play: hit, target: goblin}
      - play: horde
      - expect: [player.minions == 5, dummy_5.alive == 1, goblin.alive == 0]
      - {refuse: hit, target: goblin}

  a_target_pushed_out_of_reach_is_missed_by_the_rest:
    player: {hp: 50, deck: [shove_then_hit]}
    lineup: [dummy, dummy]
    steps:
      - play: shove_then_hit
      - expect: [dummy.hp == 1000, dummy.distance == 5, player.block == 2]

  numbers_stop_at_the_cap:
    player: {hp: 999999, deck: [bastion, ultimate]}
    lineup: [{id: dummy, hp: 999999, body: crystal}]
    steps:
      - play: bastion
      - expect: [player.block == 999999, player.status.might == 999999, player.strength == 100]
      - play: ultimate
      - expect: [won == 1]
