enemies:
  my_brute:
    name: Sparring Brute
    art: art/figures/bandit_brute.svg
    hp: 45
    moves:
      swing:
        name: Swing
        ticks: 10
        effects: [{action: damage, value: 8, target: enemy}]
      brace:
        name: Brace
        ticks: 6
        effects: [{action: block, value: 5}]
    states:
      steady: {sequence: [swing, swing, brace]}
