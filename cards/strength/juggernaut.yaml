# yaml-language-server: $schema=../../schema/pack.schema.json
# The Juggernaut takes the blow on armor and keeps swinging.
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

  # Must land before the block runs out or is spent.
  body_slam:
    name: Body Slam
    art: art/cards/body_slam.svg
    class: strength
    specialization: juggernaut
    rarity: common
    ticks: 6
    effects: [{action: damage, value: 4 + self.block, target: enemy}]
    upgrade: {ticks: 4}

  # Makes quick, many-hit enemies pay for each hit.
  spiked_plate:
    name: Spiked Plate
    art: art/cards/spiked_plate.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    ticks: 3
    type: power
    exhaust: true
    effects:
      - {action: apply, status: thorns, value: 3}
      - {action: block, value: 4}
    upgrade:
      effects:
        - {action: apply, status: thorns, value: 5}
        - {action: block, value: 4}

  # Faster every time that it comes round.
  rolling_boulder:
    name: Rolling Boulder
    art: art/cards/rolling_boulder.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    ticks: 14
    effects:
      - {action: damage, value: 23, type: crushing, target: enemy}
      - {action: reduce_cost, value: 3, pick: this}
    upgrade:
      effects:
        - {action: damage, value: 30, type: crushing, target: enemy}
        - {action: reduce_cost, value: 3, pick: this}

  # Block that arrives on its own beat, even in the middle of a swing.
  bastion:
    name: Bastion
    art: art/cards/bastion.svg
    class: strength
    specialization: juggernaut
    rarity: rare
    ticks: 4
    type: power
    exhaust: true
    effects: [{action: apply, status: bastion, value: 5}]
    upgrade:
      effects: [{action: apply, status: bastion, value: 7}]

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  bastion:
    name: Bastion
    art: art/statuses/fortify.svg
    kind: buff
    triggers:
      - when: interval
        every: 10
        effects: [{action: block, value: stacks}]
