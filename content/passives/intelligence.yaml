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
      - {when: interval, every: 20, effects: [{action: create_card, card: stolen_second}]}

  # Any hit keeps a fire alive, but only cards that Burn make it grow.
  smoulder:
    name: Smoulder
    art: art/classes/pyromancer.svg
    rarity: starter
    text: Everything is fuel.
    rules_text: You have +2 arcane. Your hits renew their target's Burn, or apply 1 if it has none.
    modifiers: {arcane: 2}
    triggers:
      - when: hit
        effects:
          - {action: apply, status: burn, target: enemy, as: added}
          - condition: target.status.burn > var.added
            action: apply
            status: burn
            value: -var.added
            target: enemy

  guiding_light:
    name: Guiding Light
    art: art/classes/summoner.svg
    rarity: starter
    text: You are never quite alone.
    triggers:
      - {when: fight_start, effects: [{action: summon, actor: wisp, level: self.level}]}
      - {when: clash, effects: [{action: hasten, value: 4, target: minions}]}
