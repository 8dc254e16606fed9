# yaml-language-server: $schema=../schema/pack.schema.json
# A specialization's passive is a relic that it starts with.
relics:
  unstoppable:
    name: Unstoppable
    art: art/classes/juggernaut.svg
    rarity: starter
    text: It takes a while to get going.
    immune: {actions: [delay]}
    triggers:
      - when: card_played
        condition: card.ticks >= 9
        effects:
          - {action: block, value: 5}
          - {action: apply, status: might}

  blood_rage:
    name: Blood Rage
    art: art/classes/berserker.svg
    rarity: starter
    text: Pain is a kind of fuel.
    triggers:
      - when: damaged
        effects: [{action: apply, status: fury, value: 2}]

  standard_bearer:
    name: Standard Bearer
    art: art/classes/warlord.svg
    rarity: starter
    text: People follow a flag.
    triggers:
      - when: stagger_dealt
        effects: [{action: apply, status: fury, value: 2, target: all_allies}]
    run_triggers:
      - when: pickup
        effects: [{action: recruit, companion: war_hound}]

  counter_time:
    name: Counter Time
    art: art/classes/duelist.svg
    rarity: starter
    text: Their attack is your opening.
    triggers:
      - when: clash
        effects: [{action: lose_hp, value: 2, target: enemy}]

  envenomed:
    name: Envenomed
    art: art/classes/assassin.svg
    rarity: starter
    text: The smallest blade carries the most.
    triggers:
      - when: card_played
        condition: [card.type.attack == 1, card.ticks <= 5]
        effects: [{action: apply, status: poison, target: enemy}]

  ambush:
    name: Ambush
    art: art/classes/ranger.svg
    rarity: starter
    text: You saw them first.
    triggers:
      - when: fight_start
        reach: ranged
        effects: [{action: apply, status: slow, value: 2, target: all_enemies}]

  spare_time:
    name: Spare Time
    art: art/classes/chronomancer.svg
    rarity: starter
    text: A second here, a second there.
    triggers:
      - when: fight_start
        effects: [{action: create_card, card: stolen_second}]
      - when: interval
        every: 25
        effects: [{action: create_card, card: stolen_second}]

  smoulder:
    name: Smoulder
    art: art/classes/pyromancer.svg
    rarity: starter
    text: Everything is fuel.
    modifiers: {arcane: 2}
    triggers:
      - when: card_played
        condition: card.type.attack == 1
        effects: [{action: apply, status: burn, target: enemy}]

  guiding_light:
    name: Guiding Light
    art: art/classes/summoner.svg
    rarity: starter
    text: You are never quite alone.
    triggers:
      - when: fight_start
        effects: [{action: summon, actor: wisp, level: self.level}]
