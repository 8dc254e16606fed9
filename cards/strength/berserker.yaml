# yaml-language-server: $schema=../../schema/pack.schema.json
# The Berserker spends health to save ticks, and has to keep Fury from running out.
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

  # Starts Fury without waiting to be hit.
  blood_oath:
    name: Blood Oath
    art: art/cards/blood_oath.svg
    class: strength
    specialization: berserker
    rarity: common
    ticks: 2
    effects:
      - {action: lose_hp, value: 1}
      - {action: apply, status: fury, value: 4}
    upgrade:
      effects:
        - {action: lose_hp, value: 1}
        - {action: apply, status: fury, value: 6}

  # The closer to death, the more attacks it can Clash with.
  last_stand:
    name: Last Stand
    art: art/cards/last_stand.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    ticks: 8
    effects: [{action: damage, value: 10 + self.max_hp * 0.25 - self.hp * 0.25, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 13 + self.max_hp * 0.25 - self.hp * 0.25, target: enemy}]

  # Once a fight, so it is saved for the top of a Fury.
  bloodthirst:
    name: Bloodthirst
    art: art/cards/bloodthirst.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    ticks: 9
    exhaust: true
    effects:
      - {action: damage, value: 13, target: enemy}
      - {action: heal, value: dealt * 0.3, max: 6}
    upgrade:
      effects:
        - {action: damage, value: 17, target: enemy}
        - {action: heal, value: dealt * 0.3, max: 9}

  # Nothing slows the swing any more, and every ten ticks it grows.
  broken_chains:
    name: Broken Chains
    art: art/cards/broken_chains.svg
    class: strength
    specialization: berserker
    rarity: rare
    ticks: 5
    type: power
    exhaust: true
    effects: [{action: apply, status: unchained}]
    upgrade: {ticks: 2}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  unchained:
    name: Unchained
    art: art/statuses/chained.svg
    kind: buff
    immune: {statuses: [slow, weak]}
    triggers:
      - when: interval
        every: 10
        effects: [{action: apply, status: might, value: stacks}]
