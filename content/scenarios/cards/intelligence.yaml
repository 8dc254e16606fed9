# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each Intelligence card. enemies/training.yaml describes the pell and the
# quintain.
scenarios:
  card_bolt:
    text: Magic at any range, which armor shields do not stop.
    player: {hp: 200, deck: [bolt]}
    lineup: [pell, {id: pell, distance: 8, shields: 1}]
    steps:
      - {play: bolt, target: pell_2}
      - expect: [pell_2.hp < 500, pell_2.shields == 1]

  card_stunbolt:
    text: Half of a Bolt at short range, with an even chance to stop a move of any power.
    shuffle: false
    player: {hp: 200, deck: [stunbolt, bolt]}
    lineup: [pell, {id: pell, distance: 4}, {id: pell, distance: 5}]
    steps:
      - {refuse: stunbolt, target: pell_3}
      - {play: bolt, target: pell}
      - {play: stunbolt, target: pell_2}
      - expect: [1000 - pell_2.hp * 2 == 500 - pell.hp]
      - {play: stunbolt, target: pell_2}
      - {play: stunbolt, target: pell_2}
      - {play: stunbolt, target: pell_2}
      - {play: stunbolt, target: pell_2}
      - {play: stunbolt, target: pell_2}
      - expect: [pell_2.turn > 1]

  card_hesitate:
    text: Moves an attack onto the tick of the next card.
    player: {hp: 200, deck: [hesitate]}
    lineup: [pell]
    steps:
      - play: hesitate
      - expect: [tick + pell.ticks_left > 100, pell.hp == 500]

  card_ice_lance:
    text: Stretches the moves that the enemy begins next. Rime is the answer to molten bodies.
    player: {hp: 200, deck: [ice_lance]}
    lineup: [pell, {id: pell, body: molten}]
    steps:
      - {play: ice_lance, target: pell}
      - {play: ice_lance, target: pell_2}
      - expect: [pell_2.hp < pell.hp, pell_2.status.slow == 1]

  card_chain_lightning:
    text: Full power against one enemy, and half against the rest.
    player: {hp: 200, deck: [chain_lightning]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: chain_lightning
      - expect: [pell_2.hp < 500, pell.hp < pell_2.hp]

  card_static_touch:
    text: A short spell that feeds the long one after it.
    player: {hp: 200, deck: [static_touch]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {refuse: static_touch, target: pell_2}
      - play: static_touch
      - expect: [player.arcane > 0]
      - skip
      - skip
      - skip
      - skip
      - expect: [player.arcane == 0]

  card_arcane_ward:
    text: Block that keeps pace with the spells.
    player: {hp: 200, arcane: 20, deck: [arcane_ward]}
    lineup: [pell]
    steps:
      - play: arcane_ward
      - expect: [player.block > 20]

  card_quicken:
    text: Every attack in the hand is a tick shorter for the rest of the fight.
    shuffle: false
    player: {hp: 200, deck: [quicken, strike, guard]}
    lineup: [pell]
    steps:
      - play: quicken
      - play: strike
      - play: guard
      - expect: [tick == 13]

  card_time_slip:
    text: Does damage while it sets up the next card.
    player: {hp: 200, deck: [time_slip]}
    lineup: [pell]
    steps:
      - play: time_slip
      - expect: [tick + pell.ticks_left > 100, pell.hp < 500]

  card_wither:
    text: Brings an attack's power down to where a spell can meet it.
    player: {hp: 200, deck: [wither]}
    lineup: [pell]
    steps:
      - play: wither
      - expect: [pell.status.weak == 1]

  card_study:
    text: Slow growth for quiet ticks.
    shuffle: false
    player: {hp: 200, deck: [study, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: study
      - expect: [player.status.focus > 0, hand == 6]

  card_frost_nova:
    text: Pushes back the moves of all who stand close.
    player: {hp: 200, deck: [frost_nova]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: frost_nova
      - expect: [tick + pell.ticks_left > 100, pell_2.hp == 500]

  card_deep_freeze:
    text: Takes one enemy out of the fight for a while, once.
    player: {hp: 200, deck: [deep_freeze]}
    lineup: [pell]
    steps:
      - play: deep_freeze
      - expect: [pell.staggered == 1, pell.poise == 1, exhaust_pile == 1]

  card_vortex:
    text: Gathers the room for bombs, kegs and blades.
    player: {hp: 200, deck: [vortex]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: vortex
      - expect: [pell_2.distance == 2, pell_2.hp < 500]

  card_third_eye:
    text: Makes Skip a move worth lining up.
    player: {hp: 200, deck: [third_eye]}
    lineup: [pell]
    steps:
      - play: third_eye
      - skip
      - expect: [player.block > 0, player.status.focus == 1]

  card_charm:
    text: >-
      A weakened enemy changes sides. It has to leave its friends first, while it is still a legal
      target.
    player: {hp: 200, deck: [charm]}
    lineup: [pell, {id: pell, hp: 10}]
    steps:
      - {refuse: charm, target: pell}
      - {play: charm, target: pell_2}
      - expect: [player.allies == 1, pell.enemies == 2]

  card_sow_discord:
    text: An enemy without friends fights whoever is nearest, and that is seldom the player.
    player: {hp: 200, deck: [sow_discord]}
    lineup: [pell, pell]
    steps:
      - play: sow_discord
      - expect: [pell.allies == 0, player.enemies == 2]

  card_shatter:
    text: Must follow the cold before it wears off.
    player: {hp: 200, deck: [shatter]}
    lineup: [pell, {id: pell, statuses: {slow: 2}}]
    steps:
      - {play: shatter, target: pell}
      - {play: shatter, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_overload:
    text: A long spell's power now, with the ticks owed afterwards.
    player: {hp: 200, deck: [overload]}
    lineup: [pell]
    steps:
      - play: overload
      - expect: [player.status.slow > 0, pell.hp < 490]

  card_repel:
    text: Throws one attacker out of reach, and blocks the other.
    player: {hp: 200, deck: [repel]}
    lineup: [pell, pell]
    steps:
      - play: repel
      - expect: [pell.distance == 6, player.block > 0]

  card_borrowed_time:
    text: >-
      The opposite of a Clash: strongest when the enemy is furthest from acting.
    player: {hp: 200, deck: [borrowed_time]}
    lineup: [pell, quintain]
    steps:
      - {play: borrowed_time, target: pell}
      - {play: borrowed_time, target: quintain}
      - expect: [pell.hp < 485]

  card_thunderhead:
    text: A second clock that strikes by itself.
    player: {hp: 200, deck: [thunderhead]}
    lineup: [pell]
    steps:
      - play: thunderhead
      - skip
      - skip
      - expect: [pell.hp < 500]

  card_archmage:
    text: Every attack is a tick shorter from now on.
    shuffle: false
    player: {hp: 200, deck: [archmage, strike]}
    lineup: [pell]
    steps:
      - play: archmage
      - play: strike
      - expect: [tick == 12]

  card_unmake:
    text: Takes a share of what is left, so it belongs at the start of a long fight.
    player: {hp: 200, deck: [unmake, unmake]}
    lineup: [pell, {id: pell, hp: 100}]
    steps:
      - {play: unmake, target: pell}
      - {play: unmake, target: pell_2}
      - expect: [500 - pell.hp > 100 - pell_2.hp]

  card_echo_spell:
    text: The next attack happens twice, so it should be the longest one.
    shuffle: false
    player: {hp: 200, deck: [echo_spell, strike]}
    lineup: [pell, pell]
    steps:
      - play: echo_spell
      - {play: strike, target: pell}
      - {play: strike, target: pell_2}
      - expect: [500 - pell.hp == 1000 - pell_2.hp * 2]

  card_pendulum:
    text: Shortens the card that has waited longest.
    shuffle: false
    player: {hp: 200, deck: [pendulum, strike]}
    lineup: [pell]
    steps:
      - play: pendulum
      - play: strike
      - expect: [tick == 12]

  card_rewind:
    text: Gains more ticks than it costs.
    player: {hp: 200, deck: [rewind]}
    lineup: [pell]
    steps:
      - play: rewind
      - expect: [pell.ticks_left > 100, player.block > 0]

  card_paradox:
    text: One Clash pays for the next.
    player: {hp: 200, deck: [paradox]}
    lineup: [pell, quintain]
    steps:
      - {play: paradox, target: pell}
      - expect: [hand == 1]
      - {play: paradox, target: quintain}
      - expect: [hand == 3]

  card_shattered_hourglass:
    text: Every second spent comes back as damage.
    shuffle: false
    player: {hp: 200, deck: [shattered_hourglass, stolen_second]}
    lineup: [pell, pell]
    steps:
      - {play: shattered_hourglass, target: pell}
      - play: stolen_second
      - {play: shattered_hourglass, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_stopped_time:
    text: Ten free ticks, once.
    player: {hp: 200, deck: [stopped_time]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: stopped_time
      - expect: [tick + pell.ticks_left == 110, tick + pell_2.ticks_left == 110, exhaust_pile == 1]

  card_kindle:
    text: Short enough to keep a fire alive between long spells.
    player: {hp: 200, deck: [kindle]}
    lineup: [pell]
    steps:
      - play: kindle
      - play: kindle
      - play: kindle
      - expect: [pell.status.burn >= 3]
      - skip
      - skip
      - skip
      - expect: [pell.status.burn == 0]

  card_fireball:
    text: Just short enough to land before the fire goes out, and it spreads.
    player: {hp: 200, deck: [fireball]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: fireball
      - expect: [pell.hp < 500, pell_2.status.burn > 0]

  card_flame_wall:
    text: Invites the blow that it blocks.
    player: {hp: 200, deck: [flame_wall]}
    lineup: [quintain]
    steps:
      - play: flame_wall
      - skip
      - expect: [quintain.status.burn > 0]

  card_combust:
    text: Cashes the fire in for one blow of great power.
    player: {hp: 200, deck: [combust]}
    lineup: [{id: pell, statuses: {burn: 6}}]
    steps:
      - play: combust
      - expect: [pell.hp < 480, pell.status.burn == 0]

  card_meteor:
    text: The longest card in the game. It needs a stagger to hide behind.
    player: {hp: 200, deck: [meteor]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: meteor
      - expect: [tick >= 20, pell.hp < 475, pell_2.hp < 475]

  card_phoenix:
    text: Turns one bad moment round.
    player: {hp: 20, max_hp: 100, deck: [phoenix]}
    lineup: [quintain]
    steps:
      - play: phoenix
      - skip
      - expect: [player.hp + tick > 20, player.status.phoenix == 0, quintain.status.burn > 0]

  card_summon_wisp:
    text: A wisp strikes a few times and fades.
    player: {hp: 200, deck: [summon_wisp]}
    lineup: [pell]
    steps:
      - play: summon_wisp
      - skip
      - skip
      - expect: [player.minions == 1, pell.hp < 500]
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [player.minions == 0]

  card_clockwork_familiar:
    text: Stands in front, and trips up whoever it bites.
    player: {hp: 200, deck: [clockwork_familiar]}
    lineup: [pell]
    steps:
      - play: clockwork_familiar
      - expect: [familiar.distance > 0]
      - skip
      - skip
      - skip
      - expect: [tick + pell.ticks_left > 100]

  card_goad:
    text: Every minion acts on the next tick.
    shuffle: false
    player: {hp: 200, deck: [goad, summon_wisp]}
    lineup: [pell]
    steps:
      - play: summon_wisp
      - play: goad
      - expect: [wisp.ticks_left == 1, wisp.arcane > 0]

  card_detonate:
    text: Best on the tick before the wisps would fade anyway.
    shuffle: false
    player: {hp: 200, deck: [detonate, summon_wisp]}
    lineup: [pell]
    steps:
      - play: summon_wisp
      - play: detonate
      - expect: [player.minions == 0, pell.hp < 490]

  card_soul_link:
    text: Block for each minion alive when it resolves.
    shuffle: false
    player: {hp: 200, deck: [soul_link, summon_wisp]}
    lineup: [pell]
    steps:
      - play: summon_wisp
      - play: summon_wisp
      - play: soul_link
      - expect: [player.block > 12]

  card_summoning_circle:
    text: Wisps keep coming, at no more cost in ticks.
    player: {hp: 200, deck: [summoning_circle]}
    lineup: [pell]
    steps:
      - play: summoning_circle
      - skip
      - skip
      - skip
      - skip
      - expect: [player.minions == 2]
