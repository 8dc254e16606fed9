# yaml-language-server: $schema=../schema/pack.schema.json
# Cards for every build. Strike and Guard are the yardsticks: about one point of damage, or one and
# a half of block, for each tick.
cards:
  # The plain attack. Landed on the tick of a weaker one, it Clashes.
  strike:
    name: Strike
    art: art/cards/strike.svg
    rarity: starter
    ticks: 7
    effects: [{action: damage, value: 8, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 11, target: enemy}]

  # Block runs out, so it is raised shortly before the blow.
  guard:
    name: Guard
    art: art/cards/guard.svg
    rarity: starter
    ticks: 4
    effects: [{action: block, value: 6}]
    upgrade:
      effects: [{action: block, value: 9}]

  # ---- Made by other cards ----

  # Damage between ticks. An instant cannot Clash.
  throwing_knife:
    name: Throwing Knife
    art: art/cards/throwing_knife.svg
    ticks: 0
    reach: 8
    exhaust: true
    effects: [{action: damage, value: 4, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 6, target: enemy}]

  # Kept until an attack needs moving onto the right tick.
  stolen_second:
    name: Stolen Second
    art: art/cards/stolen_second.svg
    ticks: 0
    reach: ranged
    exhaust: true
    retain: true
    effects: [{action: delay, value: 2, target: enemy}]
    upgrade:
      effects: [{action: delay, value: 3, target: enemy}]
