cards:
  prod:
    name: Prod
    rarity: starter
    ticks: 4
    effects: [{action: damage, value: 4, target: enemy}]
    upgrade: {ticks: 3}
  swing:
    name: Swing
    rarity: starter
    ticks: 7
    effects: [{action: damage, value: 9, target: enemy}]
    upgrade: {ticks: 6}
  duck:
    name: Duck
    rarity: starter
    ticks: 3
    effects: [{action: block, value: 5}]
    upgrade: {effects: [{action: block, value: 8}]}
  flare:
    name: Flare
    rarity: common
    ticks: 5
    reach: 20
    effects: [{action: damage, value: 6, type: light, target: enemy}]
    upgrade: {ticks: 4}
  trip:
    name: Trip
    rarity: common
    ticks: 2
    effects: [{action: delay, value: 4, target: enemy}]
    upgrade: {ticks: 1}
  counter_swing:
    name: Counter Swing
    rarity: common
    ticks: 6
    effects:
      - {action: damage, value: 8, target: enemy}
      - {condition: clashed > 0, action: block, value: 6}
    upgrade: {ticks: 5}
  hot_oil:
    name: Hot Oil
    rarity: uncommon
    ticks: 9
    effects: [{action: damage, value: 9, target: all_enemies}]
    upgrade: {ticks: 8}
  daybreak:
    name: Daybreak
    rarity: rare
    ticks: 12
    reach: 20
    exhaust: true
    effects: [{action: damage, value: 20, type: light, target: all_enemies}]
    upgrade: {ticks: 10}
