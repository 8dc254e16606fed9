# Things whose worth is known, for the lab to find. It is laid over small_run.
statuses:
  oiled: {kind: trait, max_stacks: 40}
  fuel: {kind: trait, max_stacks: 9}
  burner_plain:
    max_stacks: 1
    triggers: [{when: interval, every: 8, reach: ranged, effects: [{action: lose_hp, value: 9, target: all_enemies}]}]
  burner_sly:
    max_stacks: 1
    triggers: [{when: interval, every: 8, reach: ranged, effects: [{action: lose_hp, value: self.status.fuel, target: all_enemies}]}]

cards:
  overpowered: {rarity: common, ticks: 5, effects: [{action: damage, value: 25, target: enemy}]}
  dud: {rarity: common, ticks: 6, effects: []}
  decoy: {rarity: common, ticks: 6, effects: [{condition: tick > 2000, action: damage, value: 60, target: enemy}]}
  # Each is weak alone.
  oil: {rarity: common, ticks: 3, effects: [{action: block, value: 2}, {action: apply, status: oiled, value: 40}]}
  spark: {rarity: common, ticks: 6, effects: [{action: damage, value: 4 + self.status.oiled, target: enemy}]}
  # These differ only in how 9 is spelled.
  twin_plain: {rarity: uncommon, ticks: 4, exhaust: true, effects: [{action: apply, status: fuel, value: 9}, {action: apply, status: burner_plain}]}
  twin_sly: {rarity: uncommon, ticks: 4, exhaust: true, effects: [{action: apply, status: fuel, value: 9}, {action: apply, status: burner_sly}]}

relics:
  spring:
    rarity: common
    run_triggers: [{when: fight_won, effects: [{action: gain_max_hp, value: 4}, {action: heal, value: max_hp}]}]

# So that runs can be lost.
enemies:
  rat: {set: {hp: 22, moves.bite.effects.0.value: 6}}
  thug: {set: {hp: 40, moves.club.effects.0.value: 11}}
  ogre: {set: {hp: 80, moves.sweep.effects.0.value: 16}}
  warden: {set: {hp: 130, moves.toll.effects.0.value: 18}}
