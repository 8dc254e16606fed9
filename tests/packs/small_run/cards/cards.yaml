statuses:
  might: {modifiers: {strength: 1}}
  frail: {modifiers: {damage_taken: 10%}}

cards:
  strike:
    name: Strike
    rarity: starter
    ticks: 6
    effects: [{action: damage, value: 6, target: enemy}]
    upgrade: {effects: [{action: damage, value: 9, target: enemy}]}
  guard:
    name: Guard
    rarity: starter
    ticks: 4
    effects: [{action: block, value: 5}]
    upgrade: {ticks: 2}
  slam:
    name: Slam
    class: strength
    rarity: common
    ticks: 10
    effects: [{action: damage, value: 13, target: enemy}]
    upgrade: {ticks: 8}
  quake:
    name: Quake
    class: strength
    specialization: juggernaut
    rarity: rare
    ticks: 12
    effects: [{action: damage, value: 14, target: all_enemies}]
    upgrade: {ticks: 10}
  stab:
    name: Stab
    class: dexterity
    rarity: common
    ticks: 3
    effects: [{action: damage, value: 4, target: enemy}]
    upgrade: {ticks: 2}
  sleight:
    name: Sleight
    class: dexterity
    rarity: uncommon
    ticks: 0
    exhaust: true
    effects: [{action: discard, pick: chosen}, {action: draw, value: 2}]
    upgrade: {exhaust: false}
  bolt:
    name: Bolt
    class: intelligence
    rarity: common
    ticks: 7
    reach: ranged
    effects: [{action: damage, value: 8, type: fire, target: enemy}]
    upgrade: {ticks: 5}
  stall:
    name: Stall
    class: intelligence
    rarity: uncommon
    ticks: 2
    reach: ranged
    effects: [{action: delay, value: 4, target: enemy}]
    upgrade: {ticks: 1}
  bandage:
    name: Bandage
    rarity: common
    ticks: 5
    exhaust: true
    effects: [{action: heal, value: 4, target: ally}]
  rally:
    name: Rally
    rarity: uncommon
    ticks: 4
    exhaust: true
    effects: [{action: apply, status: might, value: 2}]
    upgrade: {ticks: 1}
  bomb:
    name: Bomb
    rarity: rare
    ticks: 9
    reach: ranged
    effects: [{action: damage, value: 10, target: all_enemies}]
    upgrade: {ticks: 7}
  doubt: {name: Doubt, type: curse, unplayable: true}
