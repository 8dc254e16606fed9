# yaml-language-server: $schema=../schema/pack.schema.json
# Rules for custom and daily runs. What each does is put into words from its keys; `text` is flavour.
custom_modifiers:
  # ---- Harder ----
  thin_blood:
    name: Thin Blood
    text: Nothing closes properly at this height.
    art: art/icons/heart.svg
    score: 25%
    run_modifiers: {healing: -50%}

  lean_times:
    name: Lean Times
    text: Earlier climbers went through every pocket.
    art: art/icons/gold.svg
    score: 15%
    run_modifiers: {gold: -40%, shop_prices: 20%}

  ill_starred:
    name: Ill-Starred
    text: It started before you reached the door.
    art: art/icons/skull.svg
    score: 20%
    run_triggers: [{when: pickup, effects: [{action: add_card, type: curse, value: 2}]}]

  old_guard:
    name: The Old Guard
    text: They have had a hundred years to practise.
    art: art/icons/level.svg
    score: 30%
    enemies: [{levels: 2, hp: 10%}]

  hall_of_champions:
    name: Hall of Champions
    text: Every landing has somebody with a name.
    art: art/icons/node_elite.svg
    score: 10%
    run_modifiers: {elites: 150%, over_levelled_chance: 25%}

  take_it_or_leave_it:
    name: Take It or Leave It
    text: The tower does not haggle.
    art: art/icons/deck.svg
    score: 20%
    run_modifiers: {card_choices: -2}

  running_down:
    name: Running Down
    text: Somebody forgot to wind you.
    art: art/icons/tick.svg
    score: 35%
    statuses: {custom_running_down: 1}

  # ---- Different ----
  glass_works:
    name: Glassworks
    text: Everything in here shatters, and so do you.
    art: art/icons/poise_broken.svg
    statuses: {custom_glass_works: 1}

  lead_hands:
    name: Lead Hands
    text: All your sums are out by one.
    art: art/icons/power.svg
    statuses: {custom_lead_hands: 1}
    excludes: light_hands

  living_on_the_beat:
    name: Living on the Beat
    text: You cannot sleep, but good timing does as well.
    art: art/icons/clash.svg
    statuses: {custom_on_the_beat: 1}
    run_modifiers: {rest_healing: -100%}

  self_taught:
    name: Self-Taught
    text: You never learned the basics.
    art: art/icons/hint.svg
    excludes: wrong_bag
    run_triggers:
      - when: pickup
        effects:
          - {action: remove_card, value: 6, pick: oldest}
          - {action: add_card, pick: asked, among: 3, repeat: 6}

  wrong_bag:
    name: The Wrong Bag
    text: It looked just like yours.
    art: art/icons/intent_unknown.svg
    run_triggers: [{when: pickup, effects: [{action: transform_card, pick: all}]}]

  # ---- Kinder ----
  light_hands:
    name: Light Hands
    text: You are always a little early.
    art: art/icons/speed.svg
    score: -30%
    statuses: {custom_light_hands: 1}

  inheritance:
    name: Inheritance
    text: A great-aunt once got as far as the bells.
    art: art/icons/node_treasure.svg
    score: -15%
    run_triggers: [{when: pickup, effects: [{action: offer_relics, value: 3, rarity: boss}]}]

  retinue:
    name: Retinue
    text: You did not come alone.
    art: art/icons/companion.svg
    score: -25%
    run_modifiers: {deploy_limit: 1}
    run_triggers: [{when: pickup, effects: [{action: recruit, value: 2}]}]

  deep_pockets:
    name: Deep Pockets
    text: You clink when you walk.
    art: art/icons/item.svg
    score: -20%
    run_modifiers: {item_slots: 2}
    run_triggers: [{when: fight_won, effects: [{action: gain_item}]}]

statuses:
  custom_running_down:
    name: Running Down
    kind: hidden
    triggers: [{when: interval, every: 30, effects: [{action: lose_hp, value: 1}]}]

  custom_glass_works:
    name: Glassworks
    kind: hidden
    modifiers: {damage_dealt: 50%, damage_taken: 50%}

  custom_lead_hands:
    name: Lead Hands
    kind: hidden
    modifiers: {ticks: 1, damage_dealt: 25%}

  custom_on_the_beat:
    name: Living on the Beat
    kind: hidden
    triggers: [{when: clash, limit: 4, effects: [{action: heal, value: 1}]}]

  custom_light_hands:
    name: Light Hands
    kind: hidden
    modifiers: {ticks: -1}
