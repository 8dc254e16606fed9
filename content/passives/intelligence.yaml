# yaml-language-server: $schema=../../schema/pack.schema.json
# A specialization's passive is a relic that it starts with.
relics:
  spare_time:
    name: Spare Time
    art: art/classes/chronomancer.svg
    rarity: starter
    text: A second here, a second there.
    triggers:
      - {when: fight_start, effects: [{action: create_card, card: stolen_second}]}
      - {when: interval, every: 11, effects: [{action: create_card, card: stolen_second}]}

  # A small fire feeds itself. A large one needs a card that Burns, every ten ticks.
  smoulder:
    name: Smoulder
    art: art/classes/pyromancer.svg
    rarity: starter
    text: Everything is fuel.
    modifiers: {arcane: 2}
    triggers:
      - when: hit
        condition: [target.alive == 1, target.status.burn < 4]
        effects: [{action: apply, status: burn, target: enemy}]
    rules_text: You have +2 arcane. Your hits apply 1 Burn to an enemy that has less than 4.

  guiding_light:
    name: Guiding Light
    art: art/classes/summoner.svg
    rarity: starter
    text: You are never quite alone.
    triggers:
      - {when: fight_start, effects: [{action: summon, actor: wisp, value: 2, level: self.level}]}
      - {when: clash, effects: [{action: hasten, value: 4, target: minions}]}
