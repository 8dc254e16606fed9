# What lies between the fights. The manual's run.md says what each key does.
rules:
  run:
    starting_gold: 50
    roster_limit: 1
    deploy_limit: 1
    card_weights: {primary: 1, specialization: 1, secondary: 1, neutral: 1}
    card_rarity: {common: 60, uncommon: 30, rare: 10}
    relic_rarity: {common: 1}
    xp_per_level: 25
    on_level_up: [{action: gain_max_hp, value: 3}]
    elite_levels: 1
    over_levelled: {chance: 0%, levels: 3}
    rewards:
      fight: {gold: [10, 20], xp: 10, cards: 3}
      elite: {gold: [25, 35], xp: 20, cards: 3, relics: 1}
      over_levelled: {gold: 50, xp: 30, cards: 3, relics: 1}
      boss: {gold: 80, xp: 40}
      treasure: {gold: [20, 30], relics: 1}
    shop:
      cards: 3
      relics: 1
      companion_chance: 0%
      card_prices: {common: 35, uncommon: 55, rare: 90}
      relic_prices: {common: 90}
      companion_price: 100
      price_spread: 10%
      sale: 50%
      removal_price: 50
      removal_price_step: 25
    rest_options:
      - {label: Sleep, effects: [{action: heal, value: max_hp * 35%}]}
      - {label: Practise, effects: [{action: upgrade_card}]}

# One class is enough. With a second, each run also picks a secondary class.
classes:
  lamplighter:
    name: Lamplighter
    text: Keeps the marsh road lit, with a long pole and little else.
    hp: 50
    deck: [prod, prod, prod, swing, swing, duck, duck, duck]

specializations:
  night_watch:
    name: Night Watch
    class: lamplighter
    passive: flask
    deck: [flare]

relics:
  flask:
    name: Flask of Tea
    rarity: starter
    run_triggers: [{when: fight_won, effects: [{action: heal, value: 2}]}]
  oilskin:
    name: Oilskin
    rarity: common
    triggers: [{when: fight_start, effects: [{action: block, value: 6}]}]
  iron_ferrule: {name: Iron Ferrule, rarity: common, modifiers: {strength: 2}}
  clean_lens: {name: Clean Lens, rarity: common, modifiers: {arcane: 3}}

acts:
  marsh_road:
    name: The Marsh Road
    number: 1
    levels: [1, 3]
    map:
      floors: 7
      width: 4
      paths: 3
      rooms: {fight: 50, event: 20, elite: 15, shop: 15}
      earliest: {elite: 3, shop: 3}
      at_least: {event: 2, elite: 1, shop: 1}
      fixed: {1: fight, 4: treasure, 7: rest}
    easy_fights: 2
    easy: [one_leech, one_wisp]
    hard: [leech_and_wisp, two_leeches]
    elites: [the_ferryman]
    bosses: [the_fog]

events:
  dark_lamp:
    name: A Dark Lamp
    text: One lamp has gone out, on a post that stands far out in the water.
    choices:
      - label: Wade out and light it
        effects: [{action: lose_hp, value: 6}, {action: upgrade_card}]
      - label: Walk on
