# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each entry of cards/intelligence/ash_and_fuse.yaml.
scenarios:
  card_petard:
    text: Goes off by itself, or when anything else exhausts it.
    shuffle: false
    player: {hp: 200, deck: [petard, guard]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - refuse: petard
      - skip
      - skip
      - expect: [pell.hp == 500]
      - skip
      - expect: [pell.hp < 500, pell_2.hp < 500, exhaust_pile == 1]

  card_pack_powder:
    text: Area damage on a long fuse, and fuel that costs no card.
    player: {hp: 200, deck: [pack_powder]}
    lineup: [pell]
    steps:
      - play: pack_powder
      - expect: [hand.card.petard == 1, pell.hp == 500]
      - skip
      - skip
      - skip
      - expect: [pell.hp < 500]

  card_burnt_offering:
    text: Long cards burn best.
    shuffle: false
    player: {hp: 200, deck: [burnt_offering, bolt, guard]}
    lineup: [pell, pell]
    steps:
      - {play: burnt_offering, target: pell, choose: bolt}
      - {play: burnt_offering, target: pell_2, choose: guard}
      - expect: [pell.status.burn == 3, pell_2.status.burn == 1, exhaust_pile == 2]

  card_cut_the_fuse:
    text: Sets a Petard off on the tick when the blast is needed.
    shuffle: false
    player: {hp: 200, deck: [cut_the_fuse, petard, guard]}
    lineup: [pell]
    steps:
      - {play: cut_the_fuse, choose: petard}
      - expect: [tick == 2, pell.hp < 500, tick + pell.ticks_left == 103]

  card_ash_veil:
    text: Thickest just after something has burnt.
    shuffle: false
    player: {hp: 200, deck: [ash_veil, cut_the_fuse, guard]}
    lineup: [pell]
    steps:
      - {play: cut_the_fuse, choose: guard}
      - play: ash_veil
      - expect: [player.block > 8]
      - skip
      - skip
      - skip
      - skip
      - play: ash_veil
      - expect: [player.block < 8]

  card_dry_tinder:
    text: Keeps a fire alive until it is worth more as fuel.
    shuffle: false
    player: {hp: 200, deck: [dry_tinder, cut_the_fuse]}
    lineup: [pell, pell]
    steps:
      - play: dry_tinder
      - expect: [pell_2.status.burn == 8]
      - {play: cut_the_fuse, choose: dry_tinder}
      - expect: [pell_2.status.burn > 8]

  card_pyre:
    text: >-
      Eats the hand from the oldest card on: choose the cost that stops short of the one to keep.
    shuffle: false
    player: {hp: 200, deck: [pyre, guard, strike, bolt]}
    lineup: [pell]
    steps:
      - {play: pyre, ticks: 7}
      - expect: [exhaust_pile == 2, hand.card.bolt == 1, pell.count.attacked == 2]

  card_bandolier:
    text: Each Clash lights a fuse.
    shuffle: false
    player: {hp: 200, deck: [bandolier, strike]}
    lineup: [quintain]
    steps:
      - play: bandolier
      - expect: [hand.card.petard == 0]
      - play: strike
      - expect: [hand.card.petard == 1]

  card_updraft:
    text: What burns makes the next cards quicker, so a Petard changes the sums as it goes off.
    shuffle: false
    player: {hp: 200, deck: [updraft, petard, petard, petard, petard, petard]}
    lineup: [pell]
    steps:
      - play: updraft
      - skip
      - skip
      - skip
      - expect: [player.status.haste > 0, player.block > 0]

  card_chain_reaction:
    text: Every card burnt makes every later blast larger.
    shuffle: false
    player: {hp: 200, deck: [chain_reaction, cut_the_fuse, pack_powder]}
    lineup: [pell]
    steps:
      - play: chain_reaction
      - play: pack_powder
      - {play: cut_the_fuse, choose: petard}
      - {play: cut_the_fuse, choose: petard}
      - expect: [pell.count.attacked == 2, pell.total.attacked.within.1 * 2 > pell.total.attacked]

  card_meteor:
    text: The longest card in the game, until enough has been burnt to call it down.
    shuffle: false
    player: {hp: 200, deck: [meteor, stolen_second, stolen_second]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: meteor
      - expect: [tick == 20, pell_2.hp < 475]
      - play: stolen_second
      - play: stolen_second
      - play: meteor
      - expect: [tick == 36]

  card_phoenix:
    text: Fuel that comes back, and is stronger for each death.
    player: {hp: 200, deck: [phoenix]}
    lineup: [pell, pell]
    steps:
      - {play: phoenix, target: pell}
      - skip
      - skip
      - expect: [hand == 0]
      - skip
      - {play: phoenix, target: pell_2}
      - expect: [pell_2.hp < pell.hp]
