rules:
  run:
    starting_gold: 60
    roster_limit: 2
    deploy_limit: 1
    card_weights: {primary: 3, specialization: 4, secondary: 2, neutral: 1}
    card_rarity: {common: 60, uncommon: 30, rare: 10}
    relic_rarity: {common: 50, uncommon: 30, rare: 20}
    xp_per_level: 20
    on_level_up: [{action: gain_max_hp, value: 2}]
    elite_levels: 1
    over_levelled: {chance: 40%, levels: 6}
    rewards:
      fight: {gold: [12, 20], xp: 10, cards: 3}
      elite: {gold: [25, 35], xp: 20, cards: 3, relics: 1}
      over_levelled: {gold: [50, 70], xp: 40, cards: 3, relics: 2}
      boss: {gold: 90, xp: 40, cards: 2, card_rarity: {rare: 1}, relics: 2, relic_rarity: {boss: 1}}
      treasure: {gold: [20, 40], relics: 1}
    shop:
      cards: 4
      relics: 2
      companion_chance: 100%
      card_prices: {common: 30, uncommon: 50, rare: 80}
      relic_prices: {common: 70, uncommon: 90, rare: 120}
      companion_price: 50
      price_spread: 10%
      sale: 50%
      removal_price: 40
      removal_price_step: 20
    rest_options:
      - {label: Rest, effects: [{action: heal, value: max_hp * 30%}]}
      - {label: Smith, effects: [{action: upgrade_card}]}
      - label: Tend
        condition: companions > 0
        effects: [{action: heal, target: companions, value: target.max_hp}]

classes:
  strength:
    name: Strength
    hp: 70
    strength: 2
    max_hp_range: [40, 90]
    deck: [strike, strike, strike, guard, guard, slam]
    secondary_deck: [slam]
    secondary_stats: {strength: 1}
  dexterity:
    name: Dexterity
    hp: 60
    accuracy: 8
    max_hp_range: [30, 80]
    deck: [strike, strike, guard, guard, stab, sleight]
    secondary_deck: [stab]
  intelligence:
    name: Intelligence
    hp: 55
    arcane: 2
    max_hp_range: [30, 70]
    deck: [strike, strike, guard, guard, bolt, stall]
    secondary_deck: [bolt]
    secondary_stats: {arcane: 1}

specializations:
  juggernaut: {name: Juggernaut, class: strength, passive: thick_skin, deck: [guard]}
  berserker: {name: Berserker, class: strength, passive: second_wind, deck: [strike]}
  warlord: {name: Warlord, class: strength, passive: retinue, deck: [rally]}
  duelist: {name: Duelist, class: dexterity, passive: thick_skin, deck: [stab]}
  assassin: {name: Assassin, class: dexterity, passive: second_wind, deck: [stab]}
  ranger: {name: Ranger, class: dexterity, passive: retinue, deck: [bandage]}
  chronomancer: {name: Chronomancer, class: intelligence, passive: thick_skin, deck: [stall]}
  pyromancer: {name: Pyromancer, class: intelligence, passive: second_wind, deck: [bolt]}
  summoner: {name: Summoner, class: intelligence, passive: retinue, deck: [bandage]}

acts:
  cellar:
    name: The Cellar
    number: 1
    levels: [1, 3]
    map:
      floors: 6
      width: 4
      paths: 4
      rooms: {fight: 30, event: 30, elite: 12, rest: 8, shop: 12, arena: 8}
      earliest: {elite: 3, rest: 3}
      at_least: {shop: 1, elite: 1}
      fixed: {1: fight, 6: rest}
    easy_fights: 2
    easy: [rat, rats]
    hard: [thug, gang, thugs]
    elites: [ogre, ogre_and_rat]
    bosses: [warden, warden_and_rat]
    companions: [squire, hound, medic]
    opening: gift
  foundry:
    name: The Foundry
    number: 2
    levels: [3, 6]
    map:
      floors: 4
      width: 3
      paths: 3
      rooms: {fight: 30, event: 30, elite: 20, shop: 10, arena: 10}
      fixed: {3: treasure}
    hard: [thug, gang, thugs]
    elites: [ogre, ogre_and_rat]
    bosses: [warden, warden_and_rat]
    companions: [squire, hound, medic]
    upgraded_chance: 25%
    on_start: [{action: heal, value: max_hp * 50%}]
  belfry: {extends: foundry, name: The Belfry, number: 3, levels: [6, 9]}

relics:
  thick_skin: {name: Thick Skin, rarity: starter, modifiers: {defense: 10%}}
  second_wind:
    name: Second Wind
    rarity: starter
    run_triggers: [{when: fight_won, effects: [{action: heal, value: 3}]}]
  retinue:
    name: Retinue
    rarity: starter
    run_modifiers: {deploy_limit: 1}
    run_triggers: [{when: pickup, effects: [{action: recruit, companion: squire}]}]
  whetstone: {name: Whetstone, text: Worn hollow., rarity: common, statuses: {might: 2}}
  buckler:
    name: Buckler
    rarity: common
    triggers: [{when: fight_start, effects: [{action: block, value: 8}]}]
  purse: {name: Purse, rarity: common, run_modifiers: {gold: 50%}}
  signet: {name: Signet, rarity: uncommon, price: 55, run_modifiers: {shop_prices: -50%}}
  shovel:
    name: Shovel
    rarity: uncommon
    rest_options: [{label: Dig, effects: [{action: gain_relic}]}]
  scissors:
    name: Scissors
    rarity: rare
    run_triggers: [{when: pickup, effects: [{action: remove_card, value: 2}]}]
  bowl:
    name: Bowl
    rarity: rare
    class: intelligence
    run_triggers: [{when: cards_declined, effects: [{action: gain_max_hp, value: 2}]}]
  crown: {name: Crown, rarity: boss, modifiers: {damage_dealt: 25%}, run_modifiers: {card_choices: -1}}
  heart:
    name: Heart
    rarity: boss
    run_triggers: [{when: pickup, effects: [{action: gain_max_hp, value: 30}]}]
  idol: {name: Idol, run_triggers: [{when: room, effects: [{action: gain_gold, value: 5}]}]}

events:
  gift:
    name: A Gift
    weight: 0
    text: A voice offers help.
    choices:
      - {label: Gold, effects: [{action: gain_gold, value: 50}]}
      - {label: A card, effects: [{action: offer_cards, value: 3, rarity: uncommon}]}
      - {label: Vigour, effects: [{action: apply, status: might, value: 3, fights: 2}]}
  well:
    name: The Dry Well
    text: Something glints far below.
    choices:
      - label: Drop a coin
        cost: {gold: 10}
        outcomes:
          - {chance: 30%, text: It is returned tenfold., effects: [{action: gain_gold, value: 100}]}
          - {text: You never hear it land.}
      - {label: Climb down, requires: hp > 20, goto: bottom}
      - {label: Send the hound, condition: companion.hound == 1, effects: [{action: gain_relic}]}
      - {label: Leave}
    pages:
      bottom:
        text: You are not alone.
        effects: [{action: lose_hp, value: 4}]
        choices:
          - {label: Fight, text: It wakes., fight: ogre, levels: 2, rewards: elite, goto: hoard}
          - {label: Climb out, goto: start}
      hoard:
        text: It slept on an idol.
        choices:
          - label: Take it
            effects:
              - {action: gain_relic, relic: idol}
              - {action: add_card, type: curse}
              - {action: set_flag, flag: thief}
          - {label: Leave it}
  prisoner:
    name: The Prisoner
    acts: [cellar, foundry]
    text: Someone calls from a cage.
    choices:
      - {label: Force the bars, cost: {hp: 5}, effects: [{action: recruit}]}
      - {label: Walk on, effects: [{action: lose_hp, target: party, value: 2, chance: 50%}]}
  mirror:
    name: The Mirror
    repeats: true
    text: It shows your deck as it might be.
    choices:
      - {label: Copy, effects: [{action: copy_card}]}
      - {label: Change, effects: [{action: transform_card, value: 2, pick: random}]}
      - {label: Forget, cost: {max_hp: 4}, effects: [{action: remove_card}]}
      - {label: Cleanse, effects: [{action: remove_card, pick: all, type: curse}]}
      - label: Stare
        hint: Who knows?
        effects: [{action: gain_stat, stat: strength}, {action: gain_xp, value: 25}]
  collector:
    name: The Collector
    condition: relics > 1
    text: She eyes your belongings.
    choices:
      - {label: Trade, effects: [{action: lose_relic}, {action: offer_relics, value: 2}]}
      - {label: Confess, condition: flag.thief > 0, effects: [{action: apply, status: frail}]}
      - {label: Refuse}

difficulties:
  calm: {name: Calm, level: 1}
  stern:
    name: Stern
    level: 2
    enemies: [{hp: 25%}, {rank: elite, levels: 1, statuses: {might: 1}}]
  cruel:
    name: Cruel
    level: 3
    run_modifiers: {rest_healing: -50%, elites: 50%}
    run_triggers: [{when: pickup, effects: [{action: add_card, card: doubt}]}]

unlocks:
  first_run: {name: First Steps, text: Finish a run., condition: total.runs >= 1, cards: [bomb]}
  first_win:
    name: Victor
    text: Win a run.
    condition: won == 1
    relics: [purse]
    events: [mirror]
    specializations: [summoner]
