# yaml-language-server: $schema=../../schema/pack.schema.json
# The Warlord's drill: set the allies' clocks, and be paid when several blows land together. The
# other build is in warlord_siege.yaml.
cards:
  # Worth more for every ally on the field.
  rally:
    name: Rally
    art: art/cards/war_banner.svg
    class: strength
    specialization: warlord
    rarity: starter
    ticks: 7
    effects:
      - {action: block, value: 7, target: all_allies}
      - {action: apply, status: might, target: all_allies}
    upgrade:
      effects:
        - {action: block, value: 10, target: all_allies}
        - {action: apply, status: might, target: all_allies}

  # Every ally lands on the next tick. It is worth most when they have only just begun.
  sound_the_charge:
    name: Sound the Charge
    art: art/cards/war_horn.svg
    class: strength
    specialization: warlord
    rarity: common
    tags: [drill]
    ticks: 2
    numbers: {fury: 2}
    rules_text: Your allies' moves land on the next tick. You and your allies gain {var.fury} Fury.
    effects:
      - {action: set_ticks, value: 1, target: other_allies}
      - {action: apply, status: fury, value: var.fury, target: all_allies}
    upgrade: {ticks: {min: 1, max: 4}, numbers: {fury: 3}}

  # In front, he takes the next blows. Beside you, he lives to be drilled.
  call_the_levy:
    name: Call the Levy
    art: art/cards/call_the_levy.svg
    class: strength
    specialization: warlord
    rarity: common
    tags: [drill]
    ticks: 7
    exhaust: true
    numbers: {health: 9, men: 1}
    rules_text: Summon a Levy with {var.health} health, in front of you or at your side.
    effects:
      - choose:
          - label: In front
            effects: [{action: summon, actor: levy, value: var.men, hp: var.health, level: self.level}]
          - label: At your side
            effects:
              - {action: summon, actor: levy, value: var.men, hp: var.health, level: self.level, distance: 0}
    upgrade:
      numbers: {health: 7, men: 2}
      rules_text: Summon two Levies with {var.health} health, in front of you or at your side.

  # The whole company lands on your tick.
  all_together:
    name: All Together
    art: art/cards/all_together.svg
    class: strength
    specialization: warlord
    rarity: common
    tags: [drill]
    ticks: 6
    numbers: {damage: 14}
    rules_text: Your allies' moves land on the same tick as this. Deal {var.damage} damage.
    on_start: [{action: set_ticks, value: card.ticks, target: other_allies}]
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade:
      ticks: {min: 4, max: 7}
      numbers: {damage: 16}
      rules_text: >-
        Costs 4 to 7 ticks, as you choose. Your allies' moves land with this. Deal {var.damage}
        damage.

  # Begun just before the others land.
  pincer:
    name: Pincer
    art: art/cards/pincer.svg
    class: strength
    specialization: warlord
    rarity: common
    tags: [drill]
    ticks: 5
    numbers: {damage: 11}
    effects: [{action: damage, value: var.damage + target.count.attacked.within.5 * 5, target: enemy}]
    upgrade:
      effects: [{action: damage, value: var.damage + target.count.attacked.within.5 * 8, target: enemy}]

  # Draws an attack off the company, and has the power of them all to meet it with.
  lead_from_the_front:
    name: Lead From the Front
    art: art/cards/charge.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    tags: [drill]
    ticks: 8
    numbers: {damage: 14}
    on_start: [{action: redirect, onto: self, target: enemy}]
    effects: [{action: damage, value: var.damage + self.allies * 4, target: enemy}]
    upgrade: {ticks: {min: 7, max: 10}, numbers: {damage: 18}}

  # Puts every ally on one beat, which your own cards can then join.
  war_drum:
    name: War Drum
    art: art/cards/war_drum.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    tags: [drill]
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: war_drum, value: 3}]
    upgrade: {effects: [{action: apply, status: war_drum, value: 6}]}

  # Pays for allies in step, and for cards of many hits.
  as_one:
    name: As One
    art: art/cards/as_one.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    tags: [drill]
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: as_one, value: 15}]
    upgrade: {effects: [{action: apply, status: as_one, value: 21}]}

  # Sent for early and often, they make a company in a long fight.
  reinforcements:
    name: Reinforcements
    art: art/cards/reinforcements.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    tags: [drill]
    ticks: 2
    numbers: {march: 5}
    rules_text: In {var.march} ticks, a Levy arrives at your side.
    effects: [{after: var.march, action: summon, actor: levy, hp: 11, level: self.level, distance: 0}]
    upgrade: {innate: true, numbers: {march: 1}}

  # For Dexterity: while it is held, every short card is an order.
  hand_signals:
    name: Hand Signals
    art: art/cards/hand_signals.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    tags: [drill]
    ticks: 3
    retain: true
    numbers: {block: 10, hurry: 3}
    triggers:
      - when: card_played
        condition: card.ticks <= 4
        effects: [{action: hasten, value: var.hurry, target: other_allies}]
    rules_text: >-
      You and your allies gain {var.block} block. While held, each card of 4 ticks or less hastens
      your allies by {var.hurry}.
    effects: [{action: block, value: var.block, target: all_allies}]
    upgrade: {innate: true, numbers: {hurry: 5}}

  # For Intelligence: every wisp that fades is remembered.
  roll_of_honour:
    name: Roll of Honour
    art: art/cards/roll_of_honour.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    tags: [drill]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: roll_of_honour, value: 2}]
    upgrade:
      effects:
        - {action: apply, status: roll_of_honour, value: 2}
        - {action: summon, actor: levy, hp: 4, level: self.level}

  # Every hurried bite and jab makes the company stronger for good.
  field_promotion:
    name: Field Promotion
    art: art/cards/field_promotion.svg
    class: strength
    specialization: warlord
    rarity: rare
    tags: [drill]
    ticks: 4
    type: power
    exhaust: true
    effects: [{action: apply, status: field_promotion}]
    upgrade: {ticks: 2}

  # A drilled company breaks poise without a Clash, and so opens the siege.
  hammer_and_anvil:
    name: Hammer and Anvil
    art: art/cards/hammer_and_anvil.svg
    class: strength
    specialization: warlord
    rarity: rare
    tags: [drill]
    ticks: 6
    type: power
    exhaust: true
    effects: [{action: apply, status: hammer_and_anvil}]
    upgrade:
      effects:
        - {action: apply, status: hammer_and_anvil}
        - {action: summon, actor: levy, hp: 9, level: self.level, distance: 0}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  war_drum:
    name: War Drum
    art: art/statuses/war_drum.svg
    kind: buff
    rules_text: >-
      Every 6 ticks, your allies gain {stacks} block and land their moves on the next tick.
    triggers:
      - when: interval
        every: 6
        effects:
          - {action: set_ticks, value: 1, target: other_allies}
          - {action: block, value: stacks, target: other_allies}

  as_one:
    name: As One
    art: art/statuses/as_one.svg
    kind: buff
    rules_text: Whenever an enemy is hit again on the same tick, it loses {stacks} health.
    triggers:
      - when: attacked
        of: enemies
        condition: target.count.attacked.within.1 >= 2
        effects: [{action: lose_hp, value: stacks, target: enemy}]

  roll_of_honour:
    name: Roll of Honour
    art: art/statuses/roll_of_honour.svg
    kind: buff
    triggers:
      - when: death
        of: allies
        effects: [{action: apply, status: might, value: stacks, target: all_allies}, {action: draw}]

  field_promotion:
    name: Field Promotion
    art: art/statuses/field_promotion.svg
    kind: buff
    rules_text: Whenever an ally lands a hit, it and you gain {stacks} Might.
    triggers:
      - when: hit
        of: allies
        effects:
          - {action: apply, status: might, value: stacks, target: ally}
          - {action: apply, status: might, value: stacks}

  hammer_and_anvil:
    name: Hammer and Anvil
    art: art/statuses/hammer_and_anvil.svg
    kind: buff
    rules_text: An enemy hit twice on one tick loses {stacks} poise and becomes Exposed.
    triggers:
      - when: attacked
        of: enemies
        condition: target.count.attacked.within.1 == 2
        effects:
          - {action: break_poise, value: stacks, target: enemy}
          - {action: apply, status: exposed, target: enemy}
