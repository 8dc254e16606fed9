# yaml-language-server: $schema=../../schema/pack.schema.json
# What is special about each of the companions and props. These pin rhythms, and leave health and
# damage free to tune.
scenarios:
  companion_squire:
    text: Attacks land on him and not on the player.
    player: {hp: 200, deck: [guard]}
    lineup: [quintain, squire]
    steps:
      - skip
      - expect: [player.hp == 200, squire.hp < squire.max_hp]

  companion_war_hound:
    text: It bites a staggered enemy twice.
    player: {hp: 200, deck: [gauntlet_punch]}
    lineup: [quintain, war_hound]
    steps:
      - play: gauntlet_punch
      - skip
      - skip
      - expect: [quintain.hp <= 493]

  companion_field_medic:
    text: She heals once, however long the fight goes on.
    player: {hp: 20, max_hp: 50, deck: [guard]}
    lineup: [pell, field_medic]
    steps:
      - skip
      - skip
      - skip
      - expect: [player.hp == 22]
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [player.hp == 22]

  companion_arbalist:
    text: Her shot goes through a shield.
    player: {hp: 200, deck: [guard]}
    lineup: [{id: pell, shields: 1}, arbalist]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.hp < 500, pell.shields == 0]

  companion_wisp:
    text: It fades by itself.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, wisp]
    steps:
      - skip
      - skip
      - expect: [pell.hp < 500]
      - skip
      - skip
      - skip
      - skip
      - expect: [wisp.alive == 0]

  companion_familiar:
    text: Its bite delays.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, familiar]
    steps:
      - skip
      - skip
      - skip
      - expect: [tick + pell.ticks_left == 101]

  companion_levy:
    text: He stands between the player and the enemy.
    player: {hp: 200, deck: [guard]}
    lineup: [quintain, levy]
    steps:
      - skip
      - expect: [player.hp == 200, levy.hp < levy.max_hp]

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
