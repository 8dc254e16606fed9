# For `tickclash test`.
scenarios:
  # 4 + 7 ticks bring Swing down on the tick of the bite, and its 9 power beats 7.
  first_clash:
    player: {hp: 30, deck: [prod, prod, swing, swing]}
    lineup: [leech]
    steps:
      - play: prod
      - play: swing
      - expect: [tick == 11, clashes == 1, player.hp == 30]

# For `tickclash balance --check`.
targets:
  good_play_wins: {name: Good play mostly wins, measure: win_rate, min: 50%, samples: 60}
  random_loses: {name: Random play mostly loses, measure: win_rate, bot: random, max: 25%, samples: 60}
