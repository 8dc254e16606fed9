# yaml-language-server: $schema=../../schema/pack.schema.json
# The Assassin's Slow Poison: pay early, then spend time safely, or make the dose work sooner. The
# other build is in prepared_kill.yaml.
cards:
  # A small cut that goes on working.
  venom_blade:
    name: Venom Blade
    art: art/cards/venom_blade.svg
    class: dexterity
    specialization: assassin
    rarity: starter
    ticks: 5
    effects:
      - {action: damage, value: 3, target: enemy}
      - {action: apply, status: poison, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 5, target: enemy}
        - {action: apply, status: poison, value: 2, target: enemy}

  # Poison passes block, shields and armor, but cannot Clash.
  poison_vial:
    name: Poison Vial
    art: art/cards/poison_vial.svg
    class: dexterity
    specialization: assassin
    rarity: common
    tags: [slow_poison]
    ticks: 3
    reach: 10
    effects: [{action: apply, status: poison, value: 9, target: enemy}]
    upgrade:
      effects:
        - {action: apply, status: poison, value: 9, target: enemy}
        - {action: apply, status: poison, value: 4, target: other_enemies}

  # The cheapest dose, for an enemy that will still be there in a while.
  nightshade:
    name: Nightshade
    art: art/cards/nightshade.svg
    class: dexterity
    specialization: assassin
    rarity: common
    tags: [slow_poison]
    ticks: 2
    reach: 10
    numbers: {wait: 12}
    effects: [{after: var.wait, action: apply, status: poison, value: 11, target: enemy}]
    upgrade: {numbers: {wait: 5}}

  # Lets the clock run for just as long as the poison needs.
  lie_low:
    name: Lie Low
    art: art/cards/lie_low.svg
    class: dexterity
    specialization: assassin
    rarity: common
    tags: [slow_poison]
    ticks: {min: 3, max: 13}
    numbers: {first: 6}
    on_start: [{action: block, value: var.first}]
    during: {every: 2, effects: [{action: block, value: 3}]}
    effects: []
    upgrade: {retain: true, numbers: {first: 9}}

  # The poison works now, and its victim moves sooner.
  racing_pulse:
    name: Racing Pulse
    art: art/cards/racing_pulse.svg
    class: dexterity
    specialization: assassin
    rarity: common
    tags: [slow_poison]
    ticks: 1
    reach: 10
    effects:
      - {action: apply, status: poison, value: 6, target: enemy}
      - {action: lose_hp, value: target.status.poison, target: enemy}
      - {action: hasten, value: 2, target: enemy}
    upgrade:
      effects:
        - {action: apply, status: poison, value: 6, target: enemy}
        - {action: lose_hp, value: target.status.poison, target: all_enemies}
        - {action: hasten, value: 2, target: enemy}

  # Fills the room for as long as the Assassin dares to swing it.
  bitter_censer:
    name: Bitter Censer
    art: art/cards/bitter_censer.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    tags: [slow_poison]
    ticks: {min: 3, max: 13}
    reach: 10
    during: {every: 2, effects: [{action: apply, status: poison, value: 2, target: all_enemies}]}
    effects: [{action: apply, status: weak, target: all_enemies}]
    upgrade:
      ticks: {min: 3, max: 17}
      on_start: [{action: apply, status: weak, target: all_enemies}]
      effects: []
      retain: true

  # Turns Poison into power, so a poisoner can Clash.
  viper_strike:
    name: Viper Strike
    art: art/cards/viper.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    tags: [slow_poison]
    ticks: 6
    effects: [{action: damage, value: 7 + target.status.poison * 2, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 8 + target.status.poison * 3, target: enemy}]

  # The sicker they are, the less there is to fear.
  heavy_limbs:
    name: Heavy Limbs
    art: art/cards/heavy_limbs.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    tags: [slow_poison]
    ticks: 3
    effects: [{action: block, value: 4 + self.enemies.status.poison}]
    upgrade: {ticks: 2, retain: true}

  # For Intelligence: whatever has been used up goes into the cup.
  dregs:
    name: Dregs
    art: art/cards/dregs.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    tags: [slow_poison]
    ticks: 4
    reach: 10
    effects:
      - {action: exhaust, pick: asked, optional: true}
      - {action: apply, status: poison, value: 6 + exhaust_pile, target: enemy}
    upgrade: {ticks: 2}

  # For Strength: the longer the swing, the deeper the dose.
  laced_steel:
    name: Laced Steel
    art: art/cards/laced_steel.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    tags: [slow_poison]
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: laced_steel}]
    upgrade: {innate: true, ticks: 0}

  # Doubles the Poison, once: the question is how long to wait.
  deadly_dose:
    name: Deadly Dose
    art: art/cards/deadly_dose.svg
    class: dexterity
    specialization: assassin
    rarity: rare
    tags: [slow_poison]
    ticks: 1
    retain: true
    reach: 10
    exhaust: true
    effects: [{action: apply, status: poison, value: target.status.poison, target: enemy}]
    upgrade: {ticks: 0}

  # Poison also works on the enemy's clock, so hurrying them kills them.
  every_heartbeat:
    name: Every Heartbeat
    art: art/cards/every_heartbeat.svg
    class: dexterity
    specialization: assassin
    rarity: rare
    tags: [slow_poison]
    ticks: 2
    type: power
    exhaust: true
    reach: 10
    rules_text: Apply 3 Poison to all enemies. Poison also strikes whenever its bearer begins an action.
    effects: [{action: apply, status: poison, value: 3, target: all_enemies}, {action: apply, status: every_heartbeat}]
    upgrade: {ticks: 1, innate: true}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  laced_steel:
    name: Laced Steel
    art: art/statuses/laced_steel.svg
    kind: buff
    triggers:
      - when: card_played
        condition: [card.type.attack == 1, card.ticks >= 4]
        effects:
          - {action: apply, status: poison, value: card.ticks - 1, repeat: stacks, target: enemy}

  every_heartbeat:
    name: Every Heartbeat
    art: art/statuses/every_heartbeat.svg
    kind: buff
    triggers:
      - when: action_begun
        of: enemies
        effects: [{action: lose_hp, value: target.status.poison, repeat: stacks, target: enemy}]
