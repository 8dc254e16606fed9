# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/neutral_time.yaml. enemies/training.yaml describes the
# pell and the quintain.
scenarios:
  card_sprint:
    text: Shifts the cost of the next few cards by one.
    player: {hp: 200, deck: [sprint]}
    lineup: [pell]
    steps:
      - play: sprint
      - expect: [player.status.haste == 1, player.block > 0]

  card_sling_stone:
    text: Reaches the back rank, and mends a line-up that is one tick out.
    player: {hp: 200, deck: [sling_stone]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: sling_stone, target: pell_2}
      - expect: [pell_2.hp < 500, tick + pell_2.ticks_left == 101]

  card_quarterstaff:
    text: Little power, but nearly always the right length.
    player: {hp: 200, deck: [quarterstaff]}
    lineup: [pell, pell]
    steps:
      - {play: quarterstaff, target: pell, ticks: 5}
      - {play: quarterstaff, target: pell_2, ticks: 8}
      - expect: [tick == 13, pell.hp == pell_2.hp, pell.hp < 500]

  card_on_the_dot:
    text: A second beat to play to, besides the enemy's.
    shuffle: false
    player: {hp: 200, deck: [on_the_dot, guard]}
    lineup: [pell, pell]
    steps:
      - play: guard
      - {play: on_the_dot, target: pell}
      - {play: on_the_dot, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  card_sandbags:
    text: Cover that arrives in the middle of the next long card.
    player: {hp: 200, deck: [sandbags]}
    lineup: [pell]
    steps:
      - play: sandbags
      - skip
      - expect: [player.block == 0]
      - skip
      - expect: [player.block > 0]

  card_boomerang:
    text: Hits going and coming, and is then in the hand again.
    shuffle: false
    player:
      hp: 200
      deck: [boomerang, guard, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - play: boomerang
      - play: guard
      - play: guard
      - expect: [hand.card.boomerang == 0]
      - play: guard
      - expect: [hand.card.boomerang == 1, pell.count.attacked == 2]

  card_regulate:
    text: Tunes a card to this enemy's rhythm. Some decks want their cards longer.
    shuffle: false
    player: {hp: 200, deck: [regulate, regulate, strike, guard]}
    lineup: [pell]
    steps:
      - play: regulate
      - answer: Slower
      - answer: [strike]
      - play: regulate
      - answer: Faster
      - answer: [guard]
      - play: strike
      - expect: [tick == 12]
      - play: guard
      - expect: [tick == 13]

  card_time_bomb:
    text: Cheap now, paid out later, and shared with whoever stands beside the target.
    player: {hp: 200, deck: [time_bomb]}
    lineup: [pell, pell]
    steps:
      - play: time_bomb
      - expect: [pell.hp == 500]
      - skip
      - skip
      - skip
      - expect: [pell.hp < 500, pell_2.hp < 500, player.hp == 200]

  card_quicksilver:
    text: A burst of speed that costs neither time nor a card.
    shuffle: false
    player: {hp: 200, deck: [quicksilver, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: quicksilver
      - expect: [tick == 0, player.status.haste > 0, hand == 5, exhaust_pile == 1]

  card_tolling_bell:
    text: Buys time against the whole room, and shakes its nerve.
    player: {hp: 200, deck: [tolling_bell]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: tolling_bell
      - expect:
          - tick + pell.ticks_left > 100
          - tick + pell_2.ticks_left > 100
          - pell_2.status.fear == 1

  card_bide:
    text: One tick exactly, kept through a Skip until a line-up needs it.
    shuffle: false
    player:
      hp: 200
      deck: [bide, guard, guard, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - skip
      - play: bide
      - expect: [tick == 6, player.block > 0]

  card_spanner_in_the_works:
    text: Stops one move of any power, if it is thrown at the last moment.
    shuffle: false
    player: {hp: 200, deck: [spanner_in_the_works, spanner_in_the_works]}
    lineup:
      - {id: pell, states: {practice: {sequence: [topple]}}, moves: {topple: {ticks: 8, effects: [{action: damage, value: 5, target: enemy}]}}}
    steps:
      - play: spanner_in_the_works
      - expect: [pell.count.interrupted == 0]
      - play: spanner_in_the_works
      - expect: [pell.count.interrupted == 1]

  card_rendezvous:
    text: Puts an attack, near or far, exactly one Strike away.
    shuffle: false
    player: {hp: 200, deck: [rendezvous, strike]}
    lineup: [pell]
    steps:
      - play: rendezvous
      - play: strike
      - expect: [clashes == 1, tick == 8]

  card_near_enough:
    text: For a while, a hand that does not add up will do.
    shuffle: false
    player: {hp: 200, deck: [near_enough, rendezvous, reckless_swing]}
    lineup: [pell]
    steps:
      - play: near_enough
      - play: rendezvous
      - play: reckless_swing
      - expect: [clashes == 1, tick == 8]

  card_alarm_clock:
    text: The longest card in the hand, without its ticks and without its Clash.
    shuffle: false
    player:
      hp: 200
      deck: [alarm_clock, axeblade, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - {play: alarm_clock, choose: axeblade}
      - play: guard
      - expect: [pell.hp == 500]
      - play: guard
      - expect: [pell.hp == 488]

  card_eleventh_hour:
    text: Grows with the clock, up to a cap.
    player: {hp: 200, deck: [eleventh_hour]}
    lineup: [pell, pell]
    steps:
      - {play: eleventh_hour, target: pell}
      - skip
      - skip
      - {play: eleventh_hour, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_reckoning:
    text: Remembers every Clash of the fight.
    player: {hp: 200, deck: [reckoning]}
    lineup: [pell, pell, quintain]
    steps:
      - {play: reckoning, target: pell}
      - {play: reckoning, target: quintain}
      - {play: reckoning, target: pell_2}
      - expect: [clashes == 1, pell_2.hp < pell.hp]

  card_standard_time:
    text: A gift to a hand of long cards.
    shuffle: false
    player: {hp: 200, deck: [standard_time, axeblade, gauntlet_punch]}
    lineup: [pell]
    steps:
      - play: standard_time
      - play: axeblade
      - expect: [tick == 6]
      - play: gauntlet_punch
      - expect: [tick == 9]
      - play: axeblade
      - expect: [tick == 19]

  card_even_tempo:
    text: Asks for a deck of one length, or for costs that can be chosen.
    shuffle: false
    player: {hp: 200, deck: [even_tempo, strike, guard]}
    lineup: [pell]
    steps:
      - play: even_tempo
      - play: strike
      - play: guard
      - expect: [player.status.might == 0]
      - play: guard
      - expect: [player.status.might == 1, player.status.focus == 1]
