# Pieces of the language, combined where they are most likely to get in one another's way.
keywords:
  ex_sift: {effects: [{action: discard, value: var.value, pick: asked}]}

statuses:
  ex_doubled: {triggers: [{before: damage_dealt, set: event.amount * 2}]}
  ex_plus: {triggers: [{before: damage_dealt, set: event.amount + 1}]}
  ex_less: {triggers: [{before: damage_taken, set: event.amount - 2}]}
  ex_void: {triggers: [{before: damage_taken, cancel: true, spend: 1}]}
  ex_bargain:
    triggers:
      - before: death
        cancel: true
        limit: 1
        effects: [{action: exhaust, value: 2, pick: asked, optional: true, as: paid}, {action: heal, value: var.paid * 10}]
  ex_last_words: {triggers: [{when: death, effects: [{use: ex_sift, value: 1}]}]}
  ex_spoils:
    triggers:
      - when: fight_end
        effects: [{choose: [{label: Rest, effects: [{action: heal, value: 5}]}, {label: Go, effects: []}]}]
  ex_echo: {triggers: [{when: block_gained, effects: [{action: block, value: 1}]}]}
  ex_bouncer: {triggers: [{when: action_begun, of: enemies, effects: [{action: interrupt, target: enemy}]}]}
  ex_early: {modifiers: {clash_window: 2}}
  ex_quick: {modifiers: {ticks: -1}}
  ex_slow: {modifiers: {ticks: 1}}
  ex_slack: {modifiers: {recovery: -9}}

cards:
  ex_later_choice:
    ticks: 1
    effects:
      - {let: {size: 4}}
      - after: 3
        effects:
          - choose:
              - {label: Hit, effects: [{action: damage, value: var.size, target: enemy}]}
              - {label: Hide, effects: [{action: block, value: var.size}]}
      - {let: {size: 9}}
  ex_pulse_choice:
    ticks: 5
    during: {every: 2, effects: [{action: exhaust, pick: asked, optional: true}]}
    effects: [{action: damage, value: exhaust_pile, target: enemy}]
  ex_each:
    ticks: 1
    effects:
      - target: all_enemies
        choose:
          - {label: Hit, effects: [{action: damage, value: 5, target: enemy}]}
          - {label: Spare, effects: []}
  ex_play_held: {ticks: 1, effects: [{action: play_card, pick: asked, target: enemy}]}
  ex_pick_one: {ticks: 1, effects: [{action: exhaust, pick: chosen}]}
  ex_ouroboros: {ticks: 1, effects: [{action: damage, value: 1, target: enemy}, {action: play_card, pick: this, target: enemy}]}
  ex_flood: {ticks: 1, effects: [{repeat: self.hp * 100, effects: [{action: block, value: 1}]}]}
  ex_fuses: {ticks: 1, effects: [{repeat: 100, effects: [{after: 2, effects: [{action: block, value: 1}]}]}]}
  ex_relay: {ticks: 1, effects: [{after: 2, effects: [{after: 2, effects: [{action: damage, value: 7, target: enemy}]}]}]}
  ex_copy: {ticks: 0, effects: [{action: copy_card, pick: chosen}]}
  ex_hone: {ticks: 0, effects: [{action: upgrade, pick: all}]}
  ex_tally:
    ticks: 1
    counters: {n: 1}
    effects: [{action: damage, value: card.counter.n, target: enemy}, {action: add_counter, counter: n}]
    upgrade: {counters: {n: 10}}
  ex_comeback:
    ticks: 1
    effects: [{action: exhaust, pick: this}, {after: 4, effects: [{action: move_card, pick: this}]}]
  ex_butterfingers:
    ticks: 9
    recovery: 5
    on_start: [{after: 6, effects: [{action: block, value: 3}]}]
    during: {every: 3, effects: [{action: damage, value: 2, target: enemy}]}
    effects: [{action: damage, value: 20, target: enemy}]
    triggers: [{when: discarded, effects: [{action: heal, value: 1}]}]
  ex_snub: {ticks: 1, effects: [{action: interrupt, target: enemy}]}
  ex_chill: {ticks: 1, effects: [{action: freeze, value: 4, target: enemy}]}
  ex_stall: {ticks: 1, effects: [{action: delay, value: 4, target: enemy}]}
  ex_sweep: {ticks: 8, effects: [{action: damage, value: 12, target: all_enemies}]}
  ex_early_kill: {ticks: 9, on_start: [{action: damage, value: 99, target: enemy}], effects: [{action: block, value: 1}]}
  ex_tenth: {ticks: 10, during: {every: 5, effects: [{action: damage, value: 50, target: enemy}]}, effects: [{action: damage, value: 1, target: enemy}]}

items:
  ex_brew: {ticks: 6, effects: [{action: heal, value: 9}]}
  ex_rock: {ticks: 10, effects: [{action: damage, value: 12, target: enemy}]}
  ex_drip: {triggers: [{when: interval, every: 2, limit: 3, effects: [{action: block, value: 1}]}]}

enemies:
  ex_drummer:
    hp: 50
    moves:
      roll: {ticks: 6, during: {every: 2, effects: [{action: lose_hp, target: enemy}]}, recovery: 4, effects: []}
    states: {playing: {sequence: [roll]}}
  ex_sapper:
    hp: 3
    moves:
      plant: {ticks: 1, effects: [{after: 5, effects: [{action: damage, value: 9, target: enemy}]}]}
      hide: {ticks: 200, effects: []}
    states: {working: {sequence: [plant, hide]}}

scenarios:
  ex_a_later_effect_asks_in_the_middle_of_another_card:
    player: {hp: 50, deck: [ex_later_choice, lx_slow]}
    lineup: [lx_post, lx_post]
    steps:
      - {play: ex_later_choice, target: lx_post_2}
      - {play: lx_slow, target: lx_post}
      - expect: [tick == 4, asking == 1]
      - answer: Hit
      - expect: [tick == 10, lx_post.hp == 488, lx_post_2.hp == 496]
  ex_each_pulse_asks:
    player: {hp: 50, deck: [ex_pulse_choice, lx_jab, lx_slow]}
    lineup: [lx_post]
    steps: [{play: ex_pulse_choice}, {answer: []}, {expect: tick == 4}, {answer: [lx_jab]}, {expect: [tick == 5, lx_post.hp == 499]}]
  ex_a_choice_is_made_for_each_target:
    player: {hp: 50, deck: [ex_each]}
    lineup: [lx_post, lx_post]
    steps: [{play: ex_each}, {answer: Spare}, {answer: Hit}, {expect: [lx_post.hp == 500, lx_post_2.hp == 495]}]
  ex_a_card_played_by_another_asks_for_its_chosen_card:
    player: {hp: 50, deck: [ex_play_held, ex_pick_one, lx_jab, lx_slow]}
    lineup: [lx_post]
    steps: [{play: ex_play_held}, {answer: [ex_pick_one]}, {answer: [lx_slow]}, {expect: [tick == 1, exhaust_pile.card.lx_slow == 1]}]
  ex_a_card_played_by_another_has_its_wind_up_but_no_pulse_or_recovery:
    player: {hp: 50, deck: [ex_play_held, ex_butterfingers, lx_wait9]}
    lineup: [lx_post]
    steps: [{play: ex_play_held}, {answer: [ex_butterfingers]}, {expect: [tick == 1, lx_post.hp == 480]}, {play: lx_wait9}, {expect: player.block == 3}]
  ex_a_refused_death_asks_its_price:
    player: {hp: 5, max_hp: 50, statuses: {ex_bargain: 1}, deck: [lx_jab, lx_slow, lx_cover]}
    lineup: [lx_ogre]
    steps: [skip, skip, {answer: [lx_jab, lx_slow]}, {expect: [player.hp == 21, lost == 0]}]
  ex_the_dead_ask_through_a_keyword:
    player: {hp: 50, deck: [lx_jab, lx_slow, lx_flinch]}
    lineup: [{id: lx_post, hp: 1, statuses: {ex_last_words: 1}}]
    steps: [{play: lx_jab}, {expect: [asking == 1, won == 0]}, {answer: [lx_flinch]}, {expect: [won == 1, player.block == 5]}]
  ex_the_end_of_a_fight_asks:
    player: {hp: 40, max_hp: 50, statuses: {ex_spoils: 1}, deck: [lx_jab]}
    lineup: [{id: lx_post, hp: 1}]
    steps: [{play: lx_jab}, {answer: Rest}, {expect: [won == 1, player.hp == 45]}]
  ex_befores_apply_in_the_order_gained_and_the_attackers_first:
    player: {hp: 50, statuses: {ex_plus: 1, ex_doubled: 1}, deck: [lx_jab]}
    lineup: [{id: lx_post, statuses: {ex_less: 1}}]
    steps: [{play: lx_jab}, {expect: lx_post.hp == 494}]
  ex_befores_apply_in_the_other_order_too:
    player: {hp: 50, statuses: {ex_doubled: 1, ex_plus: 1}, deck: [lx_jab]}
    lineup: [lx_post]
    steps: [{play: lx_jab}, {expect: lx_post.hp == 493}]
  ex_a_before_adds_no_power:
    player: {hp: 50, statuses: {ex_doubled: 1}, deck: [lx_charge, lx_wait1]}
    lineup: [lx_ogre]
    steps: [skip, {play: lx_charge, ticks: 5}, {expect: [clashes == 0, lx_ogre.hp == 80]}]
  ex_a_cancelled_hit_spends_one_ward_and_no_block:
    player: {hp: 50, statuses: {ex_void: 2}, deck: [lx_cover]}
    lineup: [lx_ogre]
    steps: [{play: lx_cover}, skip, skip, {expect: [player.status.ex_void == 1, player.block == 5, player.hp == 50]}]
  ex_a_trigger_that_feeds_itself_ends:
    player: {hp: 50, statuses: {ex_echo: 1}, deck: [lx_cover]}
    lineup: [lx_post]
    steps: [{play: lx_cover}, {expect: player.block == 505}]
  ex_a_card_that_plays_itself_ends:
    player: {hp: 50, deck: [ex_ouroboros]}
    lineup: [lx_post]
    steps: [{play: ex_ouroboros}, {expect: [lx_post.hp == 483, all_cards == 1]}]
  ex_a_repeat_ends:
    player: {hp: 50, deck: [ex_flood]}
    lineup: [lx_post]
    steps: [{play: ex_flood}, {expect: player.block == 1000}]
  ex_only_so_many_later_effects_wait:
    player: {hp: 50, deck: [ex_fuses]}
    lineup: [lx_post]
    steps: [{play: ex_fuses}, skip, {expect: player.block == 96}]
  ex_interrupting_every_move_as_it_begins_lets_time_pass:
    player: {hp: 50, statuses: {ex_bouncer: 1}, deck: [lx_wait9]}
    lineup: [lx_ogre]
    steps: [{play: lx_wait9}, {play: lx_wait9}, {expect: tick == 18}]
  ex_a_later_effect_sets_another:
    player: {hp: 50, deck: [ex_relay, lx_wait1]}
    lineup: [lx_post]
    steps: [{play: ex_relay}, {play: lx_wait1}, {play: lx_wait1}, {play: lx_wait1}, {expect: lx_post.hp == 500}, {play: lx_wait1}, {expect: lx_post.hp == 493}]
  ex_a_later_effect_finds_its_own_copy:
    player: {hp: 50, deck: [ex_comeback]}
    lineup: [lx_post]
    steps: [{play: ex_comeback}, {expect: exhaust_pile == 1}, skip, {expect: [hand == 1, exhaust_pile == 0]}]
  ex_a_later_effect_dies_with_its_user:
    player: {hp: 50, deck: [lx_jab, lx_wait1, lx_wait9]}
    lineup: [ex_sapper, ex_sapper]
    steps: [{play: lx_wait1}, {play: lx_jab, target: ex_sapper}, {play: lx_wait9}, {expect: player.hp == 41}]
  ex_a_copy_takes_the_count_and_goes_its_own_way:
    player: {hp: 50, deck: [ex_tally, ex_copy]}
    lineup: [lx_post]
    steps: [{play: ex_tally}, {play: ex_copy}, {play: ex_tally}, {expect: lx_post.hp == 497}, {play: ex_tally}, {expect: lx_post.hp == 495}]
  ex_an_upgrade_keeps_what_was_counted:
    player: {hp: 50, deck: [ex_tally, ex_hone]}
    lineup: [lx_post]
    steps: [{play: ex_tally}, {play: ex_hone}, {play: ex_tally+}, {expect: lx_post.hp == 488}]
  ex_an_interrupt_ends_pulses_and_recovery_but_not_later_effects:
    player: {hp: 40, max_hp: 50, deck: [ex_butterfingers, lx_wait1]}
    lineup: [lx_heckler]
    steps:
      - play: ex_butterfingers
      - expect: [tick == 4, lx_heckler.hp == 28, player.hp == 41]
      - play: lx_wait1
      - play: lx_wait1
      - expect: [lx_heckler.hp == 28, player.block == 3]
  ex_recovery_cannot_be_interrupted:
    player: {hp: 50, deck: [lx_lunge]}
    lineup: [lx_heckler]
    steps: [{play: lx_lunge}, {expect: tick == 11}]
  ex_a_modifier_takes_recovery_away:
    player: {hp: 50, statuses: {ex_slack: 1}, deck: [lx_lunge]}
    lineup: [lx_post]
    steps: [{play: lx_lunge}, {expect: tick == 2}]
  ex_a_delay_prolongs_pulses:
    player: {hp: 50, deck: [ex_stall, lx_wait9]}
    lineup: [ex_drummer]
    steps: [{play: ex_stall}, {play: lx_wait9}, {expect: [player.hp == 46, ex_drummer.recovering == 1]}]
  ex_a_freeze_only_puts_pulses_off:
    player: {hp: 50, deck: [ex_chill, lx_wait9]}
    lineup: [ex_drummer]
    steps: [{play: ex_chill}, {play: lx_wait9}, {expect: [player.hp == 48, ex_drummer.recovering == 1]}]
  ex_a_freeze_outlasts_an_interrupt:
    player: {hp: 50, deck: [ex_chill, ex_snub]}
    lineup: [lx_ogre]
    steps: [{play: ex_chill}, {play: ex_snub}, {expect: lx_ogre.ticks_left == 13}]
  ex_a_window_catches_attacks_due_on_different_ticks:
    player: {hp: 50, statuses: {ex_early: 1}, deck: [ex_sweep]}
    lineup: [lx_ogre, {id: lx_ogre, statuses: {ex_quick: 2}}, {id: lx_ogre, statuses: {ex_slow: 1}}]
    steps: [{play: ex_sweep}, {expect: [clashes == 2, lx_ogre_3.staggered == 0]}]
  ex_a_wind_up_can_win:
    player: {hp: 50, deck: [ex_early_kill]}
    lineup: [lx_heckler]
    steps: [{play: ex_early_kill}, {expect: [won == 1, tick == 0]}]
  ex_pulses_add_no_power:
    player: {hp: 50, deck: [ex_tenth]}
    lineup: [lx_ogre]
    steps: [{play: ex_tenth}, {expect: [clashes == 0, lx_ogre.hp == 49]}]
  ex_an_interrupted_item_is_lost:
    player: {hp: 40, max_hp: 50, items: [ex_brew], deck: [lx_wait1]}
    lineup: [lx_heckler]
    steps: [{use: ex_brew}, {expect: [tick == 4, items == 0, player.hp == 40]}]
  ex_an_item_clashes:
    player: {hp: 50, items: [ex_rock], deck: [lx_wait1]}
    lineup: [lx_ogre]
    steps: [{use: ex_rock}, {expect: clashes == 1}]
  ex_an_item_goes_with_its_last_run:
    player: {hp: 50, items: [ex_drip], deck: [lx_wait9]}
    lineup: [lx_post]
    steps: [skip, {expect: items == 1}, skip, {expect: [items == 0, player.block == 3]}]
