# Delay, haste, poise, daze and the turns of enemies.
cards:
  stall: {ticks: 0, effects: [{action: delay, value: 7, target: enemy}]}
  late_stall: {ticks: 10, effects: [{action: delay, value: 2, target: enemy}]}
  rush: {ticks: 0, effects: [{action: hasten, value: 50, target: enemy}]}
  late_rush: {ticks: 10, effects: [{action: hasten, value: 5, target: enemy}]}
  stun: {ticks: 0, effects: [{action: daze, value: 5, target: enemy}]}
  late_trip: {ticks: 10, effects: [{action: break_poise, value: 9, target: enemy}]}
  feint: {ticks: 10, power: 30, effects: [{action: damage, value: 1, target: enemy}]}
  gamble: {ticks: 10, effects: [{action: damage, value: 50, chance: 100%, target: enemy}]}
  wild: {ticks: 10, effects: [{action: damage, value: 20, target: random_enemy}]}
  smooth: {ticks: 10, clashable: false, effects: [{action: damage, value: 10, target: enemy}]}
  twin: {ticks: 10, effects: [{action: damage, value: 3, hits: 2, target: enemy}]}
  riposte:
    ticks: 10
    effects:
      - {action: damage, value: 6, target: all_enemies}
      - {action: block, value: clashed * 4}

statuses:
  quick: {modifiers: {ticks: -4}}
  brave: {modifiers: {morale: 9}}

enemies:
  warden:
    hp: 100
    speed: 9
    moves: {hold: {ticks: 2, effects: [{action: delay, value: 1, target: enemy}]}}
    states: {guard: {sequence: [hold]}}
  sentinel:
    extends: warden
    moves: {hold: {ticks: 10, effects: [{action: delay, value: 3, target: enemy}]}}
  counter:
    hp: 100
    moves: {tap: {ticks: 5, effects: [{action: apply, status: mark}]}}
    transitions: [{condition: self.hp < 100, state: hurt, once: true}]
    states:
      first: {sequence: [tap], next: [{condition: self.turn == 2, state: second}]}
      second: {sequence: [tap]}
      hurt: {sequence: [tap], on_enter: [{action: shield, value: 2}], next: second}

scenarios:
  one_action_can_be_delayed_only_so_far:
    player: {hp: 50, deck: [stall, stall, stall]}
    lineup: [goblin]
    steps:
      - play: stall
      - play: stall
      - play: stall
      - expect: goblin.ticks_left == 20

  a_delay_catches_a_move_due_later_in_the_same_tick:
    player: {hp: 50, deck: [late_stall]}
    lineup: [goblin]
    steps:
      - play: late_stall
      - expect: [player.hp == 50, goblin.ticks_left == 2]

  skip_can_be_delayed_but_ignores_the_ticks_modifier:
    player: {hp: 50, deck: [hit], statuses: {quick: 1}}
    lineup: [warden]
    steps:
      - skip
      - expect: tick == 9

  the_ticks_modifier_stops_at_1:
    player: {hp: 50, deck: [blow], statuses: {quick: 5}}
    lineup: [{id: goblin, statuses: {quick: 1}}]
    steps:
      - play: blow
      - expect: [tick == 1, goblin.ticks_left == 5]

  haste_stops_at_the_next_tick:
    player: {hp: 50, deck: [rush]}
    lineup: [goblin]
    steps:
      - play: rush
      - expect: goblin.ticks_left == 1

  haste_leaves_a_move_due_in_this_tick_alone:
    player: {hp: 50, deck: [late_rush]}
    lineup: [goblin]
    steps:
      - play: late_rush
      - expect: [player.hp == 44, goblin.ticks_left == 10]

  a_card_that_clashed_cannot_be_delayed:
    player: {hp: 50, deck: [blow]}
    lineup: [goblin, sentinel]
    steps:
      - {play: blow, target: goblin}
      - expect: [tick == 10, goblin.hp == 30]
      - {play: blow, target: goblin}
      - expect: tick == 23

  the_staggered_cannot_be_moved_on_the_clock:
    player: {hp: 50, deck: [trip, stall, rush, stun]}
    lineup: [{id: goblin, stagger_ticks: 3}]
    steps:
      - play: trip
      - play: stall
      - play: rush
      - play: stun
      - expect: goblin.ticks_left == 3

  a_daze_leaves_poise_alone:
    player: {hp: 50, deck: [trip, stun]}
    lineup: [knight]
    steps:
      - play: trip
      - play: stun
      - expect: [knight.staggered == 1, knight.poise == 1, knight.ticks_left == 5]
      - skip
      - expect: [knight.staggered == 0, knight.poise == 1, knight.turn == 2]

  the_first_move_after_a_stagger_shrugs_off_all_but_a_clash:
    player: {hp: 50, deck: [stun, late_trip, trip]}
    lineup: [goblin]
    steps:
      - play: stun
      - skip
      - play: stun
      - play: trip
      - play: late_trip
      - expect: [tick == 15, player.hp == 44, goblin.poise == 1]
      - skip
      - play: trip
      - expect: goblin.staggered == 1

  a_clash_stops_the_first_move_after_a_stagger:
    player: {hp: 50, deck: [stun, blow]}
    lineup: [goblin]
    steps:
      - play: stun
      - skip
      - play: blow
      - expect: [player.hp == 50, goblin.staggered == 1]

  a_written_power_replaces_the_sum:
    player: {hp: 50, deck: [feint]}
    lineup: [{id: goblin, strength: 40}]
    steps:
      - play: feint
      - expect: clashes == 1

  chance_random_aim_and_unclashable_cards_do_not_clash:
    player: {hp: 50, deck: [gamble, wild, smooth]}
    lineup: [{id: goblin, hp: 500}]
    steps:
      - play: gamble
      - play: wild
      - play: smooth
      - expect: [clashes == 0, player.hp == 32, goblin.hp == 420]

  each_hit_is_floored_before_power_is_added_up:
    player: {hp: 50, strength: 3, deck: [twin]}
    lineup: [{id: goblin, strength: 2}, goblin]
    steps:
      - {play: twin, target: goblin}
      - expect: clashes == 0
      - {play: twin, target: goblin_2}
      - expect: clashes == 1

  a_card_knows_how_many_it_clashed:
    player: {hp: 50, deck: [riposte]}
    lineup: [goblin, goblin, {id: goblin, distance: 3, reach: ranged}]
    steps:
      - play: riposte
      - expect: [clashes == 2, player.block == 2, player.hp == 50]

  a_turn_is_counted_after_its_transitions_are_read:
    player: {hp: 50, deck: [hit]}
    lineup: [counter]
    steps:
      - skip
      - expect: [counter.turn == 2, counter.state.first == 1]
      - skip
      - expect: [counter.turn == 3, counter.state.second == 1]

  a_transition_for_every_state_can_apply_once:
    player: {hp: 50, deck: [hit]}
    lineup: [counter]
    steps:
      - play: hit
      - skip
      - expect: [counter.state.hurt == 1, counter.shields == 2]
      - skip
      - skip
      - expect: [counter.state.second == 1, counter.shields == 2]

  top_morale_adds_speed_but_a_modifier_gives_no_morale:
    player: {hp: 50, deck: [hit]}
    lineup:
      - {id: goblin, morale: 1, statuses: {brave: 1}}
      - {id: goblin, statuses: {brave: 1}}
    steps:
      - expect: [goblin.speed == 7, goblin.morale == 10, goblin_2.speed == 5, goblin_2.morale == 0]
