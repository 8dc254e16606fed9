# yaml-language-server: $schema=../../schema/pack.schema.json
# A specialization's passive is a relic that it starts with.
relics:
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
