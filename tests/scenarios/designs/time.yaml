# Mechanics of games about time, each written the plain way and proved by a scenario.
statuses:
  sore_loser: {name: Sore Loser, triggers: [{when: clash_lost, effects: [{action: block, value: event.amount}]}]}
  overwatch:
    name: Overwatch
    triggers: [{when: action_begun, of: enemies, only: {type: attack}, spend: 1, effects: [{action: damage, value: 6, target: enemy}]}]

cards:
  # Guards from the moment that it is begun.
  shield_rush: {name: Shield Rush, ticks: 12, on_start: [{action: block, value: 8}], effects: [{action: damage, value: 9, target: enemy}]}
  # Hurts all the while that it is held.
  sunbeam:
    name: Sunbeam
    ticks: 9
    during: {every: 2, effects: [{action: damage, value: 2, target: enemy}]}
    effects: [{action: damage, value: 5, target: enemy}]
  # Lands early, and leaves you open.
  overswing: {name: Overswing, ticks: 2, recovery: 9, effects: [{action: damage, value: 14, target: enemy}]}
  # Goes off later, whatever you do meanwhile.
  slow_fuse: {name: Slow Fuse, ticks: 1, effects: [{after: 10, effects: [{action: damage, value: 20, target: enemy}]}]}
  # As strong as you make it slow.
  draw_the_bow: {name: Draw the Bow, ticks: {min: 3, max: 12}, effects: [{action: damage, value: card.ticks * 2, target: enemy}]}
  # The enemy's move lands exactly 4 ticks from now.
  appointment: {name: Appointment, ticks: 1, effects: [{action: set_ticks, value: 4, target: enemy}]}
  # Two enemies trade the time that they have left.
  trade_places:
    name: Trade Places
    ticks: 0
    effects:
      - {let: {first: target.ticks_left}}
      - target: asked_enemy
        effects: [{let: {second: target.ticks_left}}, {action: set_ticks, value: var.first, target: enemy}]
      - {action: set_ticks, value: var.second, target: enemy}
  # Grows while it is held, and starts again once played.
  vintage:
    name: Vintage
    ticks: 1
    retain: true
    counters: {age: 0}
    triggers: [{when: interval, every: 3, effects: [{action: add_counter, counter: age, value: 2}]}]
    effects: [{action: damage, value: 4 + card.counter.age, target: enemy}, {action: set_counter, counter: age, value: 0}]
  # Plays itself after 6 ticks in the hand.
  wind_up_toy:
    name: Wind-up Toy
    ticks: 4
    triggers: [{when: interval, every: 6, effects: [{action: play_card, pick: this, target: enemy}]}]
    effects: [{action: damage, value: 7, target: enemy}]
  # Stops an enemy's clock, past the limit on delays.
  hoarfrost: {name: Hoarfrost, ticks: 1, effects: [{action: freeze, value: 14, target: enemy}]}
  # Rolls a die as it begins, which is both its damage and its power.
  loaded_die:
    name: Loaded Die
    ticks: 10
    on_start: [{let: {die: roll(9..14)}}]
    effects: [{action: damage, value: var.die, target: enemy}]
  # Draws an attack that was meant for a companion.
  step_in: {name: Step In, ticks: 1, reach: ranged, effects: [{action: redirect, onto: self, target: enemy}]}
  # Twice as strong on every fourth tick.
  downbeat:
    name: Downbeat
    ticks: 2
    effects:
      - condition: tick mod 4 == 0
        effects: [{action: damage, value: 10, target: enemy}]
        else: [{action: damage, value: 5, target: enemy}]
  # Undoes the harm of the last 10 ticks.
  turn_back: {name: Turn Back, ticks: 1, effects: [{action: heal, value: total.hp_lost.within.10}]}

enemies:
  # Cuts off the card that the player has under way.
  heckler:
    name: Heckler
    hp: 30
    moves: {jeer: {ticks: 3, effects: [{action: interrupt, target: enemy}]}}
    states: {rude: {sequence: [jeer]}}

companions:
  page:
    name: Page
    hp: 30
    distance: 1
    moves: {cower: {ticks: 200, effects: []}}
    states: {afraid: {sequence: [cower]}}

scenarios:
  heckler_cuts_off_a_slow_card:
    player: {hp: 50, deck: [hew, poke]}
    lineup: [heckler]
    steps: [{play: hew}, {expect: [tick == 3, heckler.hp == 30, hand == 2]}, {play: poke}, {expect: heckler.hp == 27}]
  shield_rush_guards_its_own_wind_up:
    player: {hp: 50, deck: [shield_rush]}
    lineup: [brute]
    steps: [{play: shield_rush}, {expect: [player.hp == 46, brute.hp == 91]}]
  sunbeam_pulses_until_it_lands_or_is_cut_off:
    player: {hp: 50, deck: [sunbeam]}
    lineup: [post, {id: heckler, hp: 2}]
    steps: [{play: sunbeam, target: post}, {expect: post.hp == 498}, {play: sunbeam, target: heckler}, {play: sunbeam}, {expect: post.hp == 485}]
  overswing_lands_before_the_blow_that_it_cannot_avoid:
    player: {hp: 50, deck: [overswing]}
    lineup: [{id: gnat, hp: 14}, brute]
    steps: [{play: overswing, target: gnat}, {expect: [tick == 11, gnat.alive == 0, player.hp == 38]}]
  slow_fuses_burn_apart:
    player: {hp: 50, deck: [slow_fuse, linger, pause]}
    lineup: [post, post]
    steps:
      - {play: slow_fuse, target: post_2}
      - {play: slow_fuse, target: post}
      - play: linger
      - expect: [post_2.hp == 480, post.hp == 500]
      - play: pause
      - expect: post.hp == 480
  draw_the_bow_is_timed_for_a_clash:
    player: {hp: 50, deck: [draw_the_bow]}
    lineup: [brute]
    steps: [{refuse: draw_the_bow, ticks: 2}, {play: draw_the_bow, ticks: 10}, {expect: [clashes == 1, brute.hp == 80]}]
  appointment_moves_an_action_either_way:
    player: {hp: 50, deck: [appointment]}
    lineup: [post, gnat]
    steps: [{play: appointment, target: gnat}, {expect: gnat.ticks_left == 4}, {play: appointment, target: post}, {expect: post.ticks_left == 4}]
  trade_places_swaps_two_timers:
    player: {hp: 50, deck: [trade_places]}
    lineup: [brute, gnat, post]
    steps: [{play: trade_places, target: gnat}, {answer: post}, {expect: [gnat.ticks_left == 200, post.ticks_left == 3, brute.ticks_left == 10]}]
  vintage_ripens_in_the_hand:
    player: {hp: 50, deck: [vintage, linger]}
    lineup: [post]
    steps: [{play: linger}, {play: vintage}, {expect: post.hp == 490}, {play: vintage}, {expect: post.hp == 486}]
  wind_up_toy_goes_off_by_itself:
    player: {hp: 50, deck: [wind_up_toy, hew]}
    lineup: [post]
    steps: [{play: hew}, {expect: post.hp == 490}, {play: hew}, {expect: [post.hp == 473, hand == 1]}]
  hoarfrost_stops_a_clock:
    player: {hp: 50, deck: [hoarfrost, linger]}
    lineup: [brute]
    steps: [{play: hoarfrost}, {play: linger}, {play: linger}, {expect: [player.hp == 50, brute.ticks_left == 5]}]
  # An effect for losing a Clash.
  sore_loser_blocks_what_power_was_lacking:
    player: {hp: 50, statuses: {sore_loser: 1}, deck: [poke, linger]}
    lineup: [brute]
    steps: [{play: linger}, {play: poke}, {expect: [clashes == 0, player.hp == 47]}]
  loaded_die_clashes_just_when_it_rolls_enough:
    player: {hp: 50, deck: [loaded_die]}
    lineup: [brute]
    steps:
      - play: loaded_die
      - expect: [brute.hp >= 86, brute.hp <= 91, {any: [clashes == 1, brute.hp > 88]}, {any: [clashes == 0, brute.hp <= 88]}]
  step_in_takes_a_companions_blow:
    player: {hp: 50, deck: [step_in, linger]}
    lineup: [page, brute]
    steps: [{play: step_in}, {play: linger}, {expect: [player.hp == 38, page.hp == 30]}, skip, skip, {expect: [player.hp == 38, page.hp == 18]}]
  downbeat_keeps_time:
    player: {hp: 50, deck: [downbeat]}
    lineup: [post]
    steps: [{play: downbeat}, {expect: post.hp == 495}, {play: downbeat}, {expect: post.hp == 485}]
  turn_back_heals_only_recent_harm:
    player: {hp: 50, deck: [turn_back, nick, linger]}
    lineup: [brute]
    steps: [{play: nick}, {play: linger}, {play: nick}, {play: turn_back}, {expect: player.hp == 48}]
  # A reaction to an enemy's beginning a move.
  overwatch_shoots_as_an_attack_begins:
    player: {hp: 50, statuses: {overwatch: 2}, deck: [linger]}
    lineup: [post, gnat]
    steps: [{expect: gnat.hp == 14}, {play: linger}, {expect: [gnat.hp == 8, post.hp == 500]}]
