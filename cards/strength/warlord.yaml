# yaml-language-server: $schema=../../schema/pack.schema.json
# The Warlord fights on several clocks at once, with companions and levies.
cards:
  # Worth more for every ally on the field.
  rally:
    name: Rally
    art: art/cards/war_banner.svg
    class: strength
    specialization: warlord
    rarity: starter
    ticks: 7
    effects:
      - {action: block, value: 7, target: all_allies}
      - {action: apply, status: might, target: all_allies}
    upgrade:
      effects:
        - {action: block, value: 10, target: all_allies}
        - {action: apply, status: might, target: all_allies}

  # Brings every ally's move forward, to land before the enemy's.
  sound_the_charge:
    name: Sound the Charge
    art: art/cards/war_horn.svg
    class: strength
    specialization: warlord
    rarity: common
    ticks: 3
    effects:
      - {action: hasten, value: 10, target: all_allies}
      - {action: apply, status: fury, value: 3, target: all_allies}
    upgrade:
      effects:
        - {action: hasten, value: 10, target: all_allies}
        - {action: apply, status: fury, value: 5, target: all_allies}

  # A body in front, who takes the next blows.
  call_the_levy:
    name: Call the Levy
    art: art/cards/call_the_levy.svg
    class: strength
    specialization: warlord
    rarity: common
    ticks: 7
    exhaust: true
    effects: [{action: summon, actor: levy, hp: 9, level: self.level}]
    upgrade:
      effects: [{action: summon, actor: levy, hp: 15, level: self.level}]

  # Its power is the size of the company.
  lead_from_the_front:
    name: Lead From the Front
    art: art/cards/charge.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    ticks: 9
    effects: [{action: damage, value: 13 + self.allies * 4, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 16 + self.allies * 5, target: enemy}]

  # Each Clash covers the whole company.
  war_drum:
    name: War Drum
    art: art/cards/war_drum.svg
    class: strength
    specialization: warlord
    rarity: uncommon
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: war_drum, value: 4}]
    upgrade:
      effects: [{action: apply, status: war_drum, value: 6}]

  # Opens a level gap over ordinary enemies, or closes that of an over-levelled elite.
  field_promotion:
    name: Field Promotion
    art: art/cards/field_promotion.svg
    class: strength
    specialization: warlord
    rarity: rare
    ticks: 5
    type: power
    exhaust: true
    effects: [{action: apply, status: veteran, value: 7, target: all_allies}]
    upgrade: {ticks: 2}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  war_drum:
    name: War Drum
    art: art/statuses/rally.svg
    kind: buff
    triggers:
      - when: clash
        effects: [{action: block, value: stacks, target: all_allies}]
