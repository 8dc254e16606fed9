# yaml-language-server: $schema=../../schema/pack.schema.json
# The Berserker's blood price: health and Wounds buy ticks, and being hurt pays. The other build is
# in berserker_overswing.yaml.
cards:
  # Quick and heavy, and it hurts unless it Clashes.
  reckless_swing:
    name: Reckless Swing
    art: art/cards/blood_rage.svg
    class: strength
    specialization: berserker
    rarity: starter
    ticks: 6
    effects:
      - {action: damage, value: 9, target: enemy}
      - {condition: clashed == 0, action: lose_hp, value: 1}
    upgrade:
      effects:
        - {action: damage, value: 13, target: enemy}
        - {condition: clashed == 0, action: lose_hp, value: 1}

  # Starts Fury without waiting to be hit, or renews it just before it runs out.
  blood_oath:
    name: Blood Oath
    art: art/cards/blood_oath.svg
    class: strength
    specialization: berserker
    rarity: common
    tags: [blood_price]
    ticks: 2
    numbers: {fury: 5}
    effects:
      - {action: lose_hp, value: 1}
      - {action: apply, status: fury, value: var.fury}
    upgrade: {ticks: {min: 1, max: 3}, numbers: {fury: 6}}

  # Brings a heavy card forward to meet a quick attack.
  blood_for_time:
    name: Blood for Time
    art: art/cards/blood_for_time.svg
    class: strength
    specialization: berserker
    rarity: common
    tags: [blood_price]
    ticks: 0
    exhaust: true
    effects:
      - {action: lose_hp, value: 2}
      - {action: reduce_cost, value: 6, pick: chosen, lasts: until_played}
      - {action: draw}
    upgrade:
      retain: true
      effects:
        - {action: lose_hp, value: 1}
        - {action: reduce_cost, value: 6, pick: chosen, lasts: until_played}
        - {action: draw}

  # Very quick for its weight, but the card that replaces it is a Wound.
  torn_stitches:
    name: Torn Stitches
    art: art/cards/torn_stitches.svg
    class: strength
    specialization: berserker
    rarity: common
    tags: [blood_price]
    ticks: 5
    numbers: {damage: 17}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {action: create_card, card: wound, pile: draw_top}
    upgrade: {numbers: {damage: 22}}

  # Turns a hand full of Wounds back into a hand.
  bite_down:
    name: Bite Down
    art: art/cards/bite_down.svg
    class: strength
    specialization: berserker
    rarity: common
    tags: [blood_price]
    ticks: 3
    numbers: {block: 10}
    rules_text: >-
      Gain {var.block} block. Exhaust the wounds in your hand. For each, gain {var.block} more and
      draw a card.
    effects:
      - {action: exhaust, pick: all, only: {type: wound}, as: borne}
      - {action: block, value: var.block, repeat: var.borne + 1}
      - {action: draw, value: var.borne}
    upgrade: {retain: true, numbers: {block: 13}}

  # Held through a beating, it becomes the quickest heavy card there is.
  seeing_red:
    name: Seeing Red
    art: art/cards/seeing_red.svg
    class: strength
    specialization: berserker
    rarity: common
    tags: [blood_price]
    ticks: 13
    numbers: {damage: 19}
    triggers:
      - when: hp_lost
        effects: [{action: reduce_cost, value: 3, pick: this, lasts: until_played}]
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade: {retain: true, numbers: {damage: 24}}

  # The closer to death, the more attacks it can Clash with.
  last_stand:
    name: Last Stand
    art: art/cards/last_stand.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [blood_price]
    ticks: 7
    effects: [{action: damage, value: 12 + (self.max_hp - self.hp) * 0.4, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 12 + (self.max_hp - self.hp) * 0.6, target: enemy}]

  # Once a fight, a price just paid is taken back.
  bloodthirst:
    name: Bloodthirst
    art: art/cards/bloodthirst.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [blood_price]
    ticks: 6
    exhaust: true
    numbers: {damage: 9}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {action: heal, value: total.hp_lost.within.12, max: 3}
    upgrade: {retain: true, numbers: {damage: 13}}

  # A reason to keep Wounds, the enemy's as well as your own. Exhausted ones still count.
  count_the_scars:
    name: Count the Scars
    art: art/cards/count_the_scars.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [blood_price]
    ticks: 7
    numbers: {damage: 15}
    effects: [{action: damage, value: var.damage + all_cards.type.wound * 10, target: enemy}]
    upgrade:
      effects: [{action: damage, value: var.damage + all_cards.type.wound * 10, target: all_enemies}]

  # Makes a reason to walk past the rest.
  wounded_bear:
    name: Wounded Bear
    art: art/cards/wounded_bear.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [blood_price]
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: wounded_bear}]
    upgrade:
      effects: [{action: apply, status: wounded_bear}, {action: apply, status: fury, value: 3}]

  # For Intelligence: whatever burns away scalds the room, and arcane adds to it.
  boiling_blood:
    name: Boiling Blood
    art: art/cards/boiling_blood.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [blood_price]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: boiling_blood, value: 4}]
    upgrade: {effects: [{action: apply, status: boiling_blood, value: 6}]}

  # Health for ticks, on every card from now on. The fight had better be short.
  racing_heart:
    name: Racing Heart
    art: art/cards/racing_heart.svg
    class: strength
    specialization: berserker
    rarity: rare
    tags: [blood_price]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: racing_heart}]
    upgrade: {innate: true}

  # Twenty-five ticks in which every price can be paid.
  not_yet:
    name: Not Yet
    art: art/cards/not_yet.svg
    class: strength
    specialization: berserker
    rarity: rare
    tags: [blood_price]
    ticks: 1
    exhaust: true
    retain: true
    effects: [{action: apply, status: not_yet}]
    upgrade: {effects: [{action: apply, status: not_yet, duration: 40}]}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  wounded_bear:
    name: Wounded Bear
    art: art/statuses/wounded_bear.svg
    kind: buff
    rules_text: You have {stacks} more strength for every 7 health that you are missing.
    modifiers: {strength: (self.max_hp - self.hp) div 7}

  boiling_blood:
    name: Boiling Blood
    art: art/statuses/boiling_blood.svg
    kind: buff
    triggers:
      - when: card_exhausted
        reach: ranged
        effects: [{action: damage, value: stacks, type: fire, target: all_enemies}]

  racing_heart:
    name: Racing Heart
    art: art/statuses/racing_heart.svg
    kind: buff
    hears_own_card: false
    modifiers: {ticks: -2}
    triggers: [{when: card_played, effects: [{action: lose_hp, value: stacks}]}]

  not_yet:
    name: Not Yet
    art: art/statuses/not_yet.svg
    kind: buff
    duration: 25
    max_stacks: 1
    rules_text: You cannot die. Whenever you lose health, gain 1 Might.
    triggers:
      - {before: death, cancel: true}
      - {when: hp_lost, effects: [{action: apply, status: might}]}
