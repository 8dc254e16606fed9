# yaml-language-server: $schema=../../schema/pack.schema.json
# What each item does in a fight.
scenarios:
  item_mending_draught:
    text: It heals 14, and the quintain has time for a blow.
    player: {hp: 100, max_hp: 200, deck: [guard], items: [mending_draught]}
    lineup: [quintain]
    steps:
      - use: mending_draught
      - expect: [tick == 2, player.hp == 112, items == 0]

  item_blasting_cap:
    text: It goes off later, at every enemy.
    player: {hp: 200, deck: [guard], items: [blasting_cap]}
    lineup: [{id: quintain, hp: 50}, {id: quintain, hp: 50}]
    steps:
      - use: blasting_cap
      - expect: [tick == 0, quintain.hp == 50]
      - play: guard
      - play: guard
      - play: guard
      - expect: [quintain.hp == 38, quintain_2.hp == 38]

  item_pinch_of_sand:
    player: {hp: 200, deck: [guard], items: [pinch_of_sand]}
    lineup: [quintain]
    steps:
      - expect: quintain.ticks_left == 1
      - use: pinch_of_sand
      - expect: [tick == 0, quintain.ticks_left == 6]

  item_quicksilver:
    player: {hp: 200, deck: [axeblade], items: [quicksilver]}
    lineup: [quintain]
    steps:
      - use: quicksilver
      - play: axeblade
      - expect: tick == 8

  item_smoke_pellet:
    player: {hp: 200, deck: [guard], items: [smoke_pellet]}
    lineup: [quintain]
    steps:
      - use: smoke_pellet
      - expect: [tick == 3, fled == 1]

  item_spare_second:
    text: It works by itself, and leaves 16 health for the blows that follow.
    player: {hp: 1, max_hp: 50, deck: [axeblade], items: [spare_second]}
    lineup: [quintain]
    steps:
      - refuse: spare_second
      - play: axeblade
      - expect: [player.hp == 8, items == 0]
