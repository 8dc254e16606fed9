# Cards that strain the card face.
statuses:
  bleed:
    name: Bleed
    duration: 20
    triggers: [{when: interval, every: 5, effects: [{action: lose_hp, value: stacks}]}]

cards:
  barbed_cut:
    name: Barbed Cut
    rarity: common
    ticks: 6
    effects:
      - {action: damage, value: 4, hits: 2, target: enemy}
      - {action: apply, status: bleed, value: 2, target: enemy}
    upgrade: {ticks: 5}
  long_name:
    name: The Unreasonably Long Reckoning of the Last Horologist
    rarity: rare
    ticks: 60
    reach: ranged
    effects: [{action: damage, value: 999999, target: all_enemies}]
  japanese:
    name: 時を止める一撃
    rarity: uncommon
    ticks: 120
    effects: [{action: block, value: 12}]
  russian:
    name: Сокрушительный удар
    rarity: starter
    ticks: 0
    effects: [{action: damage, value: 3, target: enemy}, {action: draw}]
  wordy:
    name: Κλεψύδρα
    rarity: rare
    ticks: 14
    exhaust: true
    effects:
      - {action: damage, value: target.poise * 3 + 4, target: enemy}
      - {condition: self.hp * 2 <= self.max_hp, action: block, value: 9}
      - {action: delay, value: 3, target: enemy}
      - {action: apply, status: bleed, value: 2, target: all_enemies, chance: 50%}
      - {action: draw, value: 2}
  rust:
    name: Rust
    type: curse
    unplayable: true
