# Well-known relic mechanics, each written the plain way and proved by a scenario.
statuses:
  honed:
    name: Honed
    max_stacks: 1
    modifiers: {damage_dealt: 100%}
    only: {type: attack}
    triggers: [{when: card_played, only: {type: attack}, spend: 1}]
  head_start:
    name: Head Start
    modifiers: {ticks: -3}
    max_stacks: 1
    hears_own_card: false
    triggers: [{when: card_played, spend: 1}]
  footwork: {name: Footwork, triggers: [{before: block_gained, condition: event.by_card == 1, set: event.amount + stacks}]}

relics:
  # Every third attack does double damage, counted from fight to fight.
  tally_stick:
    name: Tally Stick
    triggers:
      - {when: action_begun, only: {type: attack}, nth: 3, lasts: run, effects: [{action: apply, status: honed}]}
  # Every third attack makes the next card quicker.
  flywheel:
    name: Flywheel
    triggers: [{when: card_played, only: {type: attack}, nth: 3, lasts: run, effects: [{action: apply, status: head_start}]}]
  # Strength while at half health or less.
  cornered_rat: {name: Cornered Rat, while: self.hp * 2 <= self.max_hp, modifiers: {strength: 3}}
  # A hit that gets past block takes at least 5.
  hobnail: {name: Hobnail, triggers: [{before: hp_taken, condition: event.hit == 1, min: 5}]}
  # Elites start with a quarter of their health gone.
  giants_bane:
    name: Giant's Bane
    triggers:
      - when: fight_start
        reach: ranged
        effects: [{action: lose_hp, value: target.max_hp / 4, target: all_enemies, condition: target.rank.elite == 1}]
  # A card and some time whenever an enemy dies, by any means.
  carrion_bell:
    name: Carrion Bell
    triggers: [{when: any_death, of: enemies, effects: [{action: draw}, {action: apply, status: head_start}]}]
  # Three attacks in quick succession add to all later block.
  dancing_shoes:
    name: Dancing Shoes
    triggers:
      - when: card_played
        only: {type: attack}
        condition: count.card_played.type.attack.within.10 == 3
        effects: [{action: apply, status: footwork}]
  # A debuff on enemies bites harder.
  wedge: {name: Wedge, while: target.status.cracked > 0, modifiers: {damage_dealt: 17%}}
  # Every third shuffle gives time.
  water_clock: {name: Water Clock, triggers: [{when: shuffle, nth: 3, lasts: run, effects: [{action: delay, value: 4, target: all_enemies}]}]}
  # Curses can be played, at a price in health, and then exhaust.
  black_wick:
    name: Black Wick
    allows: {type: curse}
    triggers:
      - {when: card_played, only: {type: curse}, effects: [{action: lose_hp}, {action: exhaust, pick: event}]}
  # Each exhausted card is replaced by a random one.
  green_shoot: {name: Green Shoot, triggers: [{when: card_exhausted, effects: [{action: create_card, from: pool}]}]}
  # Only so much block runs out at a time.
  slow_leak: {name: Slow Leak, triggers: [{before: block_expires, max: 3}]}
  # Death is refused once, with half of your health back.
  spare_heart:
    name: Spare Heart
    triggers: [{before: death, cancel: true, limit: 1, lasts: run, effects: [{action: heal, value: self.max_hp / 2 - 1}]}]
  # A small hit that gets past block takes only 1.
  thick_hide: {name: Thick Hide, triggers: [{before: hp_lost, condition: [event.hit == 1, event.amount <= 5], max: 1}]}
  # Every loss of health is 1 less.
  lead_charm: {name: Lead Charm, triggers: [{before: hp_lost, set: event.amount - 1}]}
  # Block for each card that an effect discards.
  rag_bag: {name: Rag Bag, triggers: [{when: card_discarded, effects: [{action: block, value: 3}]}]}
  # A larger hand, of cards whose costs are rolled as they are drawn.
  kaleidoscope:
    name: Kaleidoscope
    modifiers: {hand_size: 2}
    triggers:
      - {when: fight_start, effects: [{action: set_cost, value: roll(2..4), pick: all}]}
      - {when: card_drawn, effects: [{action: set_cost, value: roll(2..4), pick: event}]}
  # Skip discards nothing.
  deep_pockets: {name: Deep Pockets, triggers: [{before: skip_discard, cancel: true}]}
  # Quicker cards, but only three in any 10 ticks.
  tight_collar:
    name: Tight Collar
    modifiers: {ticks: -1}
    forbids: {condition: count.card_played.within.10 >= 3}

scenarios:
  tally_stick_doubles_every_third_attack:
    player: {hp: 50, relics: [tally_stick], deck: [poke, pause]}
    lineup: [post]
    steps: [{play: poke}, {play: pause}, {play: poke}, {expect: post.hp == 494}, {play: poke}, {expect: post.hp == 488}, {play: poke}, {expect: post.hp == 485}]
  flywheel_quickens_the_card_after_the_third_attack:
    player: {hp: 50, relics: [flywheel], deck: [poke, linger]}
    lineup: [post]
    steps: [{play: poke}, {play: poke}, {play: poke}, {play: linger}, {expect: tick == 9}, {play: linger}, {expect: tick == 18}]
  cornered_rat_wakes_at_half_health:
    player: {hp: 26, max_hp: 50, relics: [cornered_rat], deck: [hew, nick]}
    lineup: [post]
    steps: [{play: hew}, {expect: post.hp == 490}, {play: nick}, {play: hew}, {expect: post.hp == 477}]
  hobnail_raises_what_gets_through:
    player: {hp: 50, relics: [hobnail], deck: [poke, hew]}
    lineup: [{id: post, states: {idle: {sequence: [stand], on_enter: [{action: block, value: 4}]}}}]
    steps: [{play: poke}, {expect: post.hp == 500}, {play: poke}, {expect: post.hp == 495}, {play: hew}, {expect: post.hp == 485}]
  giants_bane_wounds_only_elites:
    player: {hp: 50, relics: [giants_bane], deck: [pause]}
    lineup: [post, {id: post, rank: elite, distance: 9}]
    steps: [{expect: [post.hp == 500, post_2.hp == 375]}]
  carrion_bell_rings_for_a_death_by_venom:
    shuffle: false
    player: {hp: 50, relics: [carrion_bell], deck: [taint, linger, pause, pause, pause, pause, pause, pause]}
    lineup: [{id: post, hp: 2}, post]
    steps: [{play: taint, target: post}, {play: linger}, {expect: [post.alive == 0, hand == 6]}]
  dancing_shoes_need_three_quick_attacks:
    player: {hp: 50, relics: [dancing_shoes], deck: [poke, linger, duck]}
    lineup: [post]
    steps:
      - play: poke
      - play: linger
      - play: poke
      - play: poke
      - expect: player.status.footwork == 0
      - play: poke
      - play: duck
      - expect: player.block == 6
  wedge_widens_a_crack:
    player: {hp: 50, relics: [wedge], deck: [crack, brief_fury]}
    lineup: [post]
    steps: [{play: brief_fury}, {expect: post.hp == 480}, {play: crack}, {play: brief_fury}, {expect: post.hp == 445}]
  water_clock_counts_shuffles:
    player: {hp: 50, relics: [water_clock], deck: [pause]}
    lineup: [brute]
    steps: [{play: pause}, {play: pause}, {expect: brute.ticks_left == 8}, {play: pause}, {expect: brute.ticks_left == 11}]
  black_wick_burns_curses:
    player: {hp: 50, relics: [black_wick], deck: [jinx, bruise]}
    lineup: [post]
    steps: [{refuse: bruise}, {play: jinx}, {expect: [player.hp == 49, exhaust_pile.card.jinx == 1]}]
  green_shoot_replaces_what_is_exhausted:
    player: {hp: 50, relics: [green_shoot], deck: [torch, bruise, jinx], pool: [hew, poke]}
    lineup: [post]
    steps: [{play: torch}, {expect: [exhaust_pile == 2, hand.type.attack == 2]}]
  slow_leak_spares_most_block:
    player: {hp: 50, relics: [slow_leak], deck: [mist_coat, linger]}
    lineup: [post]
    steps: [{play: mist_coat}, {play: linger}, {play: linger}, {expect: player.block == 7}, {play: linger}, {play: linger}, {expect: player.block == 4}]
  spare_heart_beats_once:
    player: {hp: 2, max_hp: 20, relics: [spare_heart], deck: [nick, linger]}
    lineup: [brute]
    steps: [{play: nick}, {expect: player.hp == 10}, {play: linger}, {expect: lost == 1}]
  thick_hide_blunts_small_hits:
    player: {hp: 50, relics: [thick_hide], deck: [nick, linger]}
    lineup: [gnat, brute]
    steps: [{play: nick}, {play: linger}, {expect: player.hp == 33}]
  lead_charm_lessens_every_loss:
    player: {hp: 50, relics: [lead_charm], deck: [nick, linger]}
    lineup: [brute]
    steps: [{play: nick}, {play: linger}, {expect: player.hp == 38}]
  rag_bag_hears_effects_and_not_skips:
    player: {hp: 50, relics: [rag_bag], deck: [toss, pause, pause]}
    lineup: [post]
    steps: [skip, {play: pause}, {expect: player.block == 0}, {play: toss}, {expect: player.block == 6}]
  kaleidoscope_rolls_each_cost:
    shuffle: false
    player: {hp: 50, relics: [kaleidoscope], deck: [linger, pause, pause, pause, pause, pause, pause, brief_fury]}
    lineup: [post]
    steps: [{expect: hand == 7}, {play: linger}, {expect: [tick >= 2, tick <= 4]}, {play: brief_fury}, {expect: [previous.ticks >= 2, previous.ticks <= 4]}]
  deep_pockets_keep_the_hand:
    shuffle: false
    player: {hp: 50, relics: [deep_pockets], deck: [hew, hew, hew, hew, poke, pause, pause]}
    lineup: [post]
    steps: [skip, {expect: [hand.card.hew == 4, discard_pile == 0]}]
  tight_collar_allows_three_cards_at_a_time:
    player: {hp: 50, relics: [tight_collar], deck: [pause, hew]}
    lineup: [post]
    steps: [{play: hew}, {play: pause}, {play: pause}, {expect: tick == 5}, {refuse: pause}, skip, skip, {play: pause}]
