# Statuses, and things that a designer builds out of them.
cards:
  sting: {ticks: 1, effects: [{action: apply, status: poison, value: 2, target: enemy}]}
  brief: {ticks: 1, effects: [{action: apply, status: capped, duration: 2}]}
  long: {ticks: 1, effects: [{action: apply, status: capped}]}
  cleanse: {ticks: 1, effects: [{action: apply, status: might, value: -2}]}
  flash: {ticks: 0, effects: [{action: block, value: 9, duration: 0}]}
  layer: {ticks: 1, effects: [{action: block, value: 1, duration: 20}]}
  pin: {ticks: 0, effects: [{action: delay, value: 3, target: enemy}]}

statuses:
  poison: {duration: 10, triggers: [{when: interval, every: 3, effects: [{action: lose_hp, value: stacks}]}]}
  capped: {duration: 8, max_stacks: 1}
  enrage: {triggers: [{when: interval, every: 10, effects: [{action: apply, status: might, value: 5}]}]}
  braced: {modifiers: {power: 3}}
  adapts: {triggers: [{when: staggered, effects: [{action: apply, status: braced}]}]}
  splits:
    triggers:
      - when: death
        effects:
          - {action: summon, actor: goblin, value: 2, independent: true, hp: self.max_hp * 0.5, distance: self.distance}
  last_gasp: {triggers: [{when: death, effects: [{action: summon, actor: goblin}]}]}
  tally: {triggers: [{when: clash, effects: [{action: apply, status: mark}]}]}
  trophy: {triggers: [{when: kill, effects: [{action: heal, value: amount}]}]}
  spite: {triggers: [{when: card_played, effects: [{action: lose_hp, value: card.ticks, target: enemy}]}]}
  fuse:
    duration: 4
    triggers: [{when: expire, effects: [{action: lose_hp, value: 7, target: nearby}]}]
  stoic: {immune: {statuses: [poison], actions: [delay]}}
  siphon:
    triggers:
      - when: damaged
        effects: [{action: lose_hp, value: 2, target: enemy}, {action: heal, value: 2, target: ally}]
  exact: {modifiers: {damage_dealt: 10%, damage_taken: 10%}}

scenarios:
  poison_ticks_from_when_it_appeared_through_its_last_tick:
    player: {hp: 50, deck: [sting, wait]}
    lineup: [dummy]
    steps:
      - play: sting
      - play: wait
      - play: sting
      - skip
      - skip
      - expect: [tick == 13, dummy.hp == 984, dummy.status.poison == 0]

  poison_can_win_the_fight_between_actions:
    player: {hp: 50, deck: [sting]}
    lineup: [{id: dummy, hp: 2}]
    steps:
      - play: sting
      - skip
      - expect: [won == 1, tick == 4]

  adding_at_the_cap_renews_but_never_shortens:
    player: {hp: 50, deck: [brief, long]}
    lineup: [dummy]
    steps:
      - play: brief
      - play: long
      - play: brief
      - skip
      - expect: [tick == 8, player.status.capped == 1]
      - skip
      - expect: player.status.capped == 0

  a_negative_value_removes_stacks:
    player: {hp: 50, deck: [cleanse], statuses: {might: 3}}
    lineup: [dummy]
    steps:
      - play: cleanse
      - expect: player.strength == 1
      - play: cleanse
      - expect: [player.strength == 0, player.status.might == 0]

  block_for_no_ticks_is_gone_on_the_next:
    player: {hp: 50, deck: [flash, wait]}
    lineup: [{id: goblin, moves: {stab: {ticks: 1, effects: [{action: damage, value: 6, target: enemy}]}}}]
    steps:
      - play: flash
      - play: wait
      - expect: player.hp == 44

  a_ninth_expiry_of_block_joins_the_latest:
    player: {hp: 50, deck: [layer]}
    lineup: [dummy]
    steps: [play: layer, play: layer, play: layer, play: layer, play: layer, play: layer, play: layer,
            play: layer, play: layer, skip, skip, skip, {expect: [tick == 24, player.block == 5]},
            play: layer, play: layer, play: layer, play: layer, {expect: [tick == 28, player.block == 4]}]

  an_enemy_enrages_with_time:
    player: {hp: 50, deck: [hit]}
    lineup: [{id: goblin, statuses: {enrage: 1}}]
    steps: [skip, skip, {expect: player.hp == 44}, skip, skip, {expect: player.hp == 35}]

  an_enemy_is_harder_to_clash_after_each_stagger:
    player: {hp: 50, deck: [blow]}
    lineup: [{id: goblin, hp: 500, statuses: {adapts: 1}}]
    steps:
      - play: blow
      - play: blow
      - play: blow
      - expect: [clashes == 2, goblin.power == 6]
      - play: blow
      - play: blow
      - expect: [clashes == 2, player.hp == 44]

  an_enemy_splits_when_it_dies_even_on_a_full_field:
    player: {hp: 50, deck: [shot]}
    lineup: [{id: dummy, hp: 9, distance: 7.5, statuses: {splits: 1}}, knight, crate, crate, crate, crate, crate]
    steps:
      - {play: shot, target: dummy}
      - expect: [goblin.hp == 4, goblin.max_hp == 4, goblin.distance == 7.5, goblin_2.alive == 0]

  a_split_keeps_the_fight_going:
    player: {hp: 50, deck: [hit]}
    lineup: [{id: dummy, hp: 10, statuses: {splits: 1}}]
    steps:
      - play: hit
      - expect: [won == 0, goblin.hp == 5, goblin_2.ticks_left == 10]

  minions_summoned_in_death_die_with_their_summoner:
    player: {hp: 50, deck: [hit]}
    lineup: [{id: dummy, hp: 10, statuses: {last_gasp: 1}}]
    steps:
      - play: hit
      - expect: won == 1

  both_sides_of_a_clash_hear_of_it:
    player: {hp: 50, deck: [blow], statuses: {tally: 1}}
    lineup: [{id: goblin, statuses: {tally: 1}}, {id: goblin, statuses: {tally: 1}}]
    steps:
      - play: blow
      - expect: [player.status.mark == 1, goblin.status.mark == 1, goblin_2.status.mark == 0]

  a_kill_knows_the_amount:
    player: {hp: 10, max_hp: 50, deck: [hit], statuses: {trophy: 1}}
    lineup: [{id: dummy, hp: 7}, dummy]
    steps:
      - play: hit
      - expect: player.hp == 17

  an_enemy_can_answer_the_players_cards_at_any_distance:
    player: {hp: 50, deck: [blow]}
    lineup: [dummy, {id: dummy, distance: 30, statuses: {spite: 1}}]
    steps:
      - play: blow
      - expect: player.hp == 40

  thorns_answer_only_hits_that_take_health_and_do_not_kill:
    player: {hp: 50, deck: [hit]}
    lineup: [{id: dummy, hp: 20, shields: 1, statuses: {spines: 3}}, dummy]
    steps: [play: hit, play: hit, play: hit, {expect: [dummy.alive == 0, player.hp == 47]}]

  a_props_trigger_has_no_enemy:
    player: {hp: 50, deck: [hit]}
    lineup: [{id: crate, hp: 30, statuses: {spines: 3}}, dummy]
    steps:
      - {play: hit, target: crate}
      - expect: [crate.hp == 20, player.hp == 50]

  a_fuse_burns_everyone_near_it:
    player: {hp: 50, deck: [hit]}
    lineup: [{id: crate, distance: 3, statuses: {fuse: 1}}, dummy, {id: dummy, distance: 6}]
    steps:
      - skip
      - expect: [dummy.hp == 993, dummy_2.hp == 1000, player.hp == 50, crate.status.fuse == 0]

  immunity_stops_a_status_and_an_action:
    player: {hp: 50, deck: [sting, pin]}
    lineup: [{id: goblin, statuses: {stoic: 1}}]
    steps:
      - play: pin
      - play: sting
      - expect: [goblin.status.poison == 0, goblin.ticks_left == 9]

  damage_is_floored_once:
    player: {hp: 50, strength: 1, deck: [hit], statuses: {exact: 9}}
    lineup: [{id: dummy, defense: 1%, statuses: {exact: 9}}]
    steps:
      - play: hit
      - expect: dummy.hp == 961   # 10 x 1.1 x 0.99 x 1.9 x 1.9 = 39.3

  a_trigger_can_have_both_an_enemy_and_an_ally:
    player: {hp: 50, deck: [hit]}
    lineup: [{id: dummy, statuses: {siphon: 1}}, {id: dummy, hp: 5, max_hp: 100}]
    steps: [play: hit, {expect: [player.hp == 48, dummy.hp == 990, dummy_2.hp == 7]}]
