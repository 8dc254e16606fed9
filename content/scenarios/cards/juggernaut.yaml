# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/strength/juggernaut.yaml. enemies/training.yaml describes
# the pell and the quintain.
scenarios:
  card_brace:
    text: Defence that feeds the next attack.
    player: {hp: 200, deck: [brace]}
    lineup: [pell]
    steps:
      - play: brace
      - expect: [player.block > 0, player.status.momentum > 0]

  card_heave:
    text: Can be made to meet any attack that is far enough off.
    player: {hp: 200, deck: [heave]}
    lineup: [pell, pell]
    steps:
      - {play: heave, target: pell, ticks: 8}
      - {play: heave, target: pell_2, ticks: 16}
      - expect: [tick == 24, pell.hp - pell_2.hp == 12]

  card_grudge:
    text: Begun into a flurry, on purpose. Blocked hits count.
    shuffle: false
    player: {hp: 200, deck: [grudge, strike]}
    lineup: [pell, pell, quintain]
    steps:
      - {play: grudge, target: pell}
      - {play: strike, target: quintain}
      - skip
      - {play: grudge, target: pell_2}
      - expect: [pell.hp < pell_2.hp, pell_2.hp < 500]

  card_grinding_advance:
    text: Its cover builds as it goes, so it suits a blow that comes late.
    player: {hp: 200, deck: [grinding_advance]}
    lineup: [pell]
    steps:
      - play: grinding_advance
      - expect: [player.count.block_gained == 3, pell.hp < 500]

  card_plant_your_feet:
    text: Worth as much as the card that follows it is long.
    shuffle: false
    player: {hp: 200, deck: [plant_your_feet, axeblade]}
    lineup: [pell]
    steps:
      - play: plant_your_feet
      - skip
      - expect: [player.block == 0]
      - play: axeblade
      - expect: [player.block == 10, player.status.planted == 0]

  card_rolling_boulder:
    text: Bigger and slower every time that it comes round.
    player: {hp: 200, deck: [rolling_boulder]}
    lineup: [pell, pell]
    steps:
      - {play: rolling_boulder, target: pell}
      - expect: [tick == 10]
      - {play: rolling_boulder, target: pell_2}
      - expect: [tick == 22, pell_2.hp < pell.hp]

  card_head_of_steam:
    text: Every hit taken on the way goes into the swing, and into its power.
    shuffle: false
    player: {hp: 200, deck: [head_of_steam, axeblade]}
    lineup: [pell, pell, quintain]
    steps:
      - {play: axeblade, target: pell}
      - play: head_of_steam
      - {play: axeblade, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_hanging_maul:
    text: >-
      For Dexterity: each short card lifts it higher.
    shuffle: false
    player: {hp: 200, deck: [hanging_maul, guard, strike]}
    lineup: [pell, pell, pell]
    steps:
      - play: guard
      - {play: hanging_maul, target: pell}
      - {play: strike, target: pell_3}
      - {play: hanging_maul, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  card_thunderous_tread:
    text: >-
      The wind-up becomes the weapon: an attack twice as long and heavy does four times as much.
    shuffle: false
    player: {hp: 200, deck: [thunderous_tread, axeblade]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: thunderous_tread
      - skip
      - expect: [pell_2.hp == 500]
      - play: axeblade
      - expect: [pell_2.hp < 500]

  card_mountain_splitter:
    text: The whole fight in one swing, for a deck that can stand under it.
    player: {hp: 200, deck: [mountain_splitter]}
    lineup: [pell]
    steps:
      - {play: mountain_splitter, ticks: 32}
      - expect: [player.status.might == 5, pell.hp < 500 - 64]
