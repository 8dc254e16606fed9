# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each entry of cards/intelligence/chronomancer.yaml.
scenarios:
  card_pendulum:
    text: Shortens the card that has waited longest.
    shuffle: false
    player: {hp: 200, deck: [pendulum, strike]}
    lineup: [pell]
    steps:
      - play: pendulum
      - play: strike
      - expect: [tick == 12]

  card_skim:
    text: The Second comes out of the enemy's wind-up, so take it when the blow is far off.
    player: {hp: 200, deck: [skim]}
    lineup: [pell]
    steps:
      - play: skim
      - expect: [tick + pell.ticks_left == 98, hand.card.stolen_second == 1]
      - play: stolen_second
      - expect: [tick + pell.ticks_left == 100]

  card_put_by:
    text: Banks the idle ticks of a stagger.
    player: {hp: 200, deck: [put_by]}
    lineup: [pell]
    steps:
      - {play: put_by, ticks: 3}
      - expect: [hand.card.stolen_second == 1]
      - {play: put_by, ticks: 9}
      - expect: [hand.card.stolen_second == 4]

  card_rewind:
    text: Worth most on the last tick before the blow.
    shuffle: false
    player: {hp: 200, deck: [rewind, guard]}
    lineup: [training_dummy]
    steps:
      - play: guard
      - play: rewind
      - expect: [tick == 6, training_dummy.ticks_left == 10]

  card_weight_of_hours:
    text: The Second spent on lining it up is one that it no longer weighs.
    shuffle: false
    player: {hp: 200, deck: [weight_of_hours, stolen_second]}
    lineup: [pell, pell]
    steps:
      - {play: weight_of_hours, target: pell}
      - play: stolen_second
      - {play: weight_of_hours, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  card_strongbox:
    text: Guards a hoard without spending it.
    shuffle: false
    player: {hp: 200, deck: [strongbox, put_by]}
    lineup: [pell]
    steps:
      - play: strongbox
      - expect: [player.block < 10]
      - {play: put_by, ticks: 9}
      - skip
      - skip
      - skip
      - skip
      - play: strongbox
      - expect: [player.block > 9]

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
    text: Every Second spent comes back as damage.
    shuffle: false
    player: {hp: 200, deck: [shattered_hourglass, stolen_second]}
    lineup: [pell, pell]
    steps:
      - {play: shattered_hourglass, target: pell}
      - play: stolen_second
      - {play: shattered_hourglass, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_second_hand:
    text: Gives Seconds an edge, and Dexterity's instants too.
    shuffle: false
    player: {hp: 200, deck: [second_hand, stolen_second, guard]}
    lineup: [pell]
    steps:
      - play: second_hand
      - play: guard
      - expect: [pell.hp == 500]
      - play: stolen_second
      - expect: [pell.hp < 500]

  card_grandfather_clock:
    text: Makes Strength's long cards safe to begin, and pays for lining up the next.
    shuffle: false
    player: {hp: 200, deck: [grandfather_clock, bolt, guard, strike]}
    lineup: [pell]
    steps:
      - play: grandfather_clock
      - play: guard
      - expect: [hand.card.stolen_second == 0]
      - play: bolt
      - expect: [hand.card.stolen_second == 1, player.block > 0]

  card_compound_interest:
    text: Makes every Second too dear to spend, until just after it has paid.
    shuffle: false
    player: {hp: 200, deck: [compound_interest, stolen_second, stolen_second]}
    lineup: [pell]
    steps:
      - play: compound_interest
      - skip
      - skip
      - skip
      - expect: [player.status.focus == 2]
      - play: stolen_second
      - skip
      - skip
      - skip
      - expect: [player.status.focus == 3]

  card_stopped_time:
    text: The whole hoard, spent at once and on everyone.
    shuffle: false
    player: {hp: 200, deck: [stopped_time, stolen_second, stolen_second]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: stopped_time
      - expect: [pell.frozen == 7, pell_2.frozen == 7, exhaust_pile == 3]
