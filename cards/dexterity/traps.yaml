# yaml-language-server: $schema=../../schema/pack.schema.json
# The Ranger's Traps: cheap now, sprung on a known tick, and paid by what the enemy is doing then.
cards:
  # Set for the attack after next.
  snare:
    name: Snare
    art: art/cards/snare.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 3
    reach: ranged
    type: skill
    tags: [trap, trapper]
    numbers: {damage: 8}
    effects:
      - after: 10
        effects:
          - {action: damage, value: var.damage, target: enemy}
          - {condition: target.attacking == 1, action: break_poise, target: enemy}
    upgrade: {ticks: {min: 2, max: 5}, numbers: {damage: 10}}

  # Catches a charge, and moves it to a better tick.
  tripwire:
    name: Tripwire
    art: art/cards/tripwire.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 2
    reach: ranged
    type: skill
    tags: [trap, trapper]
    numbers: {damage: 12}
    effects:
      - after: 5
        effects:
          - condition: target.attacking == 1
            effects:
              - {action: damage, value: var.damage, target: enemy}
              - {action: delay, value: 3, target: enemy}
    upgrade: {numbers: {damage: 16}}

  # For an enemy that will be busy with something else, or staggered.
  covered_pit:
    name: Covered Pit
    art: art/cards/covered_pit.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 2
    reach: ranged
    type: skill
    tags: [trap, trapper]
    numbers: {damage: 25}
    effects:
      - after: 7
        effects:
          - condition: target.attacking == 0
            effects:
              - {action: damage, value: var.damage, target: enemy}
              - {action: apply, status: exposed, target: enemy}
            else: [{action: damage, value: 12, target: enemy}]
    upgrade: {ticks: {min: 1, max: 5}, numbers: {damage: 30}}

  # Comes down on the whole room, and hardest on whoever cannot move.
  deadfall:
    name: Deadfall
    art: art/cards/deadfall.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 4
    reach: ranged
    type: skill
    tags: [trap, trapper]
    numbers: {damage: 16}
    rules_text: >-
      In 12 ticks, deal {var.damage} crushing damage to all enemies, and again to those that are
      staggered.
    effects:
      - after: 12
        effects:
          - {action: damage, value: var.damage, type: crushing, target: all_enemies}
          - condition: target.staggered == 1
            action: damage
            value: var.damage
            type: crushing
            target: all_enemies
    upgrade: {numbers: {damage: 21}}

  # Built now, for the attacks that will be coming then.
  hunters_blind:
    name: Hunter's Blind
    art: art/cards/hunters_blind.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 2
    type: skill
    tags: [trap, trapper]
    numbers: {block: 7}
    effects: [{after: 5, action: block, value: var.block + 3 * self.enemies.attacking}]
    upgrade: {ticks: {min: 1, max: 5}, numbers: {block: 9}}

  # Three volleys that fall while other cards are played.
  arrow_rain:
    name: Arrow Rain
    art: art/cards/arrow_rain.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 4
    tags: [trap, arrow, trapper]
    numbers: {damage: 7}
    effects: [{action: apply, status: arrow_rain, value: var.damage}]
    upgrade: {numbers: {damage: 9}}

  # A keg among the enemy, and an Arrow to set it off at the right moment.
  powder_trap:
    name: Powder Trap
    art: art/cards/powder_trap.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 1
    type: skill
    tags: [trap, trapper]
    exhaust: true
    effects: [{action: summon, actor: powder_keg}, {action: create_card, card: quiver_arrow}]
    upgrade:
      effects:
        - {action: summon, value: 2, actor: powder_keg}
        - {action: create_card, card: quiver_arrow, value: 2}

  # One tick on which the whole room stumbles, for other traps to be set by.
  dragnet:
    name: Dragnet
    art: art/cards/dragnet.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 3
    reach: ranged
    type: skill
    tags: [trap, trapper]
    exhaust: true
    effects: [{action: apply, status: snared, value: 12, target: all_enemies}]
    upgrade: {innate: true, ticks: 2}

  # For Intelligence: the longer the enemy still has to wait, the harder it whips.
  bent_sapling:
    name: Bent Sapling
    art: art/cards/bent_sapling.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 3
    reach: ranged
    type: skill
    tags: [trap, trapper]
    effects: [{after: 6, action: damage, value: 15 + target.ticks_left, target: enemy}]
    upgrade:
      effects: [{after: 6, action: damage, value: 15 + target.ticks_left * 1.5, target: enemy}]

  # Drives them onto whatever has just been laid.
  beat_the_bushes:
    name: Beat the Bushes
    art: art/cards/beat_the_bushes.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    tags: [trapper]
    ticks: 4
    reach: ranged
    numbers: {damage: 6}
    effects:
      - action: damage
        value: var.damage
        hits: 1 + count.card_played.tag.trap.within.30
        target: all_enemies
      - {action: hasten, target: all_enemies}
    upgrade: {retain: true, numbers: {damage: 8}}

  # The last trap laid is laid again, free, under every attacker.
  killing_ground:
    name: Killing Ground
    art: art/cards/killing_ground.svg
    class: dexterity
    specialization: ranger
    rarity: rare
    tags: [trapper]
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: killing_ground}]
    upgrade: {ticks: 0, innate: true}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  snared:
    name: Snared
    art: art/statuses/snared.svg
    kind: debuff
    duration: 12
    triggers: [{when: expire, effects: [{action: lose_hp, value: stacks}, {action: break_poise}]}]

  arrow_rain:
    name: Arrow Rain
    art: art/statuses/arrow_rain.svg
    kind: buff
    duration: 15
    triggers:
      - when: interval
        every: 5
        reach: ranged
        effects: [{action: damage, value: stacks, target: all_enemies}]

  killing_ground:
    name: Killing Ground
    art: art/statuses/killing_ground.svg
    kind: buff
    triggers:
      - when: action_begun
        of: enemies
        only: {type: attack}
        effects:
          - action: play_card
            value: stacks
            from: discard
            pick: top
            only: {tag: trap}
            target: enemy
