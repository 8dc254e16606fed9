# Over tests/packs/small_run.
cards:
  smite: {ticks: 1, reach: ranged, effects: [{action: lose_hp, value: 999, target: enemy}]}
  bolt_away: {ticks: 1, effects: [{run: {action: gain_gold, value: 3}}, {action: flee}]}
  shoo: {ticks: 1, reach: ranged, effects: [{action: flee, target: enemy}]}
  dismiss: {ticks: 1, effects: [{action: flee, target: ally}]}
  gorge: {ticks: 0, effects: [{run: {action: gain_max_hp, value: 4, target: party}}]}
  wither: {ticks: 0, effects: [{run: {action: lose_max_hp, value: 5}}]}
  tithe: {ticks: 1, effects: [{run: {action: gain_gold, value: tick + 10}}]}
  keen: {ticks: 1, counters: {edge: 2}, effects: [{action: block}], upgrade: {ticks: 0}}
  conjure: {ticks: 1, effects: [{action: copy_card, from: pool, only: {class: intelligence}}]}

items:
  dart: {rarity: common, effects: [{action: block}]}
  flask: {effects: [{action: block}]}

enemies:
  sack: {hp: 10, moves: {sag: {ticks: 90, effects: [{action: block}]}}, states: {idle: {sequence: [sag]}}}
encounters:
  sack: {lineup: [sack]}
  sacks: {lineup: [sack, sack]}

relics:
  ambush: {triggers: [{when: fight_start, effects: [{action: lose_hp, value: 999, target: all_enemies}], reach: ranged}]}
  second_look: {run_triggers: [{when: cards_declined, effects: {action: offer_cards, card: smite}}]}
  amulet: {run_triggers: [{before: death, limit: 1, cancel: true, effects: {action: heal, value: 9}}]}
  salve: {run_triggers: [{before: heal, set: event.amount * 2}, {when: healed, effects: {action: gain_gold, value: event.amount}}]}
  domino: {run_triggers: [{when: card_removed, only: {card: guard}, effects: {action: remove_card, pick: oldest}}]}
  satchel: {run_modifiers: {item_slots: 1}}

rules: {run: {rewards: {fight: {gold: 20, xp: 0}}}}

run_scenarios:
  fleeing_leaves_the_reward:
    gold: 0
    deck: [bolt_away]
    steps:
      - fight: sack
      - play: bolt_away
      - expect: [offered == 0, fights == 0, gold == 3]
      - continue
      - enter: rest
  a_boss_waits_for_one_who_fled:
    deck: [bolt_away, smite]
    steps:
      - {fight: sack, rewards: boss}
      - play: bolt_away
      - continue
      - expect: [act == 1, bosses == 0]
      - play: smite
      - expect: bosses == 1
  an_enemy_flees_with_its_share:
    gold: 0
    deck: [shoo, smite]
    steps:
      - fight: sacks
      - play: shoo
      - play: smite
      - expect: [gold == 10, offered > 0]
      - fight: sack
      - play: shoo
      - expect: [gold == 10, offered == 0]
  a_companion_who_flees_lives:
    deck: [dismiss, smite]
    steps:
      - effects: {action: recruit, companion: squire}
      - fight: sack
      - {play: dismiss, target: squire}
      - expect_fight: squire.alive == 0
      - play: smite
      - expect: [companions == 1, fallen == 0]
  maximum_health_is_counted_once:
    hp: 50
    deck: [gorge, gorge, wither, smite]
    steps:
      - fight: sack
      - play: gorge
      - play: gorge
      - play: wither
      - play: smite
      - expect: [max_hp == 73, hp == 58]
  a_deed_reads_the_fight_each_time:
    gold: 0
    deck: [tithe, smite]
    steps:
      - fight: sack
      - play: tithe
      - play: tithe
      - play: smite
      - expect: gold == 20 + 11 + 12
  a_fight_may_end_before_its_first_command:
    relics: [ambush]
    steps: [{fight: sack}, {expect: fights == 1}]
  the_pool_of_a_fight_is_the_builds:
    build: strength/juggernaut/dexterity
    deck: [conjure]
    steps: [{fight: sack}, {play: conjure}, {expect_fight: hand + draw_pile + discard_pile == 1}]
  items_are_used_up_and_discarded_for_room:
    deck: [smite]
    items: [dart, flask, flask]
    steps:
      - effects: {action: gain_item}
      - {take: dart, refused: true}
      - discard: flask
      - take: dart
      - fight: sack
      - use: dart
      - {discard: flask, refused: true}
      - play: smite
      - expect: [item.dart == 1, item.flask == 1]
      - effects: [{action: gain_relic, relic: satchel}, {action: gain_item, item: flask, value: 2}, {action: lose_item, item: dart}]
      - expect: [item.flask == 3, items == 3]
  cards_are_offered_once_more_for_declining:
    relics: [second_look]
    steps:
      - effects: {action: offer_cards, value: 2}
      - continue
      - expect: offered == 1
      - continue
      - expect: offered == 0
  what_follows_a_question_waits_for_it:
    gold: 0
    deck: [strike, guard, guard, smite]
    steps:
      - effects:
          - repeat: 2
            effects:
              - {action: remove_card, value: 2, pick: asked, optional: true, as: gone}
              - {action: gain_gold, value: var.gone * 10 + 1}
      - expect: gold == 0
      - pick: guard
      - continue
      - expect: gold == 11
      - pick: guard
      - pick: strike
      - expect: [gold == 32, deck == 1, questions == 0]
  what_follows_a_pick_from_the_pool_waits:
    steps:
      - effects: [{action: add_card, from: pool, among: 2, pick: asked}, {action: set_flag, flag: picked}]
      - expect: [offered == 2, flag.picked == 0]
  else_mod_div_and_chance:
    gold: 7
    steps:
      - effects:
          - {condition: gold mod 2 == 0, action: set_flag, flag: even, else: [{action: set_flag, flag: half, value: gold div 2}]}
          - {chance: gold - 7, action: set_flag, flag: never}
          - {chance: gold - 6, action: set_flag, flag: rolled, value: roll(3..5)}
      - expect: [flag.even == 0, flag.half == 3, flag.never == 0, flag.rolled >= 3, flag.rolled <= 5]
  marks_follow_their_cards:
    deck: [strike, keen, guard]
    steps:
      - effects: [{action: set_counter, counter: edge, value: 7, pick: all}, {action: add_trait, trait: retain, card: keen, pick: all}]
      - effects: [{action: remove_card, pick: oldest}, {action: upgrade_card, card: keen, pick: all}]
      - expect: [counter.edge == 7, trait.retain == 1]
      - effects: {action: copy_card, only: {condition: card.counter.edge > 5}, pick: asked}
      - expect: [counter.edge == 14, trait.retain == 2]
      - effects: {action: transform_card, pick: newest, into: {card: smite}}
      - expect: [counter.edge == 7, trait.retain == 2, card.smite == 1]
      - effects: {action: remove_card, only: {trait: retain}, pick: all}
      - expect: [deck == 1, card.guard == 1, trait.retain == 0]
  a_trigger_may_remove_cards_in_the_middle_of_a_removal:
    relics: [domino]
    deck: [strike, guard, smite, guard, keen]
    steps:
      - effects: {action: remove_card, card: guard, pick: all}
      - expect: [deck == 1, card.keen == 1]
  a_death_between_fights_is_cancelled_once:
    relics: [amulet]
    steps:
      - effects: {action: lose_hp, value: 500}
      - expect: hp == 10
      - effects: {action: lose_hp, value: 500}
      - expect: hp == 0
  healing_is_changed_and_then_heard:
    relics: [salve]
    hp: 60
    gold: 0
    steps:
      - effects: {action: heal, value: 7}
      - expect: [hp == 70, gold == 10]
