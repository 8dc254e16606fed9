# yaml-language-server: $schema=../../schema/pack.schema.json
# The Chronomancer's hoard. A Stolen Second moves an attack onto the right tick; some cards pay for
# keeping them and others for spending them.
cards:
  # Shortens the card that has waited longest.
  pendulum:
    name: Pendulum
    art: art/cards/pendulum.svg
    class: intelligence
    specialization: chronomancer
    rarity: starter
    ticks: 6
    reach: ranged
    numbers: {damage: 11}
    effects:
      - {action: damage, value: var.damage, type: aether, target: enemy}
      - {action: reduce_cost, pick: oldest, only: {not: {trait: instant}}}
    upgrade:
      numbers: {damage: 14}
      effects:
        - {action: damage, value: var.damage, type: aether, target: enemy}
        - {action: reduce_cost, pick: chosen}

  # The Second comes out of the enemy's wind-up, so take it when the blow is far off.
  skim:
    name: Skim
    art: art/cards/skim.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    tags: [hoard]
    ticks: 5
    reach: ranged
    numbers: {damage: 13}
    effects:
      - {action: damage, value: var.damage, type: aether, target: enemy}
      - {action: hasten, value: 2, target: enemy}
      - {action: create_card, card: stolen_second}
    upgrade:
      effects:
        - {action: damage, value: var.damage, type: aether, target: enemy}
        - {action: hasten, value: 3, target: enemy}
        - {action: create_card, card: stolen_second, value: 2}

  # Banks the idle ticks of a stagger.
  put_by:
    name: Put By
    art: art/cards/put_by.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    tags: [hoard]
    ticks: {min: 3, max: 9}
    effects:
      - {action: block, value: card.ticks * 3}
      - {action: create_card, card: stolen_second, value: card.ticks div 3}
    rules_text: Costs 3 to 9 ticks. Gain 3 times that much block, and a Stolen Second for every 3.
    upgrade:
      on_start: [{action: block, value: card.ticks * 3}]
      effects: [{action: create_card, card: stolen_second, value: card.ticks div 3}]
      rules_text: >-
        Costs 3 to 9 ticks. Wind-up: gain 3 times that much block. On landing: gain a Stolen Second
        for every 3.

  # Worth most on the last tick before the blow.
  rewind:
    name: Rewind
    art: art/cards/rewind.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    tags: [hoard]
    ticks: 2
    reach: ranged
    effects:
      - {action: delay, value: target.ticks_spent, target: enemy}
      - {action: create_card, card: stolen_second}
      - {action: block, value: 4}
    rules_text: >-
      Delay the target by as many ticks as it has spent on its move. Gain a Stolen Second and 4 block.
    upgrade: {ticks: 1, retain: true}

  # The Second spent on lining it up is one that it no longer weighs.
  weight_of_hours:
    name: Weight of Hours
    art: art/cards/weight_of_hours.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    tags: [hoard]
    ticks: 7
    reach: ranged
    numbers: {damage: 6}
    effects:
      - action: damage
        value: var.damage + hand.card.stolen_second * 5
        type: aether
        target: enemy
    upgrade:
      effects:
        - action: damage
          value: var.damage + hand.card.stolen_second * 7
          type: aether
          target: enemy

  # Guards a hoard without spending it.
  strongbox:
    name: Strongbox
    art: art/cards/strongbox.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    tags: [hoard]
    ticks: 3
    numbers: {block: 6}
    effects: [{action: block, value: var.block + hand.card.stolen_second * 5}]
    upgrade:
      numbers: {block: 10}
      effects: [{action: block, value: var.block + hand.card.stolen_second * 5, duration: 25}]

  # One Clash pays for the next.
  paradox:
    name: Paradox
    art: art/cards/paradox.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    tags: [hoard]
    ticks: 8
    reach: ranged
    numbers: {damage: 17}
    effects:
      - {action: damage, value: var.damage, type: aether, target: enemy}
      - {condition: clashed > 0, action: create_card, card: stolen_second, value: 2}
    upgrade: {numbers: {damage: 21}}

  # Every Second spent comes back as damage.
  shattered_hourglass:
    name: Shattered Hourglass
    art: art/cards/shattered_hourglass.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    tags: [hoard]
    ticks: 8
    reach: ranged
    numbers: {damage: 5}
    effects: [{action: damage, value: var.damage + exhaust_pile * 2, type: aether, target: enemy}]
    upgrade:
      effects:
        - {action: damage, value: var.damage + exhaust_pile * 2, type: aether, target: all_enemies}

  # Gives Seconds an edge, and Dexterity's instants too.
  second_hand:
    name: Second Hand
    art: art/cards/second_hand.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    tags: [hoard]
    ticks: 4
    type: power
    exhaust: true
    numbers: {damage: 4}
    effects: [{action: apply, status: second_hand, value: var.damage}]
    upgrade: {numbers: {damage: 6}}

  # Makes Strength's long cards safe to begin, and pays for lining up the next.
  grandfather_clock:
    name: Grandfather Clock
    art: art/cards/grandfather_clock.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    tags: [hoard]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: grandfather_clock, value: 4}]
    upgrade:
      innate: true
      effects: [{action: apply, status: grandfather_clock, value: 6}]

  # Makes every Second too dear to spend, until just after it has paid.
  compound_interest:
    name: Compound Interest
    art: art/cards/compound_interest.svg
    class: intelligence
    specialization: chronomancer
    rarity: rare
    tags: [hoard]
    ticks: 4
    type: power
    exhaust: true
    effects: [{action: apply, status: compound_interest}]
    upgrade:
      effects:
        - {action: create_card, card: stolen_second, value: 2}
        - {action: apply, status: compound_interest}

  # The whole hoard, spent at once and on everyone.
  stopped_time:
    name: Stopped Time
    art: art/cards/stopped_time.svg
    class: intelligence
    specialization: chronomancer
    rarity: rare
    tags: [hoard]
    ticks: 2
    reach: ranged
    exhaust: true
    effects:
      - {action: exhaust, pick: all, only: {card: stolen_second}, as: spent}
      - {action: freeze, value: 3 + var.spent * 2, target: all_enemies}
    upgrade: {ticks: 0, retain: true}

statuses:
  second_hand:
    name: Second Hand
    art: art/statuses/second_hand.svg
    kind: buff
    triggers:
      - when: card_played
        condition: card.ticks == 0
        effects: [{action: damage, value: stacks, type: aether, target: enemy}]

  grandfather_clock:
    name: Grandfather Clock
    art: art/statuses/grandfather_clock.svg
    kind: buff
    rules_text: >-
      Whenever you begin a card costing at least 6, gain {stacks} block and a Stolen Second.
    triggers:
      - when: action_begun
        condition: event.amount >= 6
        effects:
          - {action: block, value: stacks}
          - {action: create_card, card: stolen_second}

  compound_interest:
    name: Compound Interest
    art: art/statuses/compound_interest.svg
    kind: buff
    triggers:
      - when: interval
        every: 15
        effects: [{repeat: stacks, action: apply, status: focus, value: hand.card.stolen_second}]
