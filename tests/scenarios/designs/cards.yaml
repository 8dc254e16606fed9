# Well-known card mechanics, each written the plain way and proved by a scenario.
statuses:
  tunnel_vision: {name: Tunnel Vision, kind: debuff, duration: 5, max_stacks: 1, triggers: [{before: draw, cancel: true}]}
  sapped: {name: Sapped, below_zero: true, modifiers: {strength: -1}}
  scar_tissue:
    name: Scar Tissue
    triggers: [{when: hp_lost, condition: event.by_card == 1, effects: [{action: apply, status: brawn, value: stacks}]}]
  rampart: {name: Rampart, max_stacks: 1, triggers: [{before: block_expires, cancel: true}]}
  burning_bridges:
    name: Burning Bridges
    max_stacks: 1
    modifiers: {ticks: -99}
    only: {type: skill}
    triggers: [{when: card_played, only: {type: skill}, effects: [{action: exhaust, pick: event}]}]
  encore:
    name: Encore
    triggers: [{when: card_played, only: {type: attack}, spend: 1, effects: [{action: play_card, pick: event, target: enemy}]}]
  avalanche:
    name: Avalanche
    triggers: [{when: block_gained, effects: [{action: damage, value: stacks, target: random_enemy}]}]

cards:
  # Playable only with nothing but attacks in the hand.
  single_mind: {name: Single Mind, ticks: 1, requires: hand == hand.type.attack, effects: [{action: damage, value: 14, target: enemy}]}
  # Plays the top card of the draw pile, and exhausts it.
  blind_faith:
    name: Blind Faith
    ticks: 2
    effects: [{action: play_card, from: draw, pick: top, target: random_enemy}, {action: exhaust, pick: same}]
  # Hits, and puts a discarded card of your choice on top of the draw pile.
  jog_the_memory:
    name: Jog the Memory
    ticks: 2
    effects: [{action: damage, value: 9, target: enemy}, {action: move_card, from: discard, pick: asked, pile: draw_top}]
  # Stronger for every card of a family, wherever it is.
  armoury:
    name: Armoury
    ticks: 2
    tags: [blade]
    effects: [{action: damage, value: 6 + 2 * all_cards.tag.blade, target: enemy}]
  # Each of three hits picks its own random enemy.
  ricochet: {name: Ricochet, ticks: 2, effects: [{repeat: 3, effects: [{action: damage, value: 3, target: random_enemy}]}]}
  # Draws, then puts back any card, even the one drawn.
  rethink:
    name: Rethink
    ticks: 0
    exhaust: true
    effects: [{action: draw}, {action: move_card, pick: asked, pile: draw_top}]
  # Draws three, and then nothing for a while.
  fixate: {name: Fixate, ticks: 0, effects: [{action: draw, value: 3}, {action: apply, status: tunnel_vision}]}
  # Cheaper for each time that you have lost health in this fight.
  grudge: {name: Grudge, ticks: 12 - 3 * count.hp_lost, effects: [{action: damage, value: 18, target: enemy}]}
  # An attack that is lost if it is still held at a Skip.
  brief_fury: {name: Brief Fury, ticks: 6, fleeting: true, effects: [{action: damage, value: 20, target: enemy}]}
  # Takes strength, even from an enemy that has none.
  hamstring: {name: Hamstring, ticks: 1, exhaust: true, effects: [{action: apply, status: sapped, value: 5, target: enemy}]}
  # Copies an attack or a power in the hand.
  twin: {name: Twin, ticks: 0, effects: [{action: copy_card, pick: chosen, only: {any: [{type: attack}, {type: power}]}}]}
  # Block that is lost if it is still held at a Skip.
  mist_coat: {name: Mist Coat, ticks: 2, fleeting: true, effects: [{action: block, value: 10}]}
  # Makes a random attack, free the first time.
  conjure_arms:
    name: Conjure Arms
    ticks: 1
    exhaust: true
    effects:
      - {action: create_card, from: pool, only: {type: attack}}
      - {action: set_cost, value: 0, pick: same, lasts: until_played}
  # Each copy grows whenever it is played.
  snowball:
    name: Snowball
    ticks: 1
    counters: {size: 0}
    effects: [{action: damage, value: 8 + card.counter.size, target: enemy}, {action: add_counter, counter: size, value: 5}]
  # A free hit that shuffles fleeting clutter into the draw pile.
  headlong:
    name: Headlong
    ticks: 0
    effects: [{action: damage, value: 7, target: enemy}, {action: create_card, card: dizziness, pile: draw}]
  dizziness: {name: Dizziness, type: wound, unplayable: true, fleeting: true}
  # Strength whenever a card costs you health.
  harden: {name: Harden, type: power, ticks: 1, exhaust: true, effects: [{action: apply, status: scar_tissue}]}
  # Exhausts all but attacks, and blocks once for each.
  shed_weight:
    name: Shed Weight
    ticks: 1
    effects:
      - {action: exhaust, pick: all, only: {not: {type: attack}}, as: shed}
      - {action: block, value: 5, repeat: var.shed}
  # Gives time back if it is exhausted.
  last_watch:
    name: Last Watch
    ticks: 2
    effects: [{action: block, value: 5}]
    triggers: [{when: exhausted, effects: [{action: delay, value: 4, target: all_enemies}]}]
  # Exhausts all but attacks, and hits.
  clean_cut:
    name: Clean Cut
    ticks: 3
    effects: [{action: exhaust, pick: all, only: {not: {type: attack}}}, {action: damage, value: 16, target: enemy}]
  # Strength if the chosen enemy means to attack.
  read_intent:
    name: Read Intent
    ticks: 1
    effects: [{target: enemy, condition: target.attacking == 1, effects: [{action: apply, status: brawn, value: 3}]}]
  # Hits everyone once for each 3 ticks that you choose to spend.
  gyre: {name: Gyre, ticks: {min: 3, max: 15}, effects: [{action: damage, value: 5, hits: card.ticks div 3, target: all_enemies}]}
  # Block no longer runs out.
  dig_in: {name: Dig In, type: power, ticks: 1, exhaust: true, effects: [{action: apply, status: rampart}]}
  # Skills cost next to nothing, and exhaust.
  burn_bridges: {name: Burn Bridges, type: power, ticks: 1, exhaust: true, effects: [{action: apply, status: burning_bridges}]}
  # The next attack is played twice.
  once_more: {name: Once More, ticks: 1, effects: [{action: apply, status: encore}]}
  # Brings back an exhausted card, but not one of its own kind.
  unearth:
    name: Unearth
    ticks: 1
    exhaust: true
    effects: [{action: move_card, from: exhaust, pick: asked, only: {not: {card: unearth}}}]
  # Killing anything but a minion raises maximum health.
  devour:
    name: Devour
    ticks: 1
    exhaust: true
    effects:
      - {let: {minion: target.summoned}}
      - {action: damage, value: 10, target: enemy}
      - {condition: [killed > 0, var.minion == 0], run: {action: gain_max_hp, value: 3}}
  # Hits everyone, and leaves a card that hurts if it is held at a Skip.
  wildfire:
    name: Wildfire
    ticks: 1
    effects: [{action: damage, value: 21, target: all_enemies}, {action: create_card, card: blister, pile: discard}]
  blister:
    name: Blister
    type: wound
    unplayable: true
    triggers: [{before: skip_discard, effects: [{action: lose_hp, value: 2}]}]
  # Every gain of block hurts a random enemy.
  loose_rocks: {name: Loose Rocks, type: power, ticks: 1, exhaust: true, effects: [{action: apply, status: avalanche, value: 5}]}

enemies:
  hive:
    name: Hive
    hp: 10
    moves: {hum: {ticks: 200, effects: []}}
    states: {swarming: {sequence: [hum], on_enter: [{action: summon, actor: gnat, hp: 5}]}}

scenarios:
  single_mind_needs_a_hand_of_attacks:
    player: {hp: 50, deck: [single_mind, poke, dig_in]}
    lineup: [post]
    steps: [{refuse: single_mind}, {play: dig_in}, {play: single_mind}, {expect: post.hp == 486}]
  blind_faith_plays_and_exhausts_the_top_card:
    shuffle: false
    player: {hp: 50, deck: [blind_faith, pause, pause, pause, pause, hew, pause]}
    lineup: [post]
    steps: [{play: blind_faith}, {expect: [tick == 2, post.hp == 490, exhaust_pile.card.hew == 1, discard_pile == 1]}]
  jog_the_memory_sets_the_next_draw:
    shuffle: false
    player: {hp: 50, deck: [jog_the_memory, hew, poke, pause, pause, pause, pause, pause]}
    lineup: [post]
    steps: [{play: hew}, {play: poke}, {play: jog_the_memory}, {answer: [hew]}, {expect: [post.hp == 478, hand.card.hew == 1, discard_pile.card.poke == 1]}]
  armoury_counts_every_pile_and_itself:
    shuffle: false
    player: {hp: 50, deck: [armoury, hew, hew, pause, pause, pause, hew]}
    lineup: [post]
    steps: [{play: hew}, {play: armoury}, {expect: post.hp == 476}]
  ricochet_picks_anew_for_each_hit:
    player: {hp: 50, deck: [ricochet]}
    lineup: [{id: post, hp: 3}, {id: post, hp: 3}, {id: post, hp: 3}]
    steps: [{play: ricochet}, {expect: won == 1}]
  rethink_can_put_back_what_it_drew:
    shuffle: false
    player: {hp: 50, deck: [rethink, pause, pause, pause, pause, hew, poke]}
    lineup: [post]
    steps: [{play: rethink}, {answer: [hew]}, {expect: [hand == 4, hand.card.hew == 0]}, {play: pause}, {expect: hand.card.hew == 1}]
  fixate_stops_draws_for_a_while:
    shuffle: false
    player: {hp: 50, deck: [fixate, peek, linger, pause, pause, pause, pause, pause, pause, pause]}
    lineup: [post]
    steps: [{play: fixate}, {expect: hand == 7}, {play: peek}, {expect: hand == 6}, {play: linger}, {expect: hand == 6}]
  grudge_quickens_with_each_wound:
    player: {hp: 50, deck: [grudge, nick]}
    lineup: [post]
    steps: [{play: nick}, {play: nick}, {play: grudge}, {expect: [tick == 8, post.hp == 482]}]
  brief_fury_stays_if_played_and_goes_if_held:
    player: {hp: 50, deck: [brief_fury, pause]}
    lineup: [post]
    steps: [{play: brief_fury}, {expect: [post.hp == 480, exhaust_pile == 0]}, skip, {expect: [exhaust_pile.card.brief_fury == 1, hand == 1]}]
  hamstring_goes_below_no_strength:
    player: {hp: 50, deck: [hamstring, linger]}
    lineup: [brute]
    steps: [{play: hamstring}, {play: linger}, {expect: player.hp == 44}]
  twin_copies_an_attack_as_it_now_is:
    player: {hp: 50, deck: [twin, snowball, pause]}
    lineup: [post]
    steps:
      - {refuse: twin, choose: pause}
      - play: snowball
      - {play: twin, choose: snowball}
      - {play: snowball, copy: 2}
      - expect: [all_cards.card.snowball == 2, post.hp == 479]
  mist_coat_fades_at_a_skip:
    player: {hp: 50, deck: [mist_coat]}
    lineup: [post]
    steps: [{play: mist_coat}, skip, {expect: [player.block == 10, exhaust_pile == 1, hand == 0]}]
  conjure_arms_makes_an_attack_that_is_free_once:
    player: {hp: 50, deck: [conjure_arms], pool: [hew, duck, linger]}
    lineup: [post]
    steps: [{play: conjure_arms}, {play: hew}, {expect: [tick == 1, post.hp == 490]}, skip, {play: hew}, {expect: tick == 10}]
  snowball_grows_copy_by_copy:
    player: {hp: 50, deck: [snowball, snowball]}
    lineup: [post]
    steps: [{play: snowball}, {play: snowball}, {expect: post.hp == 484}, {play: snowball}, {expect: post.hp == 471}]
  headlong_leaves_clutter_that_fades:
    player: {hp: 50, deck: [headlong]}
    lineup: [post]
    steps: [{play: headlong}, {expect: [post.hp == 493, draw_pile.card.dizziness == 1]}, skip, skip, {expect: exhaust_pile.card.dizziness == 1}]
  harden_hears_cards_and_not_enemies:
    player: {hp: 50, deck: [harden, nick, linger]}
    lineup: [brute]
    steps: [{play: harden}, {play: nick}, {play: linger}, {expect: [player.hp == 36, player.strength == 1]}]
  shed_weight_blocks_once_for_each_card:
    player: {hp: 50, statuses: {avalanche: 1}, deck: [shed_weight, poke, pause, bruise]}
    lineup: [post]
    steps: [{play: shed_weight}, {expect: [player.block == 10, exhaust_pile == 2, post.hp == 498, hand.card.poke == 1]}]
  last_watch_pays_only_when_exhausted:
    player: {hp: 50, deck: [last_watch, torch]}
    lineup: [brute]
    steps: [{play: last_watch}, {expect: brute.ticks_left == 8}, {play: torch}, {expect: brute.ticks_left == 12}]
  clean_cut_keeps_only_attacks:
    player: {hp: 50, deck: [clean_cut, poke, pause, jinx]}
    lineup: [post]
    steps: [{play: clean_cut}, {expect: [post.hp == 484, exhaust_pile == 2, hand.card.poke == 1]}]
  read_intent_needs_an_attacker:
    player: {hp: 50, deck: [read_intent]}
    lineup: [post, brute]
    steps: [{play: read_intent, target: post}, {expect: player.strength == 0}, {play: read_intent, target: brute}, {expect: [player.strength == 3, brute.strength == 0]}]
  gyre_hits_for_the_time_chosen:
    player: {hp: 50, deck: [gyre]}
    lineup: [post, post]
    steps: [{play: gyre, ticks: 10}, {expect: [tick == 10, post.hp == 485, post_2.hp == 485]}]
  dig_in_keeps_block:
    player: {hp: 50, deck: [dig_in, duck, linger]}
    lineup: [post]
    steps: [{play: duck}, {play: dig_in}, {play: linger}, {play: linger}, {play: linger}, {play: linger}, {expect: player.block == 5}]
  burn_bridges_quickens_and_exhausts_skills:
    player: {hp: 50, deck: [burn_bridges, linger, hew]}
    lineup: [post]
    steps: [{play: burn_bridges}, {play: linger}, {play: hew}, {expect: [tick == 6, exhaust_pile.card.linger == 1, hand.card.hew == 1]}]
  once_more_repeats_one_attack:
    player: {hp: 50, deck: [once_more, hew, pause]}
    lineup: [post, post]
    steps: [{play: once_more}, {play: pause}, {play: hew, target: post_2}, {expect: [post_2.hp == 480, all_cards == 3]}, {play: hew}, {expect: post.hp == 490}]
  unearth_brings_back_the_card_asked_for:
    player: {hp: 50, deck: [unearth, unearth, hamstring, dig_in]}
    lineup: [post]
    steps:
      - play: unearth
      - play: hamstring
      - {play: unearth}
      - expect: [asking == 0, hand.card.hamstring == 1, exhaust_pile.card.unearth == 2]
  devour_feeds_on_all_but_minions:
    player: {hp: 50, deck: [devour, devour, devour]}
    lineup: [hive, post]
    steps:
      - {play: devour, target: gnat}
      - {play: devour, target: post}
      - expect: [gnat.alive == 0, player.max_hp == 50]
      - {play: devour, target: hive}
      - expect: [player.max_hp == 53, player.hp == 53]
  wildfire_leaves_a_blister:
    shuffle: false
    player: {hp: 50, deck: [wildfire, pause, pause, pause, pause, pause]}
    lineup: [post, post]
    steps: [{play: wildfire}, {expect: [post.hp == 479, post_2.hp == 479, discard_pile.card.blister == 1]}]
  a_blister_hurts_only_at_a_skip:
    player: {hp: 50, deck: [blister, linger]}
    lineup: [post]
    steps: [{play: linger}, {expect: player.hp == 50}, skip, {expect: player.hp == 48}]
  loose_rocks_hurts_on_each_gain_of_block:
    player: {hp: 50, deck: [loose_rocks, duck]}
    lineup: [post]
    steps: [{play: loose_rocks}, {play: duck}, {play: duck}, {expect: post.hp == 490}]
