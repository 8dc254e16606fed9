# yaml-language-server: $schema=../../schema/pack.schema.json
# The Warlord's siege: break poise without a Clash, and have something ready for the stagger.
cards:
  # Many hands make it quick.
  battering_ram:
    name: Battering Ram
    art: art/cards/battering_ram.svg
    class: strength
    specialization: warlord
    rarity: common
    tags: [siege]
    ticks: 13 - self.allies * 2
    numbers: {damage: 16}
    effects:
      - {action: damage, value: var.damage, type: crushing, target: enemy}
      - {action: break_poise, target: enemy}
    upgrade: {numbers: {damage: 22}}

  # A stagger by appointment: dig now for the blow that is due in twelve ticks.
  undermine:
    name: Undermine
    art: art/cards/undermine.svg
    class: strength
    specialization: warlord
    rarity: common
    tags: [siege]
    ticks: 1
    reach: 10
    effects: [{after: 12, action: break_poise, target: enemy}]
    upgrade:
      effects:
        - choose:
            - {label: Shallow, effects: [{after: 5, action: break_poise, target: enemy}]}
            - {label: Deep, effects: [{after: 12, action: break_poise, target: enemy}]}

  # The sooner after the stagger, the harder.
  storm_the_breach:
    name: Storm the Breach
    art: art/cards/storm_the_breach.svg
    class: strength
    specialization: warlord
    rarity: common
    tags: [siege]
    ticks: 4
    numbers: {damage: 8}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: target.staggered == 1, action: damage, value: target.ticks_left * 2.5, target: enemy}
    upgrade: {ticks: 2, retain: true}

  # Planted in a quiet moment, it covers the company through the loud ones.
  ox_banner:
    name: Ox Banner
    art: art/cards/ox_banner.svg
    class: strength
    specialization: warlord
    rarity: common
    tags: [siege]
    ticks: 3
    effects: [{action: apply, status: ox_banner, value: 5}]
    upgrade: {effects: [{action: apply, status: ox_banner, value: 5, duration: 36}]}

  # Raised before the stagger, so that none of the window is spent on it.
  crow_banner:
    name: Crow Banner
    art: art/cards/crow_banner.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    tags: [siege]
    ticks: 1
    effects: [{action: apply, status: crow_banner, value: 17}]
    upgrade: {effects: [{action: apply, status: crow_banner, value: 22}]}

  # Holds the window open for the banners and the company.
  keep_them_down:
    name: Keep Them Down
    art: art/cards/keep_them_down.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    tags: [siege]
    ticks: 6
    numbers: {damage: 13}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: target.staggered == 1, action: freeze, value: 4, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: var.damage, target: enemy}
        - condition: target.staggered == 1
          effects:
            - {action: freeze, value: 4, target: enemy}
            - {action: apply, status: exposed, target: enemy}

  # Slow to build. After that, a stagger comes on a beat that you can plan around.
  trebuchet:
    name: Trebuchet
    art: art/cards/trebuchet.svg
    class: strength
    specialization: warlord
    rarity: rare
    tags: [siege]
    ticks: 6
    type: power
    exhaust: true
    numbers: {damage: 11}
    effects: [{action: apply, status: trebuchet, value: var.damage}]
    upgrade:
      ticks: 7 - self.allies * 3
      numbers: {damage: 15}
      rules_text: >-
        Costs 3 less for each ally. Every 18 ticks, the nearest enemy takes {var.damage} crushing
        damage and loses 1 poise.

  # The whole deck is saved for the stagger.
  no_quarter:
    name: No Quarter
    art: art/cards/no_quarter.svg
    class: strength
    specialization: warlord
    rarity: rare
    tags: [siege]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: no_quarter}]
    upgrade:
      ticks: 4
      effects: [{action: apply, status: no_quarter}, {action: break_poise, target: enemy}]

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  ox_banner:
    name: Ox Banner
    art: art/statuses/ox_banner.svg
    kind: buff
    duration: 24
    max_stacks: 8
    triggers: [{when: interval, every: 6, effects: [{action: block, value: stacks, target: all_allies}]}]

  crow_banner:
    name: Crow Banner
    art: art/statuses/crow_banner.svg
    kind: buff
    duration: 45
    rules_text: Staggered enemies lose {stacks} health every 3 ticks.
    triggers:
      - when: interval
        every: 3
        reach: ranged
        effects: [{condition: target.staggered == 1, action: lose_hp, value: stacks, target: all_enemies}]

  trebuchet:
    name: Trebuchet
    art: art/statuses/trebuchet.svg
    kind: buff
    rules_text: Every 18 ticks, the nearest enemy takes {stacks} crushing damage and loses 1 poise.
    triggers:
      - when: interval
        every: 18
        effects:
          - {action: damage, value: stacks, type: crushing, target: enemy}
          - {action: break_poise, target: enemy}

  no_quarter:
    name: No Quarter
    art: art/statuses/no_quarter.svg
    kind: buff
    rules_text: Enemies that you stagger take double damage until they recover.
    triggers:
      - when: stagger_dealt
        effects: [{action: apply, status: breached, value: stacks, target: enemy}]

  breached:
    name: Breached
    art: art/statuses/breached.svg
    kind: debuff
    rules_text: Takes double damage until its stagger ends.
    condition: self.staggered == 1
    modifiers: {damage_taken: 100%}
    triggers: [{when: action_begun, effects: [{action: apply, status: breached, value: -stacks}]}]
