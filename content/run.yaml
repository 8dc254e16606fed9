# yaml-language-server: $schema=../schema/pack.schema.json
# The numbers of a run. docs/run.md says what each one does.
rules:
  run:
    starting_gold: 70
    roster_limit: 4
    deploy_limit: 1
    companion_hp_per_level: 3
    companion_safe_from: 50%
    card_weights: {primary: 3, specialization: 7, secondary: 2, neutral: 1}
    card_rarity: {common: 60, uncommon: 34, rare: 6}
    relic_rarity: {common: 50, uncommon: 35, rare: 15}
    offered_again: {common: 30%, uncommon: 20%, rare: 2%, relic: 5%}
    # Cards of the way that was not taken.
    offered_less:
      - condition: flag.way == 1
        keeps: 20%
        only:
          any: [{tag: wall}, {tag: overswing}, {tag: siege}, {tag: flourish}, {tag: prepared_kill},
                {tag: volley}, {tag: debt_and_echo}, {tag: ash_and_fuse}, {tag: familiar}]
      - condition: flag.way == 2
        keeps: 20%
        only:
          any: [{tag: long_swing}, {tag: blood_price}, {tag: drill}, {tag: measure}, {tag: slow_poison},
                {tag: trapper}, {tag: hoard}, {tag: open_flame}, {tag: swarm}]

    # A player who takes most fights keeps level with the floor.
    xp_per_level: 26
    on_level_up:
      - {condition: level mod 3 == 0, action: gain_stat, stat: strength}
      - {condition: level mod 3 == 0, action: gain_stat, stat: arcane}
      # Every other level offers cards of one of the specialization's two ways, each a tag. The way
      # that is taken first is kept, so that decks come together.
      - condition: [level mod 2 == 0, flag.way == 1]
        choose:
          - label: More of the Long Swing
            condition: specialization.juggernaut == 1
            effects: [{action: offer_cards, value: 4, tag: long_swing}]
          - label: More of Blood Price
            condition: specialization.berserker == 1
            effects: [{action: offer_cards, value: 4, tag: blood_price}]
          - label: More of Drill
            condition: specialization.warlord == 1
            effects: [{action: offer_cards, value: 4, tag: drill}]
          - label: More of Measure
            condition: specialization.duelist == 1
            effects: [{action: offer_cards, value: 4, tag: measure}]
          - label: More of Slow Poison
            condition: specialization.assassin == 1
            effects: [{action: offer_cards, value: 4, tag: slow_poison}]
          - label: More of Traps
            condition: specialization.ranger == 1
            effects: [{action: offer_cards, value: 4, tag: trapper}]
          - label: More of the Hoard
            condition: specialization.chronomancer == 1
            effects: [{action: offer_cards, value: 4, tag: hoard}]
          - label: More of Open Flame
            condition: specialization.pyromancer == 1
            effects: [{action: offer_cards, value: 4, tag: open_flame}]
          - label: More of the Swarm
            condition: specialization.summoner == 1
            effects: [{action: offer_cards, value: 4, tag: swarm}]
          - &hardier {label: Hardier, condition: level > 2, effects: [{action: gain_max_hp, value: 4}]}
      - condition: [level mod 2 == 0, flag.way == 2]
        choose:
          - label: More of the Wall
            condition: specialization.juggernaut == 1
            effects: [{action: offer_cards, value: 4, tag: wall}]
          - label: More of Overswing
            condition: specialization.berserker == 1
            effects: [{action: offer_cards, value: 4, tag: overswing}]
          - label: More of Siege
            condition: specialization.warlord == 1
            effects: [{action: offer_cards, value: 4, tag: siege}]
          - label: More of Flourish
            condition: specialization.duelist == 1
            effects: [{action: offer_cards, value: 4, tag: flourish}]
          - label: More of the Prepared Kill
            condition: specialization.assassin == 1
            effects: [{action: offer_cards, value: 4, tag: prepared_kill}]
          - label: More of Volley
            condition: specialization.ranger == 1
            effects: [{action: offer_cards, value: 4, tag: volley}]
          - label: More of Debt and Echo
            condition: specialization.chronomancer == 1
            effects: [{action: offer_cards, value: 4, tag: debt_and_echo}]
          - label: More of Ash and Fuse
            condition: specialization.pyromancer == 1
            effects: [{action: offer_cards, value: 4, tag: ash_and_fuse}]
          - label: More of the Familiar
            condition: specialization.summoner == 1
            effects: [{action: offer_cards, value: 4, tag: familiar}]
          - *hardier
      - condition: [level mod 2 == 0, flag.way == 0, primary.strength == 1]
        choose:
          - label: "Commit to the Long Swing: be paid for every tick"
            condition: specialization.juggernaut == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: long_swing}]
          - label: "Commit to the Wall: keep block, then swing it"
            condition: specialization.juggernaut == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: wall}]
          - label: "Commit to Blood Price: spend health, gain time"
            condition: specialization.berserker == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: blood_price}]
          - label: "Commit to Overswing: hit now, recover later"
            condition: specialization.berserker == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: overswing}]
          - label: "Commit to Drill: land with your allies"
            condition: specialization.warlord == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: drill}]
          - label: "Commit to Siege: break poise, then strike"
            condition: specialization.warlord == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: siege}]
          - *hardier
      - condition: [level mod 2 == 0, flag.way == 0, primary.dexterity == 1]
        choose:
          - label: "Commit to Measure: meet every attack"
            condition: specialization.duelist == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: measure}]
          - label: "Commit to Flourish: chain short cards"
            condition: specialization.duelist == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: flourish}]
          - label: "Commit to Slow Poison: let the clock kill"
            condition: specialization.assassin == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: slow_poison}]
          - label: "Commit to the Prepared Kill: ripen one blow"
            condition: specialization.assassin == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: prepared_kill}]
          - label: "Commit to Traps: set them for a later tick"
            condition: specialization.ranger == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: trapper}]
          - label: "Commit to Volley: make arrows, keep distance"
            condition: specialization.ranger == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: volley}]
          - *hardier
      - condition: [level mod 2 == 0, flag.way == 0, primary.intelligence == 1]
        choose:
          - label: "Commit to the Hoard: keep Stolen Seconds"
            condition: specialization.chronomancer == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: hoard}]
          - label: "Commit to Debt and Echo: act now, pay later"
            condition: specialization.chronomancer == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: debt_and_echo}]
          - label: "Commit to Open Flame: never let Burn go out"
            condition: specialization.pyromancer == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: open_flame}]
          - label: "Commit to Ash and Fuse: burn your cards"
            condition: specialization.pyromancer == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: ash_and_fuse}]
          - label: "Commit to the Swarm: summon, then spend"
            condition: specialization.summoner == 1
            effects: [{action: set_flag, flag: way, value: 1}, {action: offer_cards, value: 4, tag: swarm}]
          - label: "Commit to the Familiar: feed one great minion"
            condition: specialization.summoner == 1
            effects: [{action: set_flag, flag: way, value: 2}, {action: offer_cards, value: 4, tag: familiar}]
          - *hardier
      - condition: {any: [level mod 2 == 1, primary.strength + primary.dexterity + primary.intelligence == 0]}
        among: 3
        choose:
          - {label: Hardier, effects: [{action: gain_max_hp, value: 6}]}
          - label: Rested
            condition: hp * 5 <= max_hp * 4
            effects: [{action: heal, value: max_hp * 12%}]
          - label: Stronger
            condition: primary.intelligence == 0
            effects: [{action: gain_stat, stat: strength}]
          - label: Wiser
            condition: class.intelligence == 1
            effects: [{action: gain_stat, stat: arcane}]
          - label: "Surer: more critical hits"
            condition: flag.surer < 2
            effects: [{action: gain_stat, stat: accuracy}, {action: add_flag, flag: surer}]
          - label: Practised
            condition: upgradable > 0
            effects: [{action: upgrade_card, pick: asked, among: 3}]
          - label: Leaner
            condition: deck > 8
            effects: [{action: remove_card, pick: asked, among: 3}]
          - {label: Curious, effects: [{action: offer_cards, value: 3, rarity: uncommon}]}
          - label: Provided
            effects: [{action: offer_items, value: 3}, {action: gain_gold, value: 20}]
          - label: Ready
            condition: trait.innate < 2
            effects: [{action: add_trait, trait: innate, pick: asked}]
          - label: Patient
            condition: trait.retain < 3
            effects: [{action: add_trait, trait: retain, pick: asked}]
          - label: Trusted
            condition: companions > 0
            effects:
              - {action: gain_max_hp, value: 10, target: companions}
              - {action: heal, value: target.max_hp, target: companions}
    elite_levels: 1
    over_levelled: {chance: 25%, levels: 6}

    rewards:
      fight:
        gold: [12, 20]
        xp: 10
        cards: 4
        item_chance: 35%
        effects: &recovery [{action: heal, value: target.max_hp * 15%, target: companions}]
      elite:
        gold: [25, 35]
        xp: 20
        cards: 4
        card_rarity: {common: 45, uncommon: 42, rare: 13}
        relics: 1
        item_chance: 60%
        effects: *recovery
      over_levelled:
        gold: [55, 70]
        xp: 36
        cards: 4
        card_rarity: {uncommon: 60, rare: 40}
        relics: 3
        item_chance: 100%
        effects: *recovery
      boss:
        gold: 80
        xp: 36
        cards: 4
        card_rarity: {rare: 1}
        relics: 3
        relic_rarity: {boss: 1}
        item_chance: 100%
      treasure: {gold: [15, 35], relics: 1, item_chance: 50%}

    shop:
      cards: 6
      relics: 3
      items: 3
      companion_chance: 50%
      card_prices: {common: 25, uncommon: 45, rare: 90}
      relic_prices: {common: 130, uncommon: 180, rare: 240}
      item_prices: {common: 30, uncommon: 45, rare: 70}
      companion_price: 100
      price_spread: 10%
      sale: 50%
      removal_price: 60
      removal_price_step: 25

    rest_options:
      - label: Rest
        art: art/icons/heart.svg
        effects: [{action: heal, value: max_hp * 30%}]
      - label: Smith
        art: art/icons/upgrade.svg
        effects: [{action: upgrade_card}]
      - label: Tend
        art: art/icons/companion.svg
        condition: companions > 0
        effects:
          - {action: heal, value: target.max_hp, target: companions}
          - {action: gain_max_hp, value: 5, target: companions}
          - {action: heal, value: max_hp * 15%}

    score:
      - {label: Floors climbed, value: floors * 10}
      - {label: Elites, value: elites * 30}
      - {label: Bosses, value: bosses * 100}
      - {label: Clashes, value: clashes}
      - {label: Companions alive, value: companions * 25}
      - {label: Gold left, value: gold div 10}
      - {label: Victory, condition: won == 1, value: 400}
      - {label: Health left, condition: won == 1, value: hp * 2}
      - {label: Difficulty, condition: [bosses >= 1, won == 0], value: difficulty * 30 - 30}
      - {label: Difficulty, condition: won == 1, value: difficulty * 150 - 150}

    # The modifiers are in custom_modifiers.yaml.
    daily: {difficulty: 1, harder: 1, kinder: 1}
