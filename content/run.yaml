# yaml-language-server: $schema=../schema/pack.schema.json
# The numbers of a run. docs/run.md says what each one does.
rules:
  run:
    starting_gold: 70
    roster_limit: 4
    deploy_limit: 1
    card_weights: {primary: 3, specialization: 6, secondary: 2, neutral: 1}
    card_rarity: {common: 60, uncommon: 34, rare: 6}
    relic_rarity: {common: 50, uncommon: 35, rare: 15}

    # A player who takes most fights keeps level with the floor.
    xp_per_level: 26
    on_level_up:
      - {action: gain_max_hp, value: 2}
      - {action: heal, value: max_hp * 25%}
      - condition: &every_third_level {any: [level == 3, level == 6, level == 9, level == 12]}
        action: gain_stat
        stat: strength
      - {condition: *every_third_level, action: gain_stat, stat: arcane}
    elite_levels: 1
    over_levelled: {chance: 25%, levels: 6}

    rewards:
      fight: {gold: [12, 20], xp: 10, cards: 3}
      elite:
        gold: [25, 35]
        xp: 20
        cards: 3
        card_rarity: {common: 45, uncommon: 42, rare: 13}
        relics: 1
      over_levelled:
        gold: [55, 70]
        xp: 36
        cards: 3
        card_rarity: {uncommon: 60, rare: 40}
        relics: 3
      boss:
        gold: 80
        xp: 36
        cards: 3
        card_rarity: {rare: 1}
        relics: 3
        relic_rarity: {boss: 1}
      treasure: {gold: [15, 35], relics: 1}

    shop:
      cards: 5
      relics: 3
      companion_chance: 50%
      card_prices: {common: 45, uncommon: 70, rare: 130}
      relic_prices: {common: 130, uncommon: 180, rare: 240}
      companion_price: 120
      price_spread: 10%
      sale: 50%
      removal_price: 60
      removal_price_step: 25

    rest_options:
      - label: Rest
        art: art/icons/heart.svg
        effects: [{action: heal, value: max_hp * 40%}]
      - label: Smith
        art: art/icons/upgrade.svg
        effects: [{action: upgrade_card}]
      - label: Tend
        art: art/icons/companion.svg
        condition: companions > 0
        effects:
          - {action: heal, value: target.max_hp, target: companions}
          - {action: heal, value: max_hp * 10%}
