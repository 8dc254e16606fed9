# yaml-language-server: $schema=../../schema/pack.schema.json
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
