# yaml-language-server: $schema=../../../schema/pack.schema.json
# What each relic of content/relics/clock.yaml does.
scenarios:
  relic_tuning_fork:
    text: Only the second of two attacks of one cost is stronger.
    player: {hp: 200, relics: [tuning_fork], deck: [strike]}
    lineup: [pell, pell]
    steps:
      - play: strike
      - {play: strike, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  relic_hand_bell:
    text: A Clash gives block.
    player: {hp: 200, relics: [hand_bell], deck: [strike]}
    lineup: [quintain]
    steps:
      - play: strike
      - expect: [player.block > 0]

  relic_twin_bells:
    text: A Clash with one enemy delays the other.
    player: {hp: 200, relics: [twin_bells], deck: [strike]}
    lineup: [quintain, pell]
    steps:
      - play: strike
      - expect: [pell.ticks_left > 100 - tick]

  relic_dented_pauldron:
    text: An attack on the tick, but too weak, still softens the blow.
    player: {hp: 200, relics: [dented_pauldron], deck: [axeblade]}
    lineup: [{id: training_dummy, statuses: {adapted: 50}}]
    steps:
      - play: axeblade
      - expect: [clashes == 0, player.hp == 200]

  relic_oil_can:
    text: A Skip speeds up what follows.
    player: {hp: 200, relics: [oil_can], deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - play: guard
      - expect: [tick < 9]

  relic_nightcap:
    text: Enemies lose part of the time that a Skip takes.
    player: {hp: 200, relics: [nightcap], deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - expect: [pell.ticks_left > 100 - tick]

  relic_pocket_watch:
    text: Only a card that lands on a tenth tick pays, and the instant that it gives does not.
    shuffle: false
    player: {hp: 200, relics: [pocket_watch], deck: [strike, parry]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [hand.card.stolen_second == 0]
      - play: parry
      - expect: [hand.card.stolen_second == 1]
      - play: stolen_second
      - expect: [hand.card.stolen_second == 0]

  relic_winged_boot:
    text: Cards are shorter once no attack is under way.
    player: {hp: 200, relics: [winged_boot], deck: [strike]}
    lineup: [quintain]
    steps:
      - play: strike
      - expect: [tick == 7]
      - play: strike
      - expect: [tick < 14]

  relic_weathercock:
    text: An attack delays a move that is no attack, and only that.
    player: {hp: 200, relics: [weathercock], deck: [strike]}
    lineup: [pell, {id: pell, states: {practice: {sequence: [topple]}}, moves: {topple: {ticks: 100, effects: [{action: block}]}}}]
    steps:
      - play: strike
      - {play: strike, target: pell_2}
      - expect: [pell.ticks_left == 100 - tick, pell_2.ticks_left > pell.ticks_left]

  relic_plumb_line:
    text: A hit just before the enemy's own is harder.
    player: {hp: 200, relics: [plumb_line], deck: [strike]}
    lineup: [pell, {id: training_dummy, hp: 500}]
    steps:
      - {play: strike, target: training_dummy}
      - {play: strike, target: pell}
      - expect: [training_dummy.hp < pell.hp]

  relic_rat_skull:
    text: A death delays those who are left.
    player: {hp: 200, relics: [rat_skull], deck: [strike]}
    lineup: [{id: pell, hp: 1}, pell]
    steps:
      - play: strike
      - expect: [pell_2.ticks_left > 100 - tick]

  relic_lantern:
    text: A hand that instants have thinned fills up again.
    shuffle: false
    player:
      hp: 200
      relics: [lantern]
      deck: [throwing_knife, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - play: throwing_knife
      - expect: [hand == 4]
      - play: guard
      - expect: [hand == 5]
      - play: guard
      - expect: [hand == 5]

  relic_hatpin:
    text: Skip leaves a long card in the hand, and shorter.
    shuffle: false
    player:
      hp: 200
      relics: [hatpin]
      deck: [axeblade, guard, guard, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - skip
      - play: axeblade
      - expect: [tick < 15]

  relic_chalice:
    text: The third Clash heals.
    player: {hp: 50, max_hp: 200, relics: [chalice], deck: [axeblade]}
    lineup: [{id: training_dummy, hp: 500, poise: 9}]
    steps:
      - play: axeblade
      - play: axeblade
      - expect: [player.hp == 50]
      - play: axeblade
      - expect: [player.hp > 50]

  relic_whetstone:
    text: Adds strength.
    player: {hp: 200, relics: [whetstone], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [player.strength == 2, pell.hp < 492]

  relic_monocle:
    text: Adds accuracy, which brings crits.
    player: {hp: 200, accuracy: 7, relics: [monocle], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.accuracy == 8]

  relic_hairspring:
    text: An attack Clashes from one tick early.
    player: {hp: 200, relics: [hairspring], deck: [bolt]}
    lineup: [training_dummy]
    steps:
      - play: bolt
      - expect: [tick == 9, clashes == 1]

  relic_lodestone:
    text: An attack that is one tick too late Clashes all the same.
    shuffle: false
    player: {hp: 200, relics: [lodestone], deck: [guard, strike]}
    lineup: [training_dummy]
    steps:
      - play: guard
      - play: strike
      - expect: [tick == 11, clashes == 1]

  relic_flywheel:
    text: The power to spare in a Clash is taken from the enemy.
    player: {hp: 200, relics: [flywheel], deck: [strike]}
    lineup: [quintain, pell]
    steps:
      - play: strike
      - {play: strike, target: pell}
      - expect: [quintain.hp < pell.hp]

  relic_thrift_box:
    text: Skills bank ticks, and the next attack spends them all.
    shuffle: false
    player: {hp: 200, relics: [thrift_box], deck: [guard, strike]}
    lineup: [pell]
    steps:
      - play: guard
      - play: guard
      - expect: [tick == 8]
      - play: strike
      - expect: [tick == 13]
      - play: strike
      - expect: [tick == 20]

  relic_metronome:
    text: Every third attack costs three ticks less.
    player: {hp: 200, relics: [metronome], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - play: strike
      - expect: [tick == 14]
      - play: strike
      - expect: [tick == 18]
      - play: strike
      - expect: [tick == 25]

  relic_sundial:
    text: The blow that lands on tick 10 is harder than the one on 23.
    shuffle: false
    player: {hp: 200, relics: [sundial], deck: [axeblade, parry]}
    lineup: [pell, pell, pell]
    steps:
      - play: axeblade
      - {play: parry, target: pell_3}
      - {play: axeblade, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  relic_mainspring:
    text: A Skip winds up the next attack.
    player: {hp: 200, relics: [mainspring], deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - expect: [player.status.momentum > 0]

  relic_jaw_harp:
    text: An instant also delays.
    shuffle: false
    player: {hp: 200, relics: [jaw_harp], deck: [throwing_knife, strike]}
    lineup: [pell]
    steps:
      - play: throwing_knife
      - expect: [pell.ticks_left == 101]
      - play: strike
      - expect: [pell.ticks_left == 94]

  relic_iron_gauntlet:
    text: A Clash strips shields before the card lands.
    player: {hp: 200, relics: [iron_gauntlet], deck: [strike]}
    lineup: [{id: quintain, shields: 2}]
    steps:
      - play: strike
      - expect: [quintain.shields == 0, quintain.status.exposed == 1]

  relic_sealing_wax:
    text: A debuff is refused deep in a card, but not at its start.
    player: {hp: 200, relics: [sealing_wax], deck: [strike]}
    lineup:
      - {id: training_dummy, states: {practice: {sequence: [swing]}}, moves: {swing: {ticks: 5, effects: [{action: apply, status: weak, target: enemy}]}}}
    steps:
      - play: strike
      - expect: [player.status.weak == 0]
      - play: strike
      - expect: [player.status.weak == 1]

  relic_brass_gear:
    text: The first block to break leaves a shield.
    shuffle: false
    player: {hp: 200, relics: [brass_gear], deck: [guard, strike]}
    lineup: [{id: training_dummy, strength: 10}]
    steps:
      - play: guard
      - expect: [player.shields == 0]
      - play: strike
      - expect: [player.shields == 1]

  relic_cuckoo:
    text: It strikes the whole room on the hour.
    player: {hp: 200, relics: [cuckoo], deck: [guard]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - skip
      - skip
      - skip
      - expect: [pell.hp == 500]
      - skip
      - expect: [pell.hp == 495, pell_2.hp == 495]
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.hp == 488]

  relic_leap_almanac:
    text: Now and then the enemies' clocks stand still.
    player: {hp: 200, relics: [leap_almanac], deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.frozen == 0]
      - skip
      - expect: [pell.frozen > 0]

  relic_stopped_clock:
    text: Two attacks are met for free, and the third is not.
    player: {hp: 200, relics: [stopped_clock], deck: [strike]}
    lineup: [{id: quintain, poise: 9}]
    steps:
      - play: strike
      - play: strike
      - expect: [player.hp == 200, clashes == 2]
      - play: strike
      - expect: [player.hp < 200]

  relic_moon_shard:
    text: A blow delayed onto an odd tick is weaker.
    shuffle: false
    player: {hp: 200, relics: [moon_shard], deck: [hesitate, guard]}
    lineup: [training_dummy]
    steps:
      - play: hesitate
      - skip
      - skip
      - skip
      - expect: [player.hp < 200, player.hp > 195]

  relic_ruby_bearing:
    text: Each Clash shortens a card.
    shuffle: false
    player: {hp: 200, relics: [ruby_bearing], deck: [parry, strike]}
    lineup: [quintain]
    steps:
      - play: parry
      - play: strike
      - expect: [tick == 9]

  relic_escape_wheel:
    text: A stagger makes the oldest card instant.
    shuffle: false
    player: {hp: 200, relics: [escape_wheel], deck: [strike, guard]}
    lineup: [quintain]
    steps:
      - play: strike
      - play: guard
      - expect: [tick == 7, player.block > 0]

  relic_loaded_dice:
    text: The sixth hit is doubled.
    player: {hp: 200, relics: [loaded_dice], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - play: strike
      - play: strike
      - play: strike
      - play: strike
      - expect: [pell.hp == 460]
      - play: strike
      - expect: [pell.hp == 444]

  relic_star_chart:
    text: Part of the hand that a Skip brings is upgraded.
    player: {hp: 200, relics: [star_chart], deck: [strike]}
    lineup: [pell]
    steps:
      - skip
      - refuse: strike
      - play: strike+
