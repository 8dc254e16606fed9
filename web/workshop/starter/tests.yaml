# A scenario sets a fight up exactly, and says what must happen.
scenarios:
  my_riposte_meets_the_swing:
    player: {hp: 40, deck: [my_riposte]}
    lineup: [my_brute]
    steps:
      - play: my_riposte
      - expect: [clashes == 1, player.hp == 40]
