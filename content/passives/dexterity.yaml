# yaml-language-server: $schema=../../schema/pack.schema.json
# A specialization's passive is a relic that it starts with.
relics:
  counter_time:
    name: Counter Time
    art: art/classes/duelist.svg
    rarity: starter
    text: Their attack is your opening.
    triggers:
      - when: clash
        effects:
          - {action: apply, status: verve}
          - {action: lose_hp, value: self.status.verve, target: enemy}

  envenomed:
    name: Envenomed
    art: art/classes/assassin.svg
    rarity: starter
    text: The smallest blade carries the most.
    triggers:
      - when: card_played
        condition: [card.type.attack == 1, card.ticks <= 4]
        effects: [{action: apply, status: poison, target: enemy}]
      - when: card_discarded
        effects: [{action: apply, status: poison, target: enemy}]
    rules_text: Apply 1 Poison whenever you play an attack of 4 ticks or less, or an effect discards a card.

  ambush:
    name: Ambush
    art: art/classes/ranger.svg
    rarity: starter
    text: You saw them first.
    triggers:
      - when: fight_start
        reach: ranged
        effects: [{action: apply, status: slow, value: 2, target: all_enemies}]
      - when: card_played
        only: {type: skill}
        nth: 3
        effects: [{action: create_card, card: quiver_arrow}]
