# yaml-language-server: $schema=../schema/pack.schema.json
# Targets for the sandbox and for scenarios. No run meets them.
enemies:
  training_dummy:
    name: Training Dummy
    text: It swings every ten ticks, and never learns.
    art: art/figures/training_dummy.svg
    hp: 60
    moves:
      swing:
        name: Swing
        ticks: 10
        effects: [{action: damage, value: 5, target: enemy}]
    states:
      practice: {sequence: [swing]}

  pell:
    name: Pell
    text: >-
      A post to hit. Its one attack takes a hundred ticks, which leaves time to watch what a card
      does.
    art: art/figures/training_dummy.svg
    hp: 500
    accuracy: 7
    morale: 10
    moves:
      topple:
        name: Topple
        ticks: 100
        effects: [{action: damage, value: 5, target: enemy}]
    states:
      practice: {sequence: [topple]}

  quintain:
    name: Quintain
    text: It spins, and taps you on every tick, so an attack of any cost Clashes with it.
    art: art/figures/training_dummy.svg
    hp: 500
    stagger_ticks: 40
    moves:
      spin:
        name: Spin
        ticks: 1
        effects: [{action: damage, value: 1, target: enemy}]
    states:
      practice: {sequence: [spin]}
