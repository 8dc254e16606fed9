scenarios:
  recorded:
    seed: 8009027334892351836
    player:
      name: fencer
      hp: 56
      max_hp: 64
      strength: 1
      arcane: 2
      statuses: {foil: 1, zeal: 1}
      deck: [cut, cut, cut+, duck, ember, shuffle_off, shuffle_off]
    lineup:
      - {id: imp, level: 1}
      - {id: imp, distance: 5, hp: 11, level: 1}
      - {id: urn, level: 1}
      - {id: page, hp: 20, max_hp: 20, level: 1}
    steps:
      - {play: cut+, target: urn}
      - {play: shuffle_off, choose: ember}
      - skip
      - {play: cut, target: imp}
      - {play: shuffle_off, choose: cut+}
      - {play: shuffle_off, choose: duck}
      - {play: shuffle_off, choose: cut}
      - {play: cut, target: imp_2}
      - {play: shuffle_off, choose: shuffle_off}
      - {play: cut, target: imp}
      - {play: shuffle_off}
      - {play: cut, target: imp}
      - {play: shuffle_off}
      - {play: cut, target: imp_2}
      - {expect: [tick == 29, player.hp == 44, won == 1, page.hp == 20]}
  written:
    shuffle: false
    player: {hp: 30, relics: [foil, charm], deck: [duck, cut, cut+, regret]}
    encounter: lone
    steps:
      - {refuse: regret}
      - {play: duck}
      - expect: [tick == 3, player.block == 4, player.power == 2]
      - {play: cut}
      - expect: [tick == 7, imp.hp == 12]
