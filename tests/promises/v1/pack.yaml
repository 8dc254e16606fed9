# Frozen: every later version must load this, over the pinned rules, and give the same results.
rules:
  run:
    starting_gold: 25
    roster_limit: 3
    deploy_limit: 2
    card_weights: {primary: 2, specialization: 3, secondary: 1, neutral: 1}
    card_rarity: {common: 3, rare: 1}
    relic_rarity: {common: 1}
    xp_per_level: 12
    on_level_up: [{action: gain_stat, stat: arcane}]
    elite_levels: 2
    over_levelled: {chance: 50%, levels: 7}
    rewards:
      fight: {gold: [5, 9], xp: 8, cards: 2}
      elite: {gold: 20, xp: 12, relics: 1}
      over_levelled: {gold: 40, relics: 2, effects: [{action: upgrade_card, pick: random}]}
      boss: {cards: 1, card_rarity: {rare: 1}}
      treasure: {gold: [1, 50]}
    shop:
      cards: 2
      relics: 1
      card_prices: {common: 10, rare: 35}
      relic_prices: {common: 30}
      removal_price: 15
    rest_options: [{label: Sleep, effects: [{action: heal, target: party, value: target.max_hp * 25%}]}]

statuses:
  scorch:
    duration: 12
    max_stacks: 5
    triggers: [{when: interval, every: 4, effects: [{action: lose_hp, value: stacks}]}]
  zeal: {modifiers: {power: 2, damage_dealt: 10%}}

cards:
  cut:
    ticks: 5
    rarity: starter
    tags: [blade]
    effects: [{action: damage, value: 5, target: enemy}]
    upgrade: {name: Deep Cut, effects: [{action: damage, value: 4, hits: 2, target: enemy}]}
  duck: {ticks: 3, rarity: starter, effects: [{action: block, value: self.level + 3, duration: 9}]}
  ember:
    ticks: 4
    class: mage
    rarity: common
    reach: ranged
    effects:
      - {action: damage, value: 3, type: fire, target: enemy}
      - {action: apply, status: scorch, value: 2, chance: 75%, target: enemy}
  shuffle_off:
    ticks: 0
    rarity: common
    effects: [{action: exhaust, pick: chosen}, {action: draw}]
  finish:
    extends: cut
    specialization: fencer
    rarity: rare
    effects: [{condition: target.hp * 2 <= target.max_hp, action: damage, value: 15, target: enemy}]
  regret: {type: curse, unplayable: true}

enemies:
  imp:
    hp: 17
    accuracy: 5
    morale: 6
    moves:
      claw: {ticks: 5, effects: [{action: damage, value: 3, target: enemy}]}
      cower: {ticks: 6, effects: [{action: shield}]}
    states:
      bold: {sequence: [claw, claw], next: [{condition: self.hp < 9, state: timid}]}
      timid: {sequence: [cower, claw]}
  matron: {extends: imp, rank: boss, hp: 30, body: armored}
companions:
  page:
    hp: 20
    moves: {poke: {ticks: 9, effects: [{action: damage, value: 2, target: enemy}]}}
    states: {eager: {sequence: [poke]}}
props:
  urn: {hp: 3}
encounters:
  pair: {lineup: [imp, {id: imp, distance: 5, hp: 11}, urn]}
  lone: {lineup: [imp]}
  nest: {lineup: [matron]}

classes:
  knight: {hp: 64, strength: 1, max_hp_range: [20, 99], deck: [cut, cut, cut+, duck], secondary_deck: [duck]}
  mage: {hp: 48, accuracy: 9, deck: [ember, duck], secondary_deck: [ember], secondary_stats: {arcane: 2}}
specializations:
  fencer: {class: knight, passive: foil, deck: [shuffle_off]}
  hermit: {class: mage}
relics:
  foil: {rarity: starter, modifiers: {ticks: -1}, only: {tag: blade}}
  charm:
    rarity: common
    statuses: {zeal: 1}
    run_modifiers: {shop_prices: -10%}
    run_triggers: [{when: rest, condition: gold < 20, effects: [{action: gain_gold, value: 7}]}]
acts:
  porch:
    number: 1
    levels: [1, 2]
    map: {floors: 4, width: 2, paths: 2, rooms: {fight: 2, event: 1, elite: 1, shop: 1}, fixed: {1: fight, 2: fight, 4: rest}}
    easy_fights: 1
    easy: [lone]
    hard: [pair]
    elites: [pair]
    bosses: [nest]
    companions: [page]
    opening: oath
events:
  oath:
    text: Swear?
    repeats: true
    choices:
      - label: Swear
        cost: {hp: 2}
        effects: [{action: recruit}, {action: add_flag, flag: oaths}]
        outcomes: [{chance: 60%, goto: blessed}, {text: Silence., effects: [{action: add_card, card: regret}]}]
      - {label: Mock, requires: flag.oaths == 0, fight: lone, rewards: none}
    pages:
      blessed: {text: Heard., effects: [{action: apply, status: zeal, fights: 3}]}
difficulties:
  mild: {level: 1}
  sour: {level: 2, enemies: [{hp: 20%}]}
unlocks:
  veteran: {condition: total.runs >= 2, relics: [charm], specializations: [hermit]}
