# yaml-language-server: $schema=../../../schema/pack.schema.json
# What each relic of content/relics/strength.yaml does.
scenarios:
  relic_buckler:
    text: A long card is guarded from its first tick.
    player: {hp: 200, relics: [buckler], deck: [axeblade]}
    lineup: [{id: training_dummy, statuses: {adapted: 50}}]
    steps:
      - play: axeblade
      - expect: [player.hp < 200, player.hp > 195]

  relic_pendulum_bob:
    text: Long cards shorten what follows.
    shuffle: false
    player: {hp: 200, relics: [pendulum_bob], deck: [strike, axeblade]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [player.status.haste == 0]
      - play: axeblade
      - expect: [player.status.haste > 0]

  relic_millstone:
    text: Only ticks past the eighth pay.
    shuffle: false
    player: {hp: 200, relics: [millstone], deck: [strike, axeblade]}
    lineup: [pell, pell]
    steps:
      - play: strike
      - {play: axeblade, target: pell_2}
      - expect: [pell.hp == 492, pell_2.hp < 488]

  relic_pocket_anvil:
    text: Blows taken during an attack add to it.
    player: {hp: 200, relics: [pocket_anvil], deck: [strike]}
    lineup: [pell, quintain]
    steps:
      - play: strike
      - expect: [pell.hp < 492]

  relic_brass_governor:
    text: Long cards are cut to nine ticks, and others left alone.
    shuffle: false
    player: {hp: 200, relics: [brass_governor], deck: [axeblade, strike]}
    lineup: [pell]
    steps:
      - play: axeblade
      - expect: [tick == 9]
      - play: strike
      - expect: [tick == 16]

  relic_trowel:
    text: Half of the block outlasts its time.
    player: {hp: 200, relics: [trowel], deck: [guard]}
    lineup: [pell]
    steps:
      - play: guard
      - skip
      - skip
      - skip
      - skip
      - expect: [player.block == 3]

  relic_toy_gate:
    text: Blocked damage hurts the attacker.
    player: {hp: 200, relics: [toy_gate], deck: [guard]}
    lineup: [training_dummy]
    steps:
      - play: guard
      - skip
      - skip
      - expect: [training_dummy.hp < 60]

  relic_keystone:
    text: Block makes attacks harder.
    shuffle: false
    player: {hp: 200, relics: [keystone], deck: [strike, guard]}
    lineup: [pell, pell]
    steps:
      - play: strike
      - play: guard
      - {play: strike, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  relic_leech_jar:
    text: Lost health shortens a card.
    shuffle: false
    player: {hp: 200, relics: [leech_jar], deck: [strike, stab]}
    lineup: [training_dummy]
    steps:
      - play: stab
      - play: stab
      - play: stab
      - play: strike
      - expect: [tick == 18]

  relic_tourniquet:
    text: Cards are shorter from half health down.
    player: {hp: 101, max_hp: 200, relics: [tourniquet], deck: [guard]}
    lineup: [training_dummy]
    steps:
      - skip
      - expect: [tick == 5]
      - skip
      - play: guard
      - expect: [tick == 13]

  relic_red_ledger:
    text: Health that the player spends is taken from every enemy.
    player: {hp: 200, relics: [red_ledger], deck: [reckless_swing]}
    lineup: [pell, pell]
    steps:
      - play: reckless_swing
      - expect: [pell_2.hp < 500]

  relic_hair_shirt:
    text: A wound replaces itself, and angers.
    shuffle: false
    player: {hp: 200, relics: [hair_shirt], deck: [guard, guard, guard, guard, guard, wound, strike]}
    lineup: [pell]
    steps:
      - play: guard
      - expect: [player.status.fury > 0, hand.card.strike == 1]

  relic_camp_stool:
    text: A blow that lands in a recovery is weaker.
    shuffle: false
    player: {hp: 200, relics: [camp_stool, hair_trigger], deck: [guard, strike]}
    lineup: [pell, training_dummy]
    steps:
      - skip
      - play: strike
      - play: strike
      - expect: [player.hp < 200, player.hp > 195]

  relic_ratchet:
    text: Recoveries are shorter.
    player: {hp: 200, relics: [ratchet, hair_trigger], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [tick == 4]

  relic_recoil_spring:
    text: Recovery winds up the next attack.
    player: {hp: 200, relics: [recoil_spring, hair_trigger], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [player.status.momentum > 0]

  relic_tin_whistle:
    text: A skill hurries allies.
    player: {hp: 200, relics: [tin_whistle], deck: [guard]}
    lineup: [pell, {id: pell, factions: [heroes]}]
    steps:
      - play: guard
      - expect: [pell_2.ticks_left < pell.ticks_left]

  relic_marching_drum:
    text: After a Clash, allies act on the next tick.
    player: {hp: 200, relics: [marching_drum], deck: [strike]}
    lineup: [quintain, {id: pell, factions: [heroes]}]
    steps:
      - play: strike
      - expect: [pell.ticks_left == 1]

  relic_ox_yoke:
    text: Only an ally's hit on the player's own tick pays.
    shuffle: false
    player: {hp: 200, relics: [ox_yoke], deck: [guard, parry]}
    lineup: [pell, {id: pell, distance: 9}, {id: training_dummy, factions: [heroes]}]
    steps:
      - play: guard
      - play: parry
      - play: parry
      - expect: [pell_2.hp == 493]
      - play: guard
      - play: guard
      - play: guard
      - expect: [pell_2.hp == 493]

  relic_war_horn:
    text: A stagger weakens the others.
    player: {hp: 200, relics: [war_horn], deck: [strike]}
    lineup: [quintain, pell]
    steps:
      - play: strike
      - expect: [pell.status.weak == 1, quintain.status.weak == 0]

  relic_rams_head:
    text: A staggered enemy takes more.
    player: {hp: 200, relics: [rams_head], deck: [strike]}
    lineup: [quintain, pell]
    steps:
      - play: strike
      - {play: strike, target: pell}
      - expect: [quintain.hp < pell.hp]

  relic_sappers_pick:
    text: A long attack breaks poise without a Clash.
    shuffle: false
    player: {hp: 200, relics: [sappers_pick], deck: [strike, axeblade]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [pell.staggered == 0]
      - play: axeblade
      - expect: [clashes == 0, pell.staggered == 1]
