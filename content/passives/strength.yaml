# yaml-language-server: $schema=../../schema/pack.schema.json
# A specialization's passive is a relic that it starts with.
relics:
  # The block comes first, so that it covers the swing.
  unstoppable:
    name: Unstoppable
    art: art/classes/juggernaut.svg
    rarity: starter
    text: It takes a while to get going.
    rules_text: >-
      You cannot be delayed. A card costing at least 9 gives 5 block as you begin it, and 1 Might
      when it lands.
    immune: {actions: [delay]}
    triggers:
      - when: action_begun
        condition: card.ticks >= 9
        effects: [{action: block, value: 5}]
      - when: card_played
        condition: card.ticks >= 9
        effects: [{action: apply, status: might}]

  # A price paid counts as much as a blow taken, and a blow taken off balance counts most.
  blood_rage:
    name: Blood Rage
    art: art/classes/berserker.svg
    rarity: starter
    text: Pain is a kind of fuel.
    triggers:
      - when: hp_lost
        effects:
          - condition: self.recovering == 1
            action: apply
            status: fury
            value: 2
            else: [{action: apply, status: fury}]

  # One clause for the siege and one for the drill.
  # The Levy keeps the Warlord's cards alive once the hound is lost.
  standard_bearer:
    name: Standard Bearer
    art: art/classes/warlord.svg
    rarity: starter
    text: People follow a flag.
    triggers:
      - when: stagger_dealt
        effects: [{action: apply, status: fury, value: 2, target: all_allies}]
      - {when: hit, of: allies, effects: [{action: block}]}
      - when: fight_start
        condition: self.allies == 0
        effects: [{action: summon, actor: levy, hp: 6, level: self.level, distance: 0}]
    run_triggers:
      - when: pickup
        effects: [{action: recruit, companion: war_hound}]
