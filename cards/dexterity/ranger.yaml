# yaml-language-server: $schema=../../schema/pack.schema.json
# The Ranger reaches everything, and lays traps that go off on a known tick.
cards:
  # The farther the target, the harder it hits.
  longbow:
    name: Longbow
    art: art/cards/longbow.svg
    class: dexterity
    specialization: ranger
    rarity: starter
    ticks: 8
    reach: ranged
    tags: [arrow]
    effects: [{action: damage, value: 9 + target.distance, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 12 + target.distance, target: enemy}]

  # Neither a shield nor an armored body takes anything from it.
  piercing_arrow:
    name: Piercing Arrow
    art: art/cards/piercing_arrow.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 7
    reach: ranged
    tags: [arrow]
    effects: [{action: damage, value: 11, type: piercing, penetration: 100%, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 15, type: piercing, penetration: 100%, target: enemy}]

  # Takes poise twelve ticks from now, so it is set for the attack after next.
  snare:
    name: Snare
    art: art/cards/snare.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 3
    reach: ranged
    effects: [{action: apply, status: snared, value: 6, target: enemy}]
    upgrade:
      effects: [{action: apply, status: snared, value: 11, target: enemy}]

  # Three volleys that fall while other cards are played.
  arrow_rain:
    name: Arrow Rain
    art: art/cards/arrow_rain.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 5
    effects: [{action: apply, status: arrow_rain, value: 5}]
    upgrade:
      effects: [{action: apply, status: arrow_rain, value: 7}]

  # A keg among the enemy, and a knife to set it off at the right moment.
  powder_trap:
    name: Powder Trap
    art: art/cards/powder_trap.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 2
    exhaust: true
    effects:
      - {action: summon, actor: powder_keg}
      - {action: create_card, card: throwing_knife}
    upgrade: {ticks: 1}

  # Marks one enemy for the arrows that follow.
  hunting_hawk:
    name: Hunting Hawk
    art: art/cards/hawk.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 3
    reach: ranged
    effects:
      - {action: apply, status: marked, target: enemy}
      - {action: damage, value: 3, target: enemy}
      - {action: draw}
    upgrade:
      effects:
        - {action: apply, status: marked, target: enemy}
        - {action: damage, value: 6, target: enemy}
        - {action: draw}

  # The opening shot: it wants a target that nothing has touched.
  bullseye:
    name: Bullseye
    art: art/cards/bullseye.svg
    class: dexterity
    specialization: ranger
    rarity: rare
    ticks: 12
    reach: ranged
    tags: [arrow]
    innate: true
    effects:
      - condition: target.hp == target.max_hp
        action: damage
        value: 12
        type: piercing
        target: enemy
      - {action: damage, value: 20, type: piercing, target: enemy}
    upgrade:
      effects:
        - condition: target.hp == target.max_hp
          action: damage
          value: 16
          type: piercing
          target: enemy
        - {action: damage, value: 27, type: piercing, target: enemy}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  snared:
    name: Snared
    art: art/statuses/chained.svg
    kind: debuff
    duration: 12
    triggers:
      - when: expire
        effects:
          - {action: lose_hp, value: stacks}
          - {action: break_poise}

  arrow_rain:
    name: Arrow Rain
    art: art/statuses/pierce.svg
    kind: buff
    duration: 15
    triggers:
      - when: interval
        every: 5
        reach: ranged
        effects: [{action: damage, value: stacks, target: all_enemies}]

  marked:
    name: Marked
    art: art/statuses/mark.svg
    kind: debuff
    duration: 30
    max_stacks: 1
    modifiers: {damage_taken: 50%}
    only: {tag: arrow}
