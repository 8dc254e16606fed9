# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/neutral_tools.yaml. enemies/training.yaml describes the
# pell and the quintain.
scenarios:
  card_bandage:
    text: Works once a fight, and only as well as there is time for.
    shuffle: false
    player: {hp: 200, max_hp: 250, deck: [bandage, bandage]}
    lineup: [pell]
    steps:
      - {play: bandage, ticks: 4}
      - expect: [player.hp == 202]
      - {play: bandage, ticks: 12}
      - expect: [player.hp == 208, exhaust_pile == 2]

  card_torch:
    text: >-
      Magic for builds that have none: it passes armor shields.
    player: {hp: 200, deck: [torch]}
    lineup: [{id: pell, shields: 1}]
    steps:
      - play: torch
      - expect: [pell.hp < 500, pell.shields == 1, pell.status.burn > 0]

  card_catch_breath:
    text: One tick for a wider hand, and so more ways to add up to a Clash.
    shuffle: false
    player: {hp: 200, deck: [catch_breath, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: catch_breath
      - expect: [hand > 5]

  card_sift:
    text: Fills a gap of any length, and the longer the gap the better the find.
    shuffle: false
    player: {hp: 200, deck: [sift, guard, guard, guard, guard, guard, guard, guard, axeblade]}
    lineup: [pell]
    steps:
      - {play: sift, ticks: 4}
      - answer: [axeblade]
      - expect: [hand.card.axeblade == 1, hand == 6]

  card_change_of_plan:
    text: A quicker Skip that keeps what is good, and counts as discarding.
    shuffle: false
    player: {hp: 200, deck: [change_of_plan, wound, wound, guard, guard, strike, strike, strike]}
    lineup: [pell]
    steps:
      - play: change_of_plan
      - answer: [wound, wound]
      - expect: [hand.card.strike == 3, hand.card.wound == 0]

  card_retrace:
    text: A second turn for the best card, since what is on top replaces this one.
    shuffle: false
    player: {hp: 200, deck: [retrace, axeblade, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: axeblade
      - play: retrace
      - expect: [hand.card.axeblade == 1]

  card_brickbat:
    text: One quick Clash in each fight, at any enemy, and then out of the way.
    player: {hp: 200, deck: [brickbat]}
    lineup: [pell, {id: quintain, distance: 8, reach: ranged}]
    steps:
      - {play: brickbat, target: quintain}
      - expect: [clashes == 1, exhaust_pile == 1]

  card_pot_lid:
    text: Worth a place in the hand, until the blow comes that needs all of it.
    shuffle: false
    player: {hp: 200, deck: [pot_lid, axeblade]}
    lineup: [pell]
    steps:
      - play: axeblade
      - expect: [player.block > 0]
      - play: pot_lid
      - expect: [player.count.block_gained == 2]

  card_second_wind:
    text: Trades the worst card in the hand for a new one.
    shuffle: false
    player: {hp: 200, deck: [second_wind, wound, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - {play: second_wind, choose: wound}
      - expect: [exhaust_pile == 1, player.block > 0, hand == 5]

  card_field_repairs:
    text: Best early, with a full hand, in a long fight.
    shuffle: false
    player: {hp: 200, deck: [field_repairs, strike, wound, wound, wound, strike]}
    lineup: [pell, pell]
    steps:
      - play: field_repairs
      - {play: strike+, target: pell}
      - {play: strike, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  card_tracing_paper:
    text: The copy keeps all that the card has gained.
    shuffle: false
    player: {hp: 200, deck: [tracing_paper, axeblade]}
    lineup: [pell]
    steps:
      - {play: tracing_paper, choose: axeblade}
      - expect: [hand.card.axeblade == 2, exhaust_pile == 1]

  card_catnap:
    text: Everything now, and the ticks afterwards.
    shuffle: false
    player: {hp: 200, deck: [catnap, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: catnap
      - expect: [hand == 7, tick == 6, player.block > 0]

  card_tea_break:
    text: Makes a Skip a move worth choosing.
    player: {hp: 200, deck: [tea_break]}
    lineup: [pell]
    steps:
      - play: tea_break
      - expect: [player.block == 0]
      - skip
      - expect: [player.block > 0, player.status.momentum == 2]

  card_pedlars_pack:
    text: One of three strangers, picked for the fight in hand.
    player: {hp: 200, pool: [strike, guard, axeblade], deck: [pedlars_pack]}
    lineup: [pell]
    steps:
      - play: pedlars_pack
      - answer: [axeblade]
      - play: axeblade
      - expect: [tick == 11]

  card_throw_the_book:
    text: A use for the long card that there is no time to play.
    shuffle: false
    player: {hp: 200, deck: [throw_the_book, throw_the_book, axeblade, guard]}
    lineup: [pell, pell]
    steps:
      - {play: throw_the_book, target: pell, choose: axeblade}
      - {play: throw_the_book, target: pell_2, choose: guard}
      - expect: [pell.hp < pell_2.hp, pell_2.hp < 500]

  card_clean_slate:
    text: A Skip that takes no time, once.
    shuffle: false
    player:
      hp: 200
      deck: [clean_slate, guard, guard, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - play: clean_slate
      - expect: [tick == 0, hand > 5, exhaust_pile == 1]

  card_full_circle:
    text: For a thin deck, or one that races through itself.
    shuffle: false
    player: {hp: 200, deck: [full_circle, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: full_circle
      - expect: [pell.hp == 500]
      - play: guard
      - expect: [pell.hp < 500]

  card_time_capsule:
    text: Do without the best card for a while, and have it twice for nothing.
    shuffle: false
    player: {hp: 200, deck: [time_capsule, strike, axeblade]}
    lineup: [pell]
    steps:
      - {play: time_capsule, choose: strike}
      - play: axeblade
      - expect: [hand.card.strike == 0]
      - play: axeblade
      - play: strike
      - play: strike
      - expect: [tick == 21, pell.count.attacked == 4]
