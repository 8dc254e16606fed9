# yaml-language-server: $schema=../../schema/pack.schema.json
# The Duelist wants every attack Clashed, and is paid for each one.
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
      - {condition: clashed > 0, action: damage, value: 4, target: enemy}
    upgrade:
      power: 13 + self.strength
      effects:
        - {action: damage, value: 7, target: enemy}
        - {condition: clashed > 0, action: damage, value: 6, target: enemy}

  # For a few ticks, even a Flick can Clash.
  en_garde:
    name: En Garde
    art: art/cards/en_garde.svg
    class: dexterity
    specialization: duelist
    rarity: common
    ticks: 2
    effects:
      - {action: block, value: 4}
      - {action: apply, status: poised}
    upgrade:
      effects:
        - {action: block, value: 7}
        - {action: apply, status: poised}

  # Each Clash with it blunts that enemy for good.
  disarm:
    name: Disarm
    art: art/cards/disarm.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    ticks: 6
    power: 16 + self.strength
    effects:
      - {action: damage, value: 8, target: enemy}
      - {condition: clashed > 0, action: apply, status: disarmed, target: enemy}
    upgrade:
      power: 22 + self.strength
      effects:
        - {action: damage, value: 11, target: enemy}
        - {condition: clashed > 0, action: apply, status: disarmed, target: enemy}

  # A Clash sets off a run of quicker cards.
  remise:
    name: Remise
    art: art/cards/remise.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    ticks: 4
    power: 10 + self.strength
    effects:
      - {action: damage, value: 7, target: enemy}
      - {condition: clashed > 0, action: apply, status: haste, value: 2}
    upgrade:
      power: 14 + self.strength
      effects:
        - {action: damage, value: 10, target: enemy}
        - {condition: clashed > 0, action: apply, status: haste, value: 2}

  # Each Clash makes the next one easier.
  perfect_form:
    name: Perfect Form
    art: art/cards/perfect_form.svg
    class: dexterity
    specialization: duelist
    rarity: rare
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: perfect_form, value: 2}]
    upgrade: {ticks: 1}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  poised:
    name: Poised
    art: art/statuses/counter.svg
    kind: buff
    duration: 12
    max_stacks: 1
    modifiers: {power: 12}

  disarmed:
    name: Disarmed
    art: art/statuses/frail.svg
    kind: debuff
    max_stacks: 3
    modifiers: {damage_dealt: -15%}

  perfect_form:
    name: Perfect Form
    art: art/statuses/counter.svg
    kind: buff
    triggers:
      - when: clash
        effects: [{action: apply, status: might, value: stacks}]
