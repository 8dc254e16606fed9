# yaml-language-server: $schema=../../../schema/pack.schema.json
# What each relic of content/relics/dexterity.yaml does.
scenarios:
  relic_tailors_tape:
    text: Only a Clash that follows another pays.
    player: {hp: 200, relics: [tailors_tape], deck: [strike]}
    lineup: [{id: quintain, poise: 9}]
    steps:
      - play: strike
      - expect: [player.status.edge == 0]
      - play: strike
      - expect: [player.status.edge > 0]

  relic_thrown_glove:
    text: A streak of Clashes grows until an attack meets nothing.
    player: {hp: 200, relics: [thrown_glove], deck: [strike]}
    lineup: [{id: quintain, poise: 9}, pell]
    steps:
      - play: strike
      - play: strike
      - expect: [player.status.unanswered == 2]
      - {play: strike, target: pell}
      - expect: [player.status.unanswered == 0]

  relic_castanets:
    text: Three cards close together hurt.
    player: {hp: 200, relics: [castanets], deck: [hesitate]}
    lineup: [pell]
    steps:
      - play: hesitate
      - play: hesitate
      - expect: [pell.hp == 500]
      - play: hesitate
      - expect: [pell.hp < 500]

  relic_nesting_doll:
    text: A card shorter than the last gives block.
    shuffle: false
    player: {hp: 200, relics: [nesting_doll], deck: [strike, stab]}
    lineup: [pell]
    steps:
      - play: stab
      - play: strike
      - expect: [player.block == 0]
      - play: stab
      - expect: [player.block > 0]

  relic_juggling_club:
    text: Alternating is quicker than repeating.
    shuffle: false
    player: {hp: 200, relics: [juggling_club], deck: [strike, guard]}
    lineup: [pell]
    steps:
      - play: strike
      - play: strike
      - expect: [tick == 14]
      - play: guard
      - play: strike
      - expect: [tick == 23]

  relic_paper_fan:
    text: The fourth short card happens twice.
    player: {hp: 200, relics: [paper_fan], deck: [stab]}
    lineup: [pell]
    steps:
      - play: stab
      - play: stab
      - play: stab
      - expect: [player.count.hit == 3]
      - play: stab
      - expect: [player.count.hit == 5]

  relic_plague_mask:
    text: A well poisoned enemy hits for less.
    player: {hp: 200, relics: [plague_mask], deck: [guard]}
    lineup: [{id: training_dummy, statuses: {poison: 9}}]
    steps:
      - skip
      - skip
      - expect: [player.hp < 200, player.hp > 195]

  relic_venom_fang:
    text: Crits poison.
    player: {hp: 200, accuracy: 10, relics: [venom_fang], deck: [stab]}
    lineup: [pell]
    steps:
      - play: stab
      - play: stab
      - play: stab
      - play: stab
      - play: stab
      - play: stab
      - play: stab
      - play: stab
      - play: stab
      - play: stab
      - expect: [player.total.status_given > 0]

  relic_dropper:
    text: A Skip makes poison work at once.
    player: {hp: 200, relics: [dropper], deck: [guard]}
    lineup: [{id: pell, statuses: {poison: 5}}]
    steps:
      - skip
      - expect: [pell.hp < 495]

  relic_amber_spider:
    text: Poison lengthens moves.
    player: {hp: 200, relics: [amber_spider], deck: [guard]}
    lineup: [{id: pell, statuses: {poison: 9}}, pell]
    steps:
      - expect: [pell.ticks_left > pell_2.ticks_left]

  relic_sleeve_ace:
    text: A discard winds up the next attack.
    player: {hp: 200, relics: [sleeve_ace], deck: [guard, guard, guard, guard, guard, guard]}
    lineup: [{id: training_dummy, states: {practice: {sequence: [swing]}}, moves: {swing: {ticks: 3, effects: [{action: discard}]}}}]
    steps:
      - play: guard
      - expect: [player.status.momentum > 0]

  relic_cheese_wire:
    text: A blow after a lull is harder than the one that follows it.
    player: {hp: 200, relics: [cheese_wire], deck: [strike]}
    lineup: [pell, pell]
    steps:
      - play: strike
      - {play: strike, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  relic_oak_cask:
    text: The card that is held grows shorter.
    shuffle: false
    player: {hp: 200, relics: [oak_cask], deck: [axeblade, guard]}
    lineup: [pell]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: axeblade
      - expect: [tick == 24]

  relic_mousetrap:
    text: Only a long wind-up springs it, and later.
    player: {hp: 200, relics: [mousetrap], deck: [guard]}
    lineup: [pell, training_dummy]
    steps:
      - play: guard
      - expect: [pell.hp == 500]
      - play: guard
      - expect: [pell.hp < 500, training_dummy.hp == 60]

  relic_tripwire_spool:
    text: A trap that springs during a card is harder, and the card is not.
    player: {hp: 200, relics: [tripwire_spool, mousetrap], deck: [strike]}
    lineup: [pell, pell]
    steps:
      - play: strike
      - expect: [pell_2.hp < 496, pell_2.hp - pell.hp == 8]

  relic_birdlime:
    text: A trap weakens its victim, and a card's own hit does not.
    player: {hp: 200, relics: [birdlime, mousetrap], deck: [strike]}
    lineup: [training_dummy, pell]
    steps:
      - play: strike
      - expect: [pell.status.weak == 1, training_dummy.status.weak == 0]

  relic_decoy_duck:
    text: The fourth attack goes astray.
    player: {hp: 200, relics: [decoy_duck], deck: [guard]}
    lineup: [training_dummy, pell]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.hp == 500]
      - skip
      - skip
      - expect: [pell.hp < 500]

  relic_spyglass:
    text: A far enemy takes more.
    player: {hp: 200, relics: [spyglass], deck: [bolt]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: bolt
      - {play: bolt, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  relic_goose_quill:
    text: An arrow that follows another is harder.
    player: {hp: 200, relics: [goose_quill], deck: [longbow]}
    lineup: [pell, pell]
    steps:
      - play: longbow
      - {play: longbow, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  relic_fletching_jig:
    text: A card that is made comes upgraded.
    player: {hp: 200, relics: [fletching_jig, pocket_watch], deck: [axeblade]}
    lineup: [pell]
    steps:
      - play: axeblade
      - refuse: stolen_second
      - play: stolen_second+
      - expect: [pell.ticks_left > 92]

  relic_thumb_ring:
    text: A long attack leaves a knife in the hand, and a short one does not.
    shuffle: false
    player: {hp: 200, relics: [thumb_ring], deck: [stab, strike]}
    lineup: [pell]
    steps:
      - play: stab
      - expect: [hand.card.throwing_knife == 0]
      - play: strike
      - expect: [hand.card.throwing_knife == 1]
