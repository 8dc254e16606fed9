# yaml-language-server: $schema=../../schema/pack.schema.json
# What is special about each of the companions and props. These pin rhythms, and leave health and
# damage free to tune.
scenarios:
  prop_powder_keg:
    text: Its blast reaches those beside it, and no one else.
    player: {hp: 200, deck: [strike]}
    lineup: [pell, {id: pell, distance: 8}, powder_keg]
    steps:
      - {play: strike, target: powder_keg}
      - expect: [pell.hp < 500, pell_2.hp == 500, player.hp == 200]

  prop_barricade:
    text: It gives block to those beside it.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, barricade]
    steps:
      - skip
      - skip
      - expect: [pell.block > 0, player.block == 0]

  prop_brazier:
    text: Breaking it sets those beside it alight.
    player: {hp: 200, deck: [strike]}
    lineup: [pell, brazier]
    steps:
      - {play: strike, target: brazier}
      - expect: [pell.status.burn > 0, player.status.burn == 0]

  prop_crystal_pylon:
    text: It shields those beside it, and dazes them when it breaks.
    player: {hp: 200, strength: 20, deck: [strike]}
    lineup: [pell, crystal_pylon]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.shields == 1]
      - {play: strike, target: crystal_pylon}
      - expect: [pell.staggered == 1]
