# yaml-language-server: $schema=../../schema/pack.schema.json
# Levels, rests, the Arena and the custom modifiers.
run_scenarios:
  a_level_asks_and_heals_only_if_that_is_chosen:
    hp: 30
    steps:
      - effects: {action: gain_xp, value: 26}
      - expect: [level == 2, questions == 1, hp == 30]
      - choose: "Commit to the Wall: keep block, then swing it"
      - effects: {action: gain_xp, value: 26}
      - expect: [level == 3, questions == 1, hp == 30]
      - choose: Rested
      - expect: [questions == 0, hp > 30, hp < max_hp]
  a_way_is_offered_on_every_other_level_and_kept:
    build: dexterity/ranger/strength
    steps:
      - effects: {action: gain_xp, value: 26}
      - choose: "Commit to Volley: make arrows, keep distance"
      - expect: [flag.way == 2, offered == 4]
  a_way_once_taken_is_offered_again:
    build: dexterity/ranger/strength
    flags: {way: 2}
    steps:
      - effects: {action: gain_xp, value: 26}
      - expect: [flag.way == 2, offered == 4]

  a_rest_heals_a_part:
    hp: 1
    steps:
      - enter: rest
      - choose: Rest
      - expect: [hp * 5 > max_hp, hp * 2 < max_hp]

  tending_mends_a_companion:
    steps:
      - effects: [{action: recruit}, {action: lose_hp, value: target.hp - 1, target: companions}]
      - expect: wounded == 1
      - enter: rest
      - choose: Tend
      - expect: wounded == 0

  the_arena_allows_one_tamper_and_needs_no_bet:
    gold: 0
    steps:
      - enter: arena
      - {tamper: Oil, refused: true}
      - {tamper: Sand, bot: 2}
      - {tamper: Sand, refused: true}
      - {bet: 15, refused: true}
      - continue

  the_arena_takes_or_pays_a_stake:
    gold: 30
    steps:
      - enter: arena
      - {bet: 30, bot: 3}
      - expect: {any: [gold == 0, gold > 30]}

  custom_thin_blood:
    custom_modifiers: thin_blood
    hp: 10
    steps: [{effects: {action: heal, value: 20}}, {expect: hp == 20}]

  custom_ill_starred:
    custom_modifiers: ill_starred
    steps: [{expect: curses == 2}]

  custom_self_taught:
    custom_modifiers: self_taught
    steps: [{expect: [card.strike == 0, offered == 3]}]

  custom_wrong_bag:
    custom_modifiers: wrong_bag
    steps: [{expect: [card.strike == 0, card.guard == 0, deck == 12]}]

  custom_inheritance:
    custom_modifiers: inheritance
    steps: [{expect: offered == 3}]

  custom_retinue:
    custom_modifiers: retinue
    steps: [{expect: companions == 2}]

  custom_living_on_the_beat:
    custom_modifiers: living_on_the_beat
    hp: 10
    steps: [{enter: rest}, {choose: Rest}, {expect: hp == 10}]

  custom_lead_hands:
    custom_modifiers: lead_hands
    deck: [guard]
    steps: [{fight: lone_cutpurse}, {play: guard}, {expect_fight: tick == 5}]

  custom_light_hands:
    custom_modifiers: light_hands
    deck: [guard]
    steps: [{fight: lone_cutpurse}, {play: guard}, {expect_fight: tick == 3}]
