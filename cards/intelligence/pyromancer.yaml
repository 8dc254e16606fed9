# yaml-language-server: $schema=../../schema/pack.schema.json
# The Pyromancer keeps a fire fed: Burn lasts as long as more is added every ten ticks.
cards:
  # Short enough to keep a fire alive between long spells.
  kindle:
    name: Kindle
    art: art/cards/kindle.svg
    class: intelligence
    specialization: pyromancer
    rarity: starter
    ticks: 4
    reach: ranged
    power: 5 + self.arcane
    effects:
      - {action: damage, value: 3, type: fire, target: enemy}
      - {action: apply, status: burn, value: 2, target: enemy}
    upgrade:
      power: 8 + self.arcane
      effects:
        - {action: damage, value: 5, type: fire, target: enemy}
        - {action: apply, status: burn, value: 2, target: enemy}

  # Just short enough to land before the fire goes out, and it spreads.
  fireball:
    name: Fireball
    art: art/cards/fireball.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    ticks: 10
    reach: ranged
    effects:
      - {action: damage, value: 12, type: fire, target: enemy}
      - {action: apply, status: burn, value: 2, target: all_enemies}
    upgrade:
      effects:
        - {action: damage, value: 16, type: fire, target: enemy}
        - {action: apply, status: burn, value: 2, target: all_enemies}

  # Invites the blow that it blocks.
  flame_wall:
    name: Flame Wall
    art: art/cards/flame_wall.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    ticks: 6
    effects:
      - {action: block, value: 9}
      - {action: apply, status: flame_wall, value: 2}
    upgrade:
      effects:
        - {action: block, value: 13}
        - {action: apply, status: flame_wall, value: 2}

  # Cashes the fire in for one blow of great power.
  combust:
    name: Combust
    art: art/cards/combust.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    ticks: 5
    reach: ranged
    effects:
      - {action: damage, value: 4 + target.status.burn * 3, type: fire, target: enemy}
      - {action: apply, status: burn, value: -99, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 6 + target.status.burn * 4, type: fire, target: enemy}
        - {action: apply, status: burn, value: -99, target: enemy}

  # The longest card in the game. It needs a stagger to hide behind.
  meteor:
    name: Meteor
    art: art/cards/meteor.svg
    class: intelligence
    specialization: pyromancer
    rarity: rare
    ticks: 20
    reach: ranged
    effects:
      - {action: damage, value: 38, type: fire, target: all_enemies}
      - {action: apply, status: burn, value: 3, target: all_enemies}
    upgrade:
      effects:
        - {action: damage, value: 48, type: fire, target: all_enemies}
        - {action: apply, status: burn, value: 3, target: all_enemies}

  # Turns one bad moment round.
  phoenix:
    name: Phoenix
    art: art/cards/phoenix.svg
    class: intelligence
    specialization: pyromancer
    rarity: rare
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: phoenix, value: 8}]
    upgrade:
      effects: [{action: apply, status: phoenix, value: 14}]

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  flame_wall:
    name: Flame Wall
    art: art/statuses/ward.svg
    kind: buff
    duration: 15
    max_stacks: 4
    triggers:
      - when: attacked
        effects: [{action: apply, status: burn, value: stacks, target: enemy}]

  phoenix:
    name: Phoenix
    art: art/statuses/regeneration.svg
    kind: buff
    text: >-
      The next time that a hit leaves you at half health or less, heal {stacks} and give all enemies
      5 Burn.
    triggers:
      - when: damaged
        reach: ranged
        condition: self.hp * 2 <= self.max_hp
        effects:
          - {action: heal, value: stacks}
          - {action: apply, status: burn, value: 5, target: all_enemies}
          - {action: apply, status: phoenix, value: -stacks}
