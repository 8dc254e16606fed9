# yaml-language-server: $schema=../../schema/pack.schema.json
# What each item does in a fight.
scenarios:
  item_mending_draught:
    text: It heals, but takes time to drink.
    player: {hp: 100, max_hp: 200, items: [mending_draught], deck: [guard]}
    lineup: [pell]
    steps:
      - use: mending_draught
      - expect: [tick > 0, player.hp > 100, items == 0]

  item_blasting_cap:
    text: It goes off later, at every enemy.
    player: {hp: 200, items: [blasting_cap], deck: [guard]}
    lineup: [pell, pell]
    steps:
      - use: blasting_cap
      - play: guard
      - expect: [pell.hp == 500]
      - play: guard
      - expect: [pell.hp < 500, pell_2.hp < 500]

  item_pinch_of_sand:
    text: The blow comes later, and weaker.
    player: {hp: 200, items: [pinch_of_sand], deck: [guard]}
    lineup: [quintain]
    steps:
      - use: pinch_of_sand
      - expect: [tick == 0, quintain.ticks_left == 6, quintain.status.weak == 1]

  item_feast_cracker:
    text: It Clashes with a heavy attack, on any tick.
    player: {hp: 200, items: [feast_cracker], deck: [guard]}
    lineup: [{id: training_dummy, statuses: {adapted: 30}}]
    steps:
      - {use: feast_cracker, ticks: 10}
      - expect: [clashes == 1]

  item_umbrella:
    text: Much block at once, and soon gone.
    player: {hp: 200, items: [umbrella], deck: [guard]}
    lineup: [pell]
    steps:
      - use: umbrella
      - expect: [tick == 0, player.block > 0]
      - skip
      - skip
      - expect: [player.block == 0]

  item_treacle:
    text: Every enemy's next moves are longer.
    player: {hp: 200, items: [treacle], deck: [guard]}
    lineup: [training_dummy, pell]
    steps:
      - use: treacle
      - skip
      - skip
      - expect: [training_dummy.ticks_left > 10, pell.status.slow > 0]

  item_smelling_salts:
    text: Debuffs go, and cards are quicker.
    player: {hp: 200, statuses: {weak: 1, poison: 5}, items: [smelling_salts], deck: [guard]}
    lineup: [pell]
    steps:
      - use: smelling_salts
      - play: guard
      - expect: [player.statuses.debuff == 0, tick < 4]

  item_lump_of_rosin:
    text: Attacks Clash from some ticks early.
    player: {hp: 200, items: [lump_of_rosin], deck: [strike]}
    lineup: [training_dummy]
    steps:
      - use: lump_of_rosin
      - play: strike
      - expect: [tick == 7, clashes == 1]

  item_fish_hook:
    text: It fetches a chosen card, shorter.
    shuffle: false
    player: {hp: 200, items: [fish_hook], deck: [guard, guard, guard, guard, guard, guard, strike, axeblade]}
    lineup: [pell]
    steps:
      - use: fish_hook
      - answer: [axeblade]
      - play: axeblade
      - expect: [tick < 10]

  item_jar_of_fireflies:
    text: Two minions, in no time.
    player: {hp: 200, items: [jar_of_fireflies], deck: [guard]}
    lineup: [pell]
    steps:
      - use: jar_of_fireflies
      - expect: [tick == 0, player.minions == 2]

  item_bottled_thunder:
    text: It hurts by how long the enemy still has to wait.
    player: {hp: 200, items: [bottled_thunder], deck: [guard]}
    lineup: [training_dummy]
    steps:
      - play: guard
      - use: bottled_thunder
      - expect: [training_dummy.hp == 48]

  item_pepper_snuff:
    text: Only the next attack is harder.
    player: {hp: 200, items: [pepper_snuff], deck: [strike]}
    lineup: [pell, pell]
    steps:
      - use: pepper_snuff
      - play: strike
      - {play: strike, target: pell_2}
      - expect: [pell.hp < pell_2.hp, pell_2.hp == 492]

  item_quicksilver:
    text: The whole hand is shorter.
    player: {hp: 200, items: [quicksilver], deck: [axeblade]}
    lineup: [pell]
    steps:
      - use: quicksilver
      - play: axeblade
      - expect: [tick == 8]

  item_smoke_pellet:
    text: It ends the fight, after a moment.
    player: {hp: 200, items: [smoke_pellet], deck: [guard]}
    lineup: [quintain]
    steps:
      - use: smoke_pellet
      - expect: [tick == 3, fled == 1]

  item_loose_spanner:
    text: The move under way is dropped.
    player: {hp: 200, items: [loose_spanner], deck: [guard]}
    lineup: [training_dummy]
    steps:
      - skip
      - use: loose_spanner
      - skip
      - expect: [player.hp == 200]

  item_splinter_of_winter:
    text: Every enemy's clock stands still for a Strike.
    player: {hp: 200, items: [splinter_of_winter], deck: [strike]}
    lineup: [quintain, quintain]
    steps:
      - use: splinter_of_winter
      - play: strike
      - expect: [player.hp == 200]

  item_black_coffee:
    text: One card becomes an instant.
    shuffle: false
    player: {hp: 200, items: [black_coffee], deck: [axeblade, guard]}
    lineup: [pell]
    steps:
      - {use: black_coffee, choose: axeblade}
      - play: axeblade
      - expect: [tick == 0, pell.hp < 500]

  item_ivory_baton:
    text: Early and late moves are brought to one tick.
    player: {hp: 200, items: [ivory_baton], deck: [guard]}
    lineup: [quintain, pell]
    steps:
      - use: ivory_baton
      - expect: [quintain.ticks_left == 10, pell.ticks_left == 10]

  item_glass_hammer:
    text: It staggers an elite with no Clash.
    player: {hp: 200, items: [glass_hammer], deck: [guard]}
    lineup: [{id: pell, rank: elite}]
    steps:
      - use: glass_hammer
      - expect: [pell.staggered == 1]

  item_knotted_string:
    text: Only wounds taken after it are undone.
    player: {hp: 100, max_hp: 200, items: [knotted_string], deck: [guard]}
    lineup: [training_dummy]
    steps:
      - use: knotted_string
      - skip
      - skip
      - expect: [player.hp < 100]
      - skip
      - expect: [player.hp == 100]

  item_emery_dust:
    text: All of one enemy's later moves are longer.
    player: {hp: 200, items: [emery_dust], deck: [guard]}
    lineup: [training_dummy]
    steps:
      - use: emery_dust
      - skip
      - skip
      - expect: [training_dummy.ticks_left == 12]

  item_straw_effigy:
    text: It lets a light blow pass, and takes a heavy one.
    player: {hp: 200, items: [straw_effigy], deck: [guard]}
    lineup:
      - training_dummy
      - id: training_dummy
        moves: {swing: {ticks: 14, effects: [{action: damage, value: 30, target: enemy}]}}
        states: {practice: {sequence: [swing]}}
    steps:
      - skip
      - skip
      - expect: [player.hp == 195, items == 1]
      - skip
      - expect: [player.hp == 195, items == 0]

  item_spare_second:
    text: It works by itself, and leaves health for the blows that follow.
    player: {hp: 1, max_hp: 50, items: [spare_second], deck: [axeblade]}
    lineup: [quintain]
    steps:
      - refuse: spare_second
      - play: axeblade
      - expect: [player.hp == 8, items == 0]

  item_hand_mirror:
    text: Every attack under way hits its own maker.
    player: {hp: 200, items: [hand_mirror], deck: [guard]}
    lineup: [training_dummy, training_dummy]
    steps:
      - use: hand_mirror
      - skip
      - skip
      - expect: [player.hp == 200, training_dummy.hp < 60, training_dummy_2.hp < 60]

  item_thirteenth_hour:
    text: The whole hand is played in no time.
    shuffle: false
    player: {hp: 200, items: [thirteenth_hour], deck: [strike, axeblade]}
    lineup: [pell]
    steps:
      - use: thirteenth_hour
      - play: strike
      - play: axeblade
      - expect: [tick == 0, player.status.slow > 0]

  item_carbon_leaf:
    text: It makes two shorter copies of a card.
    player: {hp: 200, items: [carbon_leaf], deck: [axeblade]}
    lineup: [pell]
    steps:
      - use: carbon_leaf
      - expect: [hand == 3]
      - {play: axeblade, copy: 3}
      - expect: [tick == 7]
