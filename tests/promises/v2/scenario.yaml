# Frozen: scenarios in the language of version 2.
scenarios:
  a_question_an_item_and_a_cost:
    shuffle: false
    player: {hp: 50, deck: [wind, sift, notch, duck, duck], items: [dart], relics: [ledger]}
    lineup: [{id: imp, hp: 90}]
    steps:
      - expect: asking == 1
      - answer: Brace
      - use: dart
      - {play: wind, ticks: 3}
      - expect: [tick == 3, items == 0, imp.hp == 79]
      - play: sift
      - answer: [duck]
      - expect: asking == 0

run_scenarios:
  a_card_grows_through_the_run:
    build: knight/fencer/mage
    gold: 0
    deck: [notch]
    relics: [ledger]
    items: [smoke]
    steps:
      - fight: lone
      - answer: Wait
      - play: notch
      - use: smoke
      - expect: [max_hp == 65, counter.notches == 1, items == 0, fights == 0]
      - effects: [{action: add_card, card: regret}, {action: add_card, card: notch}]
      - choose: Hone
      - expect: [curses == 0, counter.upgrades == 1]
      - effects: {action: gain_gold, value: 5, repeat: 2}
      - expect: gold == 11
