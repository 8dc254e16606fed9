# yaml-language-server: $schema=../../schema/pack.schema.json
# Strength's uncommon and rare cards.
cards:
  # Takes poise without a Clash, if there are fourteen ticks to spare.
  anvil_strike:
    name: Anvil Strike
    art: art/cards/anvil_strike.svg
    class: strength
    rarity: uncommon
    ticks: 14
    numbers: {damage: 25, poise: 1}
    effects:
      - {action: damage, value: var.damage, type: crushing, target: enemy}
      - {action: break_poise, value: var.poise, target: enemy}
    upgrade: {numbers: {damage: 28, poise: 2}}

  # Spins for as long as you dare, and every turn is a hit of its own.
  whirlwind:
    name: Windmill
    art: art/cards/whirlwind.svg
    class: strength
    rarity: uncommon
    ticks: {min: 4, max: 13}
    numbers: {damage: 7}
    during: {every: 3, effects: [{action: damage, value: var.damage, target: all_enemies}]}
    rules_text: >-
      Costs 4 to 13 ticks, as you choose. Deal {var.damage} damage to all enemies every 3 ticks,
      and on landing.
    effects: [{action: damage, value: var.damage, target: all_enemies}]
    upgrade:
      rules_text: >-
        Costs 4 to 13 ticks, as you choose. Deal {var.damage} damage to all enemies every 2 ticks,
        and on landing.
      during: {every: 2, effects: [{action: damage, value: var.damage, target: all_enemies}]}

  # A shield waits for as long as it takes, and stops a physical hit of any size.
  iron_helm:
    name: Iron Helm
    art: art/cards/iron_helm.svg
    class: strength
    rarity: uncommon
    ticks: 4
    effects: [{action: shield}]
    upgrade: {ticks: 4, on_start: [{action: shield}], effects: []}

  # Doubles once the enemy is half dead.
  executioner:
    name: Executioner
    art: art/cards/executioner.svg
    class: strength
    rarity: uncommon
    ticks: 11
    effects:
      - {action: damage, value: 16, target: enemy}
      - {condition: target.hp * 2 <= target.max_hp, action: damage, value: 16, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 19, target: enemy}
        - {condition: target.hp * 2 <= target.max_hp, action: damage, value: 19, target: enemy}
        - {condition: killed > 0, action: apply, status: might, value: 3}

  # Gathers speed all fight, but a wild swing cannot Clash.
  flail:
    name: Flail
    art: art/cards/flail.svg
    class: strength
    rarity: uncommon
    ticks: 7
    counters: {swings: 3}
    numbers: {damage: 9}
    rules_text: >-
      Deal {var.damage} damage to a random enemy {card.counter.swings} times. Each play adds a hit
      this fight.
    effects:
      - {action: damage, value: var.damage, hits: card.counter.swings, target: random_enemy}
      - {action: add_counter, counter: swings}
    upgrade: {counters: {swings: 4}}

  # Reaches the back rank, and the longer the run-up the better.
  bull_charge:
    name: Bull Charge
    art: art/cards/bull_charge.svg
    class: strength
    rarity: uncommon
    ticks: 9
    reach: 12
    numbers: {damage: 13}
    effects:
      - {action: damage, value: var.damage + target.distance * 2, target: enemy}
      - {action: pull, value: 10, target: enemy}
    upgrade: {numbers: {damage: 18}}

  # The longer the steel is left, the harder it gets. A stagger is the time for it.
  temper:
    name: Temper
    art: art/cards/temper.svg
    class: strength
    rarity: uncommon
    ticks: {min: 1, max: 10}
    type: power
    exhaust: true
    during: {every: 3, effects: [{action: apply, status: might}]}
    effects: [{action: apply, status: might, value: 2}]
    upgrade:
      during: {every: 2, effects: [{action: apply, status: might}]}

  # Clashes with attacks that nothing else can.
  overpower:
    name: Overpower
    art: art/cards/overpower.svg
    class: strength
    rarity: uncommon
    ticks: 9
    power: 40
    effects:
      - {action: damage, value: 12, target: enemy}
      - {condition: clashed > 0, action: apply, status: weak, target: enemy}
    upgrade: {ticks: {min: 6, max: 9}, power: 60}

  # Thins the deck for a fight. Heavy cards make the best armor, and are the most missed.
  smelt:
    name: Smelt
    art: art/cards/smelt.svg
    class: strength
    rarity: uncommon
    ticks: 3
    numbers: {might: 1}
    effects:
      - {action: exhaust, pick: chosen}
      - {action: block, value: same.ticks + 2}
      - {action: apply, status: might, value: var.might}
    upgrade: {numbers: {might: 2}}

  # Long cards pay for whatever follows them, so the hand is played in pairs.
  counterweight:
    name: Counterweight
    art: art/cards/counterweight.svg
    class: strength
    rarity: uncommon
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: counterweight, value: 5}]
    upgrade: {innate: true, effects: [{action: apply, status: counterweight, value: 7}]}

  # Shakes the room all the way through the longest wind-up, and then staggers it.
  earthquake:
    name: Earthquake
    art: art/cards/earthquake.svg
    class: strength
    rarity: rare
    ticks: 18
    reach: 10
    numbers: {tremor: 5, damage: 20}
    during: {every: 6, effects: [{action: damage, value: var.tremor, target: all_enemies}]}
    effects:
      - {action: damage, value: var.damage, target: all_enemies}
      - {action: break_poise, target: all_enemies}
    upgrade: {numbers: {tremor: 8, damage: 24}}

  # Every attack becomes slower and much heavier, so every line-up changes.
  colossus:
    name: Giant's Frame
    art: art/cards/colossus.svg
    class: strength
    rarity: rare
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: colossus}]
    upgrade: {innate: true}

  # Every long attack, a spell as much as a hammer, comes back for the whole room.
  aftershock:
    name: Aftershock
    art: art/cards/aftershock.svg
    class: strength
    rarity: rare
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: aftershock}]
    upgrade: {ticks: 1, innate: true}

  # One well-timed blow staggers even a boss.
  skullcracker:
    name: Skullcracker
    art: art/cards/skullcracker.svg
    class: strength
    rarity: rare
    ticks: 13
    effects:
      - {action: damage, value: 32, type: crushing, target: enemy}
      - {condition: clashed > 0, action: break_poise, value: 2, target: enemy}
    upgrade: {ticks: {min: 11, max: 15}}

  # Taken early and lined up once in every fight, it ends as the best card in the deck.
  grandfathers_axe:
    name: Grandfather's Axe
    art: art/cards/grandfathers_axe.svg
    class: strength
    rarity: rare
    ticks: 10
    counters: {damage: 22}
    numbers: {notch: 3}
    rules_text: >-
      Deal {card.counter.damage} damage. If this Clashes, exhaust it, and it deals {var.notch}
      more for the rest of the run.
    effects:
      - {action: damage, value: card.counter.damage, target: enemy}
      - condition: clashed > 0
        effects:
          - {action: add_counter, counter: damage, value: var.notch, lasts: run}
          - {action: exhaust, pick: this}
    upgrade: {retain: true, numbers: {notch: 4}}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  counterweight:
    name: Counterweight
    art: art/statuses/counterweight.svg
    kind: buff
    rules_text: After each card of 9 ticks or more, your next card costs {stacks} less.
    triggers:
      - when: card_played
        condition: card.ticks >= 9
        effects: [{action: apply, status: counterpoised, value: stacks}]

  counterpoised:
    name: Counterpoised
    art: art/statuses/counterpoised.svg
    kind: buff
    rules_text: Your next card costs {stacks} less.
    modifiers: {ticks: -1}
    triggers:
      - when: action_begun
        condition: card.ticks > 0
        effects: [{action: apply, status: counterpoised, value: -stacks}]

  colossus:
    name: Giant's Frame
    art: art/statuses/colossus.svg
    kind: buff
    modifiers: {ticks: 2, damage_dealt: 70%}
    only: {type: attack}

  aftershock:
    name: Aftershock
    art: art/statuses/aftershock.svg
    kind: buff
    rules_text: >-
      6 ticks after each card of 9 ticks or more, all enemies lose as much health as it took.
    triggers:
      - when: card_played
        condition: [card.ticks >= 9, event.amount > 1]
        reach: ranged
        effects:
          - {let: {shock: event.amount}}
          - after: 6
            repeat: stacks
            effects: [{action: lose_hp, value: var.shock, target: all_enemies}]
