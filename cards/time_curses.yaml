# yaml-language-server: $schema=../schema/pack.schema.json
# Curses that play on time. The plainer ones, and wounds, are in curses.yaml.
cards:
  # The longer it is left in the hand, the longer it takes to be rid of.
  rusted_hinge:
    name: Rusted Hinge
    art: art/cards/rusted_hinge.svg
    ticks: 2
    type: curse
    retain: true
    exhaust: true
    triggers: [{when: interval, every: 4, effects: [{action: raise_cost, value: 1, pick: this}]}]
    effects: []

  # It bites on a known tick, unless it is played or skipped first.
  deathwatch:
    name: Deathwatch
    art: art/cards/deathwatch.svg
    ticks: 4
    type: curse
    triggers: [{when: interval, every: 10, effects: [{action: lose_hp, value: 3}]}]
    effects: []

  # Drawing it spoils whatever had been lined up.
  false_start:
    name: False Start
    art: art/cards/false_start.svg
    type: curse
    unplayable: true
    fleeting: true
    triggers:
      - {when: drawn, reach: ranged, effects: [{action: hasten, value: 2, target: all_enemies}]}

  # Gone at once, and collected ten ticks later.
  arrears:
    name: Arrears
    art: art/cards/arrears.svg
    ticks: 0
    type: curse
    exhaust: true
    retain: true
    effects: [{after: 10, action: freeze, value: 4}]
