# Cards that need more than one variable and a number.
cards:
  execute:
    ticks: 1
    effects: [{action: damage, value: target.max_hp - target.hp, min: 3, max: 25, target: enemy}]
  drain:
    ticks: 1
    effects:
      - {action: damage, value: 10, target: all_enemies}
      - {action: heal, value: dealt * 0.5}
  wound: {type: wound, unplayable: true}
  reckless:
    ticks: 1
    effects:
      - {action: damage, value: 20, target: enemy}
      - {action: create_card, card: wound, pile: draw}
  jab:
    ticks: 4
    tags: [blade]
    effects: [{action: damage, value: 1, target: enemy}]
    upgrade: {ticks: 3}
  opportunist:
    ticks: 1
    effects:
      - {condition: {any: [target.staggered == 1, target.hp < 20]}, action: damage, value: 5, target: enemy}
  purge: {ticks: 2, effects: [{action: exhaust, pick: chosen}]}
  hone: {ticks: 0, effects: [{action: upgrade, pick: all}]}
  plan: {ticks: 0, effects: [{action: reduce_cost, value: 2, pick: newest, only: {tag: blade}}]}
  tiring: {ticks: 2, effects: [{action: raise_cost, value: 3, pick: this}]}
  burden: {type: curse, unplayable: true, retain: true, innate: true}
  finisher: {ticks: 1, requires: target.staggered == 1, effects: [{action: damage, value: 9, target: enemy}]}
  flood: {ticks: 1, effects: [{action: create_card, card: wound, value: 999999}]}

statuses:
  discount: {max_stacks: 1, only: {type: attack}, modifiers: {ticks: -2}}
  keen: {only: {tag: blade}, modifiers: {damage_dealt: 400%}}
  rhythm:
    triggers:
      - when: card_played
        condition: card.type.attack == 1
        effects:
          - {action: apply, status: mark}
          - {condition: self.status.mark == 2, action: apply, status: discount}
          - {condition: self.status.mark == 3, action: apply, status: discount, value: -1}
          - {condition: self.status.mark == 3, action: apply, status: mark, value: -3}

scenarios:
  an_execute_has_a_floor_and_a_cap:
    player: {hp: 50, deck: [execute]}
    lineup: [dummy, {id: dummy, hp: 990, max_hp: 1000}, {id: dummy, hp: 500, max_hp: 1000}]
    steps:
      - {play: execute, target: dummy}
      - {play: execute, target: dummy_2}
      - {play: execute, target: dummy_3}
      - expect: [dummy.hp == 997, dummy_2.hp == 980, dummy_3.hp == 475]

  a_drain_heals_by_the_health_really_taken:
    player: {hp: 10, max_hp: 50, deck: [drain]}
    lineup: [dummy, {id: dummy, hp: 3}, {id: dummy, shields: 1}]
    steps:
      - play: drain
      - expect: player.hp == 16

  a_card_adds_a_wound:
    shuffle: false
    player: {hp: 50, deck: [reckless]}
    lineup: [dummy]
    steps:
      - play: reckless
      - expect: [hand == 1, discard_pile == 1]
      - refuse: wound
      - refuse: reckless

  every_third_attack_costs_2_less:
    player: {hp: 50, deck: [jab, wait], statuses: {rhythm: 1}}
    lineup: [dummy]
    steps:
      - play: jab
      - play: jab
      - play: wait
      - expect: tick == 9
      - play: jab
      - expect: tick == 11
      - play: jab
      - expect: tick == 15

  a_modifier_can_be_limited_to_a_tag:
    player: {hp: 50, deck: [jab, hit], statuses: {keen: 1}}
    lineup: [dummy]
    steps: [play: jab, play: hit, {expect: dummy.hp == 985}]

  any_of_needs_only_one:
    player: {hp: 50, deck: [opportunist]}
    lineup: [dummy, {id: dummy, hp: 19}]
    steps:
      - {play: opportunist, target: dummy}
      - {play: opportunist, target: dummy_2}
      - expect: [dummy.hp == 1000, dummy_2.hp == 14]

  a_choice_of_card_is_made_when_playing:
    shuffle: false
    player: {hp: 50, deck: [hit, purge, wound, jab]}
    lineup: [dummy]
    steps:
      - {play: purge, choose: jab}
      - expect: [exhaust_pile == 1, hand == 3]
      - refuse: jab

  each_copy_has_its_own_cost:
    shuffle: false
    player: {hp: 50, deck: [jab, jab, plan, hit]}
    lineup: [dummy]
    steps:
      - play: plan
      - {play: jab, copy: 2}
      - expect: tick == 2
      - play: jab
      - expect: tick == 6

  an_upgrade_lasts_for_the_fight:
    player: {hp: 50, deck: [jab, hone]}
    lineup: [dummy]
    steps: [play: hone, refuse: jab, play: jab+, {expect: tick == 3}]

  a_card_can_change_itself:
    player: {hp: 50, deck: [tiring]}
    lineup: [dummy]
    steps: [play: tiring, play: tiring, play: tiring, {expect: tick == 15}]

  a_curse_can_start_in_the_hand_and_stay:
    shuffle: false
    player: {hp: 50, deck: [hit, hit, hit, hit, jab, jab, jab, jab, jab, burden]}
    lineup: [dummy]
    steps: [refuse: jab, skip, {expect: [hand == 5, discard_pile == 4, draw_pile == 1]}]

  a_card_can_have_a_requirement:
    player: {hp: 50, deck: [finisher, trip]}
    lineup: [goblin]
    steps: [refuse: finisher, play: trip, play: finisher, {expect: goblin.hp == 31}]

  created_cards_stop_when_the_fight_is_full:
    player: {hp: 50, deck: [flood]}
    lineup: [dummy]
    steps: [play: flood, {expect: [hand == 10, discard_pile == 502]}]
