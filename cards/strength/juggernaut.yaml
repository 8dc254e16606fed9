# yaml-language-server: $schema=../../schema/pack.schema.json
# The Juggernaut's long swing: choose the cost, be covered on the way, and be paid for every tick
# and every blow taken. The other build is in juggernaut_wall.yaml.
cards:
  # Defence that feeds the next attack.
  brace:
    name: Brace
    art: art/cards/brace.svg
    class: strength
    specialization: juggernaut
    rarity: starter
    ticks: 5
    effects:
      - {action: block, value: 6}
      - {action: apply, status: momentum, value: 2}
    upgrade:
      effects:
        - {action: block, value: 9}
        - {action: apply, status: momentum, value: 3}

  # Can be made to meet any attack that is far enough off.
  heave:
    name: Heave
    art: art/cards/heave.svg
    class: strength
    specialization: juggernaut
    rarity: common
    tags: [long_swing]
    ticks: {min: 8, max: 16}
    effects: [{action: damage, value: card.ticks * 1.5 + 3, target: enemy}]
    upgrade: {effects: [{action: damage, value: card.ticks * 2 + 3, target: enemy}]}

  # Begun into a flurry, on purpose. Blocked hits count.
  grudge:
    name: Grudge
    art: art/cards/grudge.svg
    class: strength
    specialization: juggernaut
    rarity: common
    tags: [long_swing]
    ticks: 12
    numbers: {damage: 21}
    effects: [{action: damage, value: var.damage + count.attacked.within.12 * 7, target: enemy}]
    upgrade:
      effects: [{action: damage, value: var.damage + count.attacked.within.12 * 10, target: enemy}]

  # Its cover builds as it goes, so it suits a blow that comes late.
  grinding_advance:
    name: Grinding Advance
    art: art/cards/grinding_advance.svg
    class: strength
    specialization: juggernaut
    rarity: common
    tags: [long_swing]
    ticks: 11
    during: {every: 3, effects: [{action: block, value: 3}]}
    effects: [{action: damage, value: 15, target: enemy}]
    upgrade:
      during: {every: 2, effects: [{action: block, value: 3}]}

  # Worth as much as the card that follows it is long.
  plant_your_feet:
    name: Plant Your Feet
    art: art/cards/plant_your_feet.svg
    class: strength
    specialization: juggernaut
    rarity: common
    tags: [long_swing]
    ticks: 1
    effects: [{action: apply, status: planted}]
    upgrade: {ticks: 0, retain: true}

  # Bigger and slower every time that it comes round.
  rolling_boulder:
    name: Rolling Boulder
    art: art/cards/rolling_boulder.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [long_swing]
    ticks: 10
    counters: {damage: 22}
    numbers: {growth: 11}
    rules_text: >-
      Deal {card.counter.damage} crushing damage. Each play adds {var.growth} damage and 2 ticks
      this fight.
    effects:
      - {action: damage, value: card.counter.damage, type: crushing, target: enemy}
      - {action: add_counter, counter: damage, value: var.growth}
      - {action: raise_cost, value: 2, pick: this}
    upgrade:
      rules_text: >-
        Deal {card.counter.damage} crushing damage. Each play adds {var.growth} damage and 2 ticks
        this fight. Returns to your draw pile.
      effects:
        - {action: damage, value: card.counter.damage, type: crushing, target: enemy}
        - {action: add_counter, counter: damage, value: var.growth}
        - {action: raise_cost, value: 2, pick: this}
        - {action: move_card, pick: this, pile: draw}

  # Every hit taken on the way goes into the swing, and into its power.
  head_of_steam:
    name: Head of Steam
    art: art/cards/head_of_steam.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [long_swing]
    ticks: 2
    type: power
    exhaust: true
    numbers: {momentum: 6}
    effects:
      - {action: block, value: 10}
      - {action: apply, status: head_of_steam, value: var.momentum}
    upgrade: {numbers: {momentum: 8}}

  # For Dexterity: each short card lifts it higher.
  hanging_maul:
    name: Hanging Maul
    art: art/cards/hanging_maul.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [long_swing]
    ticks: 12
    retain: true
    counters: {height: 0}
    numbers: {damage: 20, lift: 3}
    triggers:
      - when: card_played
        condition: card.ticks <= 4
        effects: [{action: add_counter, counter: height, value: var.lift}]
    rules_text: >-
      Deal {var.damage} crushing damage, plus {var.lift} for each card of 4 ticks or less played
      while you held this.
    effects:
      - {action: damage, value: var.damage + card.counter.height, type: crushing, target: enemy}
      - {action: set_counter, counter: height, value: 0}
    upgrade: {numbers: {lift: 5}}

  # The wind-up becomes the weapon: an attack twice as long and heavy does four times as much.
  thunderous_tread:
    name: Thunderous Tread
    art: art/cards/thunderous_tread.svg
    class: strength
    specialization: juggernaut
    rarity: rare
    tags: [long_swing]
    ticks: 4
    type: power
    exhaust: true
    effects: [{action: apply, status: thunderous_tread}]
    upgrade: {ticks: 2, innate: true}

  # The whole fight in one swing, for a deck that can stand under it.
  mountain_splitter:
    name: Mountain Splitter
    art: art/cards/mountain_splitter.svg
    class: strength
    specialization: juggernaut
    rarity: rare
    tags: [long_swing]
    ticks: {min: 12, max: 32}
    during: {every: 6, effects: [{action: apply, status: might}]}
    effects: [{action: damage, value: card.ticks * 3, target: enemy}]
    upgrade: {reach: 6, effects: [{action: damage, value: card.ticks * 3, target: all_enemies}]}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  planted:
    name: Planted
    art: art/statuses/planted.svg
    kind: buff
    rules_text: As you begin your next card of 5 ticks or more, gain block equal to its cost.
    triggers:
      - when: action_begun
        condition: card.ticks >= 5
        spend: 1
        effects: [{action: block, value: card.ticks}]

  head_of_steam:
    name: Head of Steam
    art: art/statuses/head_of_steam.svg
    kind: buff
    triggers:
      - when: attacked
        condition: self.attacking == 1
        effects: [{action: apply, status: momentum, value: stacks}]

  thunderous_tread:
    name: Thunderous Tread
    art: art/statuses/thunderous_tread.svg
    kind: buff
    rules_text: >-
      Every 4 ticks, all enemies lose health equal to a quarter of the power of your attack under
      way.
    triggers:
      - when: interval
        every: 4
        condition: self.attacking == 1
        reach: ranged
        effects: [{action: lose_hp, value: self.attack_power / 4, target: all_enemies, repeat: stacks}]
