# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/strength/warlord.yaml. enemies/training.yaml describes
# the pell and the quintain.
scenarios:
  card_rally:
    text: Worth more for every ally on the field.
    player: {hp: 200, deck: [rally]}
    lineup: [pell, arbalist]
    steps:
      - play: rally
      - expect: [player.block > 0, arbalist.block > 0, arbalist.status.might == 1, pell.block == 0]

  card_sound_the_charge:
    text: Every ally lands on the next tick. It is worth most when they have only just begun.
    player: {hp: 200, deck: [sound_the_charge]}
    lineup: [pell, {id: pell, factions: [heroes], distance: 0}]
    steps:
      - play: sound_the_charge
      - expect: [pell_2.ticks_left == 1, pell.ticks_left > 1, player.status.fury > 0]

  card_call_the_levy:
    text: In front, he takes the next blows. Beside you, he lives to be drilled.
    shuffle: false
    player: {hp: 200, deck: [call_the_levy, call_the_levy]}
    lineup: [quintain]
    steps:
      - play: call_the_levy
      - answer: At your side
      - play: call_the_levy
      - answer: In front
      - skip
      - expect: [levy.hp == levy.max_hp, levy_2.hp < levy_2.max_hp]

  card_all_together:
    text: The whole company lands on your tick.
    player: {hp: 200, deck: [all_together]}
    lineup: [pell, {id: pell, factions: [heroes], distance: 0}]
    steps:
      - play: all_together
      - expect: [pell.count.attacked.within.1 == 2]

  card_pincer:
    text: Begun just before the others land.
    shuffle: false
    player: {hp: 200, deck: [pincer, sound_the_charge]}
    lineup: [pell, {id: pell, factions: [heroes], distance: 0}]
    steps:
      - play: pincer
      - expect: [pell.hp == 489]
      - play: sound_the_charge
      - play: pincer
      - expect: [pell.total.attacked.within.1 > 11]

  card_lead_from_the_front:
    text: Draws an attack off the company, and has the power of them all to meet it with.
    player: {hp: 200, deck: [lead_from_the_front]}
    lineup: [quintain, {id: pell, factions: [heroes], distance: 1}]
    steps:
      - play: lead_from_the_front
      - expect: [player.hp < 200, quintain.hp < 489]

  card_war_drum:
    text: Puts every ally on one beat, which your own cards can then join.
    shuffle: false
    player: {hp: 200, deck: [war_drum, strike]}
    lineup: [pell, {id: pell, factions: [heroes], distance: 0}]
    steps:
      - play: war_drum
      - play: strike
      - expect: [pell_2.count.hit == 1, pell_2.block > 0]

  card_as_one:
    text: Pays for allies in step, and for cards of many hits.
    shuffle: false
    player: {hp: 200, deck: [as_one, strike, all_together]}
    lineup: [pell, {id: pell, factions: [heroes], distance: 0}]
    steps:
      - play: as_one
      - play: strike
      - expect: [pell.hp == 492]
      - play: all_together
      - expect: [500 - pell.hp > pell.total.attacked]

  card_reinforcements:
    text: Sent for early and often, they make a company in a long fight.
    player: {hp: 200, deck: [reinforcements]}
    lineup: [pell]
    steps:
      - play: reinforcements
      - expect: [player.minions == 0]
      - skip
      - expect: [player.minions == 1]

  card_hand_signals:
    text: >-
      For Dexterity: while it is held, every short card is an order.
    shuffle: false
    player: {hp: 200, deck: [hand_signals, guard, strike]}
    lineup: [pell, {id: pell, factions: [heroes], distance: 0}]
    steps:
      - play: strike
      - expect: [pell_2.ticks_left == pell.ticks_left]
      - play: guard
      - expect: [pell_2.ticks_left < pell.ticks_left]
      - play: hand_signals
      - expect: [pell_2.block > 0]

  card_roll_of_honour:
    text: >-
      For Intelligence: every wisp that fades is remembered.
    player: {hp: 200, deck: [roll_of_honour]}
    lineup: [quintain, {id: pell, factions: [heroes], distance: 1, hp: 4}]
    steps:
      - play: roll_of_honour
      - expect: [player.status.might == 0]
      - skip
      - expect: [player.status.might > 0]

  card_field_promotion:
    text: Every hurried bite and jab makes the company stronger for good.
    shuffle: false
    player: {hp: 200, deck: [field_promotion, all_together]}
    lineup: [pell, {id: pell, factions: [heroes], distance: 0}]
    steps:
      - play: field_promotion
      - play: all_together
      - expect: [player.status.might == 1, pell_2.status.might == 1]

  card_hammer_and_anvil:
    text: A drilled company breaks poise without a Clash, and so opens the siege.
    shuffle: false
    player: {hp: 200, deck: [hammer_and_anvil, strike, all_together]}
    lineup:
      - pell
      - {id: pell, factions: [heroes], distance: 0}
      - {id: pell, factions: [heroes], distance: 0}
    steps:
      - play: hammer_and_anvil
      - play: strike
      - expect: [pell.staggered == 0]
      - play: all_together
      - expect: [pell.staggered == 1, clashes == 0]
