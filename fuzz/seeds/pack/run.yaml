# Designs that reach beyond one fight, with the smallest game that can hold them.
rules:
  run:
    roster_limit: 2
    deploy_limit: 1
    starting_gold: 0
    card_weights: {primary: 1, specialization: 1, secondary: 1, neutral: 0}
    card_rarity: {common: 1}
    relic_rarity: {common: 1}
    xp_per_level: 10
    # Any role-playing game: a choice on gaining a level.
    on_level_up:
      - choose:
          - {label: Hardier, effects: [{action: gain_max_hp, value: 5}]}
          - {label: Stronger, effects: [{action: gain_stat, stat: strength}]}
    rewards:
      fight: {gold: 20, xp: 0, cards: 0}
      elite: {gold: 20, xp: 0}
      over_levelled: {gold: 20, xp: 0}
      boss: {gold: 20, xp: 0}
      treasure: {gold: 20}
    shop:
      cards: 1
      relics: 0
      card_prices: {common: 10}
      relic_prices: {common: 10}
      removal_price: 10
    rest_options:
      - {label: Smith, effects: [{action: upgrade_card}]}

classes:
  pilgrim: {hp: 50, deck: [staff_tap]}
  tinker: {hp: 50, deck: [staff_tap]}

specializations:
  barefoot: {class: pilgrim}
  solderer: {class: tinker}

acts:
  long_road:
    number: 9
    levels: 1
    map: {floors: 1, width: 1, paths: 1, rooms: {fight: 1}}
    hard: [lone_straw_sack]
    bosses: [lone_straw_sack]

enemies:
  straw_sack:
    hp: 10
    moves: {sag: {ticks: 50, effects: [{action: block, value: 1}]}}
    states: {idle: {sequence: [sag]}}
  road_reaper:
    hp: 10
    moves: {reap: {ticks: 3, effects: [{action: lose_hp, value: 500, target: enemy}]}}
    states: {idle: {sequence: [reap]}}

encounters:
  lone_straw_sack: {lineup: [straw_sack]}
  stout_straw_sack: {lineup: [{id: straw_sack, hp: 25}]}
  lone_road_reaper: {lineup: [road_reaper]}

cards:
  staff_tap:
    class: pilgrim
    rarity: common
    ticks: 4
    effects: [{action: damage, value: 10, target: enemy}]
    upgrade: {ticks: 3}
  road_dust: {ticks: 1, effects: [{action: block, value: 1}], upgrade: {ticks: 0}}
  sore_feet: {type: curse, unplayable: true}

  # Slay the Spire: Feed.
  marrow_feast:
    ticks: 4
    exhaust: true
    effects:
      - {action: damage, value: 10, target: enemy}
      - {condition: killed >= 1, run: {action: gain_max_hp, value: 3}}

  # Slay the Spire: Searing Blow.
  ever_hotter:
    ticks: 4
    counters: {upgrades: 0}
    effects: [{action: damage, value: 12 + card.counter.upgrades * 4, target: enemy}]

  # Slay the Spire: Ritual Dagger.
  notched_knife:
    ticks: 4
    exhaust: true
    counters: {notches: 0}
    effects:
      - {action: damage, value: 10 + card.counter.notches, target: enemy}
      - {condition: killed >= 1, action: add_counter, counter: notches, value: 3, lasts: run}

relics:
  # Slay the Spire: Omamori.
  knotted_charm:
    run_triggers: [{before: card_gained, only: {type: curse}, limit: 2, cancel: true}]

  # Slay the Spire: Bottled Flame.
  corked_spark:
    run_triggers:
      - {when: pickup, effects: [{action: add_trait, trait: innate, only: {type: attack}, pick: asked}]}

  # Slay the Spire: Molten Egg.
  warm_ingot:
    run_triggers:
      - {before: card_gained, only: {type: attack}, effects: [{action: upgrade_card, pick: event}]}

  # Slay the Spire: Lizard Tail.
  shed_skin:
    triggers:
      - before: death
        cancel: true
        limit: 1
        lasts: run
        effects: [{action: heal, value: self.max_hp * 50% - 1}]

  # Slay the Spire: Pen Nib, here with every third hit.
  tally_quill:
    triggers: [{before: damage_dealt, only: {type: attack}, nth: 3, lasts: run, set: event.amount * 2}]

run_scenarios:
  a_kill_feeds_for_good:
    build: &pilgrim pilgrim/barefoot/tinker
    hp: 40
    deck: [marrow_feast]
    steps:
      - fight: lone_straw_sack
      - play: marrow_feast
      - expect: [max_hp == 53, hp == 43]
      - fight: stout_straw_sack
      - play: marrow_feast
      - expect_fight: [player.max_hp == 53, straw_sack.hp == 15]

  a_charm_refuses_two_curses:
    build: *pilgrim
    relics: [knotted_charm]
    steps:
      - effects: {action: add_card, card: road_dust}
      - effects: {action: add_card, card: sore_feet, value: 2}
      - expect: [curses == 0, card.road_dust == 1]
      - effects: {action: add_card, card: sore_feet}
      - expect: curses == 1

  a_bottled_attack_opens_every_fight:
    build: *pilgrim
    deck: [road_dust, road_dust, road_dust, road_dust, road_dust, road_dust, road_dust, road_dust,
           road_dust, road_dust, road_dust, road_dust, road_dust, road_dust, staff_tap, notched_knife]
    steps:
      - effects: {action: gain_relic, relic: corked_spark}
      - {pick: road_dust, refused: true}
      - pick: staff_tap
      - effects: {action: remove_card, pick: oldest}
      - effects: {action: upgrade_card, card: staff_tap, pick: all}
      - expect: trait.innate == 1
      - fight: lone_straw_sack
      - play: staff_tap+
      - fight: lone_straw_sack
      - play: staff_tap+
      - expect: fights == 2

  attacks_are_gained_upgraded:
    build: *pilgrim
    relics: [warm_ingot]
    steps:
      - effects: {action: add_card, card: road_dust}
      - expect: upgraded == 0
      - effects: {action: offer_cards, card: staff_tap}
      - take: staff_tap
      - expect: [upgraded == 1, card.staff_tap == 2]

  one_death_in_a_run_is_shed:
    build: *pilgrim
    relics: [shed_skin]
    steps:
      - fight: lone_road_reaper
      - play: staff_tap
      - expect: [hp == 25, fights == 1]
      - fight: lone_road_reaper
      - play: staff_tap
      - expect: [hp == 0, fights == 1]

  a_count_goes_on_into_the_next_fight:
    build: *pilgrim
    relics: [tally_quill]
    steps:
      - fight: lone_straw_sack
      - play: staff_tap
      - fight: lone_straw_sack
      - play: staff_tap
      - fight: stout_straw_sack
      - play: staff_tap
      - expect_fight: straw_sack.hp == 5

  a_card_is_upgraded_without_limit:
    build: *pilgrim
    deck: [ever_hotter]
    steps:
      - enter: rest
      - choose: Smith
      - pick: ever_hotter
      - enter: rest
      - choose: Smith
      - pick: ever_hotter
      - enter: rest
      - choose: Smith
      - pick: ever_hotter
      - expect: [counter.upgrades == 3, upgradable == 1]
      - fight: stout_straw_sack
      - play: ever_hotter
      - expect_fight: straw_sack.hp == 1

  a_knife_keeps_its_notches:
    build: *pilgrim
    deck: [notched_knife]
    steps:
      - fight: lone_straw_sack
      - play: notched_knife
      - fight: lone_straw_sack
      - play: notched_knife
      - expect: counter.notches == 6
      - effects: {action: copy_card, pick: all}
      - expect: counter.notches == 12
      - fight: stout_straw_sack
      - play: notched_knife
      - expect_fight: straw_sack.hp == 9

  each_level_is_a_choice:
    build: *pilgrim
    steps:
      - effects: {action: gain_xp, value: 20}
      - expect: [level == 3, questions == 2]
      - {enter: rest, refused: true}
      - choose: Hardier
      - choose: Stronger
      - expect: [max_hp == 55, strength == 1, questions == 0]
