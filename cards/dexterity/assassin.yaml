# yaml-language-server: $schema=../../schema/pack.schema.json
# The Assassin pays early and collects late: Poison works while the hand is busy defending.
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
      - {action: damage, value: 4, target: enemy}
      - {action: apply, status: poison, value: 2, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 5, target: enemy}
        - {action: apply, status: poison, value: 3, target: enemy}

  # Poison passes block, shields and armor, but cannot Clash.
  poison_vial:
    name: Poison Vial
    art: art/cards/poison_vial.svg
    class: dexterity
    specialization: assassin
    rarity: common
    ticks: 4
    reach: 10
    effects: [{action: apply, status: poison, value: 4, target: enemy}]
    upgrade:
      effects: [{action: apply, status: poison, value: 5, target: enemy}]

  # Turns Poison into power, best just before a dose wears off.
  viper_strike:
    name: Viper Strike
    art: art/cards/viper.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    ticks: 6
    effects: [{action: damage, value: 7 + target.status.poison * 1.5, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 10 + target.status.poison * 1.5, target: enemy}]

  # Twenty ticks to do as much as possible; half of it is then done again.
  marked_for_death:
    name: Marked for Death
    art: art/cards/marked_for_death.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    ticks: 3
    reach: ranged
    effects: [{action: apply, status: doom, value: 4, target: enemy}]
    upgrade: {ticks: 1}

  # Doubles the Poison, once: the question is how long to wait.
  deadly_dose:
    name: Deadly Dose
    art: art/cards/deadly_dose.svg
    class: dexterity
    specialization: assassin
    rarity: rare
    ticks: 3
    reach: 10
    exhaust: true
    effects:
      - {action: apply, status: poison, value: target.status.poison, min: 3, max: 15, target: enemy}
    upgrade: {ticks: 1}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  # `duration: 0` adds stacks without putting off the end.
  doom:
    name: Doom
    art: art/statuses/doom.svg
    kind: debuff
    text: When this runs out, it loses {stacks} health, plus half of what hits take until then.
    duration: 20
    triggers:
      - when: damaged
        effects: [{action: apply, status: doom, value: amount * 0.5, duration: 0}]
      - when: expire
        effects: [{action: lose_hp, value: stacks}]
