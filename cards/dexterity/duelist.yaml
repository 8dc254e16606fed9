# yaml-language-server: $schema=../../schema/pack.schema.json
# The Duelist's Measure: trim costs until every attack is met, and be paid for the streak (Verve)
# and for power to spare. Flourish, the other build, is in flourish.yaml.
cards:
  # Far more damage on the right tick.
  riposte:
    name: Riposte
    art: art/cards/riposte.svg
    class: dexterity
    specialization: duelist
    rarity: starter
    ticks: 5
    power: 9 + self.strength
    effects:
      - {action: damage, value: 5, target: enemy}
      - {condition: clashed > 0, action: damage, value: 3, target: enemy}
    upgrade:
      power: 13 + self.strength
      effects:
        - {action: damage, value: 7, target: enemy}
        - {condition: clashed > 0, action: damage, value: 5, target: enemy}

  # For a few ticks even a Flick can Clash, and anything else has power to spare.
  en_garde:
    name: En Garde
    art: art/cards/en_garde.svg
    class: dexterity
    specialization: duelist
    rarity: common
    tags: [measure]
    ticks: 2
    numbers: {block: 3}
    effects: [{action: block, value: var.block}, {action: apply, status: poised}]
    upgrade: {ticks: {min: 2, max: 5}, numbers: {block: 5}}

  # As long as the attack that it has to meet, and best value when short.
  find_the_line:
    name: Find the Line
    art: art/cards/find_the_line.svg
    class: dexterity
    specialization: duelist
    rarity: common
    tags: [measure]
    ticks: {min: 4, max: 7}
    power: 10 + self.strength
    numbers: {damage: 15}
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade: {ticks: {min: 4, max: 10}, power: 14 + self.strength, numbers: {damage: 18}}

  # Kept until a card is one tick too long.
  half_step:
    name: Half Step
    art: art/cards/half_step.svg
    class: dexterity
    specialization: duelist
    rarity: common
    tags: [measure]
    ticks: 0
    retain: true
    numbers: {verve: 2}
    effects:
      - {action: reduce_cost, value: 1, pick: chosen, lasts: until_played}
      - {action: apply, status: verve, value: var.verve}
    upgrade: {numbers: {verve: 3}}

  # Meets one attack, and turns what is left over into block for the next.
  glissade:
    name: Glissade
    art: art/cards/glissade.svg
    class: dexterity
    specialization: duelist
    rarity: common
    tags: [measure]
    ticks: 4
    power: 15 + self.strength
    numbers: {damage: 9}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: clashed > 0, action: block, value: clash_margin}
    upgrade: {power: 20 + self.strength, numbers: {damage: 12}}

  # Each Clash with it blunts that enemy for good.
  disarm:
    name: Turn of the Wrist
    art: art/cards/disarm.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    tags: [measure]
    ticks: 6
    power: 16 + self.strength
    effects:
      - {action: damage, value: 10, target: enemy}
      - {condition: clashed > 0, action: apply, status: disarmed, target: enemy}
    upgrade: {ticks: {min: 5, max: 8}, power: 20 + self.strength}

  # After a Clash it is back in the hand, for the next attacker.
  remise:
    name: Remise
    art: art/cards/remise.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    tags: [measure]
    ticks: 4
    power: 13 + self.strength
    numbers: {damage: 10}
    rules_text: Deal {var.damage} damage. If this Clashes, gain 1 Haste and return it to your hand.
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: clashed > 0, action: apply, status: haste}
    triggers: [{before: card_leaves, condition: clashed > 0, cancel: true}]
    upgrade: {power: 17 + self.strength, numbers: {damage: 13}}

  # Wants the lightest attack in the room, and all the power that can be found.
  run_through:
    name: Run Through
    art: art/cards/run_through.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    tags: [measure]
    ticks: 6
    power: 20 + self.strength * 2
    effects:
      - {action: damage, value: 15, target: enemy}
      - {condition: clashed > 0, action: damage, value: clash_margin * 2, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 15, target: enemy}
        - {condition: clashed > 0, action: damage, value: clash_margin * 3, target: enemy}

  # Cashes in a streak, for as long as no blow has ended it.
  bravado:
    name: Bravado
    art: art/cards/bravado.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    tags: [measure]
    ticks: 5
    effects: [{action: damage, value: 5, hits: 1 + self.status.verve, target: enemy}]
    upgrade: {retain: true, on_start: [{action: apply, status: verve}]}

  # For Strength: long cards need not land on the very tick.
  forte:
    name: Forte
    art: art/cards/forte.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    tags: [measure]
    ticks: 1
    type: power
    exhaust: true
    rules_text: >-
      Your cards costing 7 or more deal 50% more damage, and can Clash up to 2 ticks early.
    effects: [{action: apply, status: forte}]
    upgrade: {innate: true, ticks: 0}

  # Each Clash is easier to time, and makes the next one easier to win.
  perfect_form:
    name: Perfect Form
    art: art/cards/perfect_form.svg
    class: dexterity
    specialization: duelist
    rarity: rare
    tags: [measure]
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: perfect_form}]
    upgrade: {innate: true, ticks: 1}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  verve:
    name: Verve
    art: art/statuses/verve.svg
    kind: buff
    modifiers: {power: 1}
    rules_text: "+{stacks} power. All of it is lost when a hit takes your health."
    triggers: [{when: damaged, effects: [{action: apply, status: verve, value: -1 * stacks}]}]

  poised:
    name: Poised
    art: art/statuses/poised.svg
    kind: buff
    duration: 12
    max_stacks: 1
    modifiers: {power: 12}

  disarmed:
    name: Disarmed
    art: art/statuses/disarmed.svg
    kind: debuff
    modifiers: {damage_dealt: -25%}

  forte:
    name: Forte
    art: art/statuses/forte.svg
    kind: buff
    only: {condition: card.ticks >= 7}
    modifiers: {clash_window: 2, damage_dealt: 50%}

  perfect_form:
    name: Perfect Form
    art: art/statuses/perfect_form.svg
    kind: buff
    modifiers: {clash_window: 1}
    triggers: [{when: clash, effects: [{action: apply, status: might, value: stacks}]}]
