# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each entry of cards/intelligence/high_magic.yaml.
scenarios:
  card_deep_freeze:
    text: Stops one clock, a boss's too, and past the limit on delays.
    player: {hp: 200, deck: [deep_freeze]}
    lineup: [pell]
    steps:
      - play: deep_freeze
      - expect: [pell.frozen == 9, exhaust_pile == 1]
      - skip
      - expect: [pell.frozen == 4]

  card_vortex:
    text: Gathers the room for blades and kegs, and grinds it for as long as it is held.
    player: {hp: 200, deck: [vortex]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: vortex
      - expect: [pell_2.distance == 2, pell_2.count.attacked == 4]

  card_third_eye:
    text: Makes Skip a move worth lining up.
    player: {hp: 200, deck: [third_eye]}
    lineup: [pell]
    steps:
      - play: third_eye
      - skip
      - expect: [player.block > 0, player.status.focus == 1]

  card_charm:
    text: It has to leave its friends first, while it is still a legal target.
    player: {hp: 200, deck: [charm]}
    lineup: [pell, {id: pell, hp: 10}]
    steps:
      - {refuse: charm, target: pell}
      - {play: charm, target: pell_2}
      - expect: [player.allies == 1, pell.enemies == 2]

  card_sow_discord:
    text: The answer to the blow that is too heavy to Clash.
    player: {hp: 200, deck: [sow_discord]}
    lineup: [training_dummy, pell]
    steps:
      - {play: sow_discord, target: training_dummy}
      - skip
      - skip
      - expect: [player.hp == 200, pell.hp < 500]

  card_sow_discord_alone:
    text: With no ally, it strikes itself.
    player: {hp: 200, deck: [sow_discord]}
    lineup: [training_dummy]
    steps:
      - play: sow_discord
      - skip
      - skip
      - expect: [player.hp == 200, training_dummy.hp < training_dummy.max_hp]

  card_shatter:
    text: Follows the cold, or a stagger.
    player: {hp: 200, deck: [shatter]}
    lineup: [pell, {id: pell, statuses: {slow: 2}}]
    steps:
      - {play: shatter, target: pell_2}
      - {play: shatter, target: pell}
      - expect: [pell_2.hp < pell.hp]

  card_overload:
    text: >-
      A long spell's power now. The rest of the hand pays, which suits cards that like to be long.
    shuffle: false
    player: {hp: 200, deck: [overload, guard]}
    lineup: [pell]
    steps:
      - play: overload
      - play: guard
      - expect: [tick == 9]
      - play: guard
      - expect: [tick == 13]

  card_borrowed_time:
    text: "The opposite of a Clash: strongest when the enemy is furthest from acting."
    player: {hp: 200, deck: [borrowed_time]}
    lineup: [pell]
    steps:
      - play: borrowed_time
      - expect: [pell.hp < 410]

  card_conjunction:
    text: Puts every enemy on one tick, for one sweep or one guard to answer.
    shuffle: false
    player: {hp: 200, arcane: 10, deck: [conjunction, frost_nova]}
    lineup: [pell, training_dummy]
    steps:
      - play: conjunction
      - expect: [pell.ticks_left == 8, training_dummy.ticks_left == 8]
      - play: frost_nova
      - expect: [clashes == 2]

  card_palimpsest:
    text: Scrapes off a wound or a Strike, and writes something better over it.
    shuffle: false
    player: {hp: 200, pool: [ice_lance, wither, repel], deck: [palimpsest, guard]}
    lineup: [pell]
    steps:
      - {play: palimpsest, choose: guard}
      - answer: [wither]
      - expect: [exhaust_pile.card.guard == 1, hand.card.wither == 1]

  card_thunderhead:
    text: A second clock that strikes by itself, and pays a deck that can wait.
    player: {hp: 200, deck: [thunderhead]}
    lineup: [pell]
    steps:
      - play: thunderhead
      - skip
      - skip
      - expect: [pell.count.attacked == 1]
      - skip
      - skip
      - expect:
          - pell.total.attacked > pell.total.attacked.within.9
          - pell.total.attacked < pell.total.attacked.within.9 * 2

  card_archmage:
    text: Each long card buys a run of short ones.
    shuffle: false
    player: {hp: 200, deck: [archmage, bolt, guard]}
    lineup: [pell]
    steps:
      - play: archmage
      - play: bolt
      - play: guard
      - expect: [tick == 13]
      - play: guard
      - expect: [tick == 17]

  card_unmake:
    text: Takes a share of what is left, so it belongs at the start of a long fight.
    shuffle: false
    player: {hp: 200, deck: [unmake, unmake]}
    lineup: [pell, {id: pell, hp: 100}]
    steps:
      - {play: unmake, target: pell}
      - {play: unmake, target: pell_2}
      - expect: [500 - pell.hp > 100, 500 - pell.hp > 100 - pell_2.hp]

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
