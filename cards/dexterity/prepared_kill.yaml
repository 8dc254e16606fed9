# yaml-language-server: $schema=../../schema/pack.schema.json
# The Assassin's Prepared Kill: keep one card ripening in the hand, throw the rest away, and strike
# once.
cards:
  # Sharper for every moment that it is not used.
  patient_knife:
    name: Patient Knife
    art: art/cards/patient_knife.svg
    class: dexterity
    specialization: assassin
    rarity: common
    tags: [prepared_kill]
    ticks: 5
    retain: true
    counters: {honed: 0}
    rules_text: >-
      Deal {var.damage} damage, plus {var.gain} for every 5 ticks it has waited in your hand since it was last
      played.
    numbers: {damage: 8, gain: 3}
    triggers:
      - when: interval
        every: 5
        effects: [{action: add_counter, counter: honed, value: var.gain}]
    effects:
      - {action: damage, value: var.damage + card.counter.honed, target: enemy}
      - {action: set_counter, counter: honed, value: 0}
    upgrade: {numbers: {gain: 4}}

  # Better dropped than played.
  spring_blade:
    name: Spring Blade
    art: art/cards/spring_blade.svg
    class: dexterity
    specialization: assassin
    rarity: common
    tags: [prepared_kill]
    ticks: 4
    numbers: {sprung: 15}
    effects: [{action: damage, value: 11, target: enemy}]
    triggers: [{when: discarded, effects: [{action: damage, value: var.sprung, target: enemy}]}]
    upgrade:
      triggers:
        - when: discarded
          reach: 10
          effects: [{action: damage, value: var.sprung, target: all_enemies}]

  # Left behind to take the blow.
  empty_coat:
    name: Empty Coat
    art: art/cards/empty_coat.svg
    class: dexterity
    specialization: assassin
    rarity: common
    tags: [prepared_kill]
    ticks: 4
    numbers: {block: 11}
    effects: [{action: block, value: var.block}]
    triggers: [{when: discarded, effects: [{action: block, value: var.block}, {action: draw}]}]
    upgrade: {retain: true, numbers: {block: 14}}

  # Finds the knife, and drops what is in the way.
  stake_out:
    name: Stake Out
    art: art/cards/stake_out.svg
    class: dexterity
    specialization: assassin
    rarity: common
    tags: [prepared_kill]
    ticks: 1
    effects:
      - {action: discard, pick: asked}
      - {action: move_card, from: draw, pick: asked, only: {type: attack}, pile: hand}
    upgrade:
      effects:
        - {action: discard, pick: asked}
        - {action: move_card, from: draw, pick: asked, only: {type: attack}, pile: hand}
        - {action: reduce_cost, value: 2, pick: same, lasts: until_played}

  # Best on the last tick of the longest wind-up.
  garrotte:
    name: Garrotte
    art: art/cards/garrotte.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    tags: [prepared_kill]
    ticks: 6
    retain: true
    effects:
      - {action: damage, value: 7, target: enemy}
      - {condition: target.attacking == 1, action: damage, value: target.ticks_spent, target: enemy}
      - {condition: clashed > 0, action: damage, value: 8, target: enemy}
    rules_text: Deal 7 damage, plus 1 for each tick spent on the target's attack, or plus 8 if this Clashes.
    upgrade:
      rules_text: Deal 7 damage, plus 1.5 for each tick spent on the target's attack, or plus 12 if this Clashes.
      effects:
        - {action: damage, value: 7, target: enemy}
        - condition: target.attacking == 1
          action: damage
          value: target.ticks_spent * 1.5
          target: enemy
        - {condition: clashed > 0, action: damage, value: 12, target: enemy}

  # Twenty ticks to do as much as possible; half of it is then done again.
  marked_for_death:
    name: Marked for Death
    art: art/cards/marked_for_death.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    tags: [prepared_kill]
    ticks: 1
    reach: ranged
    effects: [{action: apply, status: doom, value: 30, duration: 10, target: enemy}]
    upgrade: {ticks: 0, retain: true}

  # Everything but the knife.
  shed_weight:
    name: Shed Weight
    art: art/cards/shed_weight.svg
    class: dexterity
    specialization: assassin
    rarity: uncommon
    tags: [prepared_kill]
    ticks: 1
    effects:
      - {action: discard, value: 9, pick: asked, optional: true, as: shed}
      - {action: apply, status: momentum, value: var.shed * 4}
    upgrade: {retain: true, on_start: [{action: draw}]}

  # Far too slow when it is drawn, and nearer with every moment that it is held.
  appointed_hour:
    name: Appointed Hour
    art: art/cards/appointed_hour.svg
    class: dexterity
    specialization: assassin
    rarity: rare
    tags: [prepared_kill]
    ticks: 20
    retain: true
    numbers: {damage: 44}
    rules_text: >-
      Deal {var.damage} damage. While held, it costs 1 less every 2 ticks and whenever you discard,
      until played.
    triggers:
      - when: interval
        every: 2
        effects: [{action: reduce_cost, value: 1, pick: this, lasts: until_played}]
      - when: card_discarded
        effects: [{action: reduce_cost, value: 1, pick: this, lasts: until_played}]
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade: {innate: true, numbers: {damage: 52}}

  # Every tick spent on something else goes into the next blow.
  held_breath:
    name: Held Breath
    art: art/cards/held_breath.svg
    class: dexterity
    specialization: assassin
    rarity: rare
    tags: [prepared_kill]
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: held_breath}]
    upgrade: {innate: true, ticks: 0}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  # `duration: 0` adds stacks without putting off the end.
  doom:
    name: Doom
    art: art/statuses/doom_mark.svg
    kind: debuff
    text: When this runs out, it loses {stacks} health, plus half of what hits take until then.
    duration: 20
    triggers:
      - {when: damaged, effects: [{action: apply, status: doom, value: amount * 0.5, duration: 0}]}
      - {when: expire, effects: [{action: lose_hp, value: stacks}]}

  held_breath:
    name: Held Breath
    art: art/statuses/held_breath.svg
    kind: buff
    triggers:
      - when: card_played
        only: {type: skill}
        effects: [{action: apply, status: momentum, value: card.ticks, repeat: stacks}]
