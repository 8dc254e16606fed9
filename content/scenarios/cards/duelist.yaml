# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each of these cards. enemies/training.yaml describes the targets.
scenarios:
  card_riposte:
    text: Far more damage on the right tick.
    player: {hp: 200, deck: [riposte, riposte]}
    lineup: [pell, quintain]
    steps:
      - {play: riposte, target: pell}
      - {play: riposte, target: quintain}
      - expect: [quintain.hp < pell.hp]

  card_en_garde:
    text: For a few ticks even a Flick can Clash, and anything else has power to spare.
    player: {hp: 200, deck: [en_garde, flick]}
    lineup: [{id: quintain, statuses: {edge: 8}}]
    steps:
      - play: flick
      - expect: [clashes == 0]
      - play: en_garde
      - play: flick
      - expect: [clashes == 1]

  card_find_the_line:
    text: As long as the attack that it has to meet, and best value when short.
    player: {hp: 200, deck: [find_the_line, guard]}
    lineup: [training_dummy]
    steps:
      - play: guard
      - {play: find_the_line, ticks: 6}
      - expect: [clashes == 1]

  card_half_step:
    text: Kept until a card is one tick too long.
    player: {hp: 200, deck: [half_step, strike, guard]}
    lineup: [training_dummy]
    steps:
      - play: guard
      - {play: half_step, choose: strike}
      - play: strike
      - expect: [clashes == 1, player.status.verve > 0]

  card_glissade:
    text: Meets one attack, and turns what is left over into block for the next.
    player: {hp: 200, deck: [glissade]}
    lineup: [pell, quintain]
    steps:
      - {play: glissade, target: pell}
      - expect: [player.block == 0]
      - {play: glissade, target: quintain}
      - expect: [player.block > 5]

  card_disarm:
    text: Each Clash with it blunts that enemy for good.
    player: {hp: 200, deck: [disarm]}
    lineup: [pell, quintain]
    steps:
      - {play: disarm, target: pell}
      - {play: disarm, target: quintain}
      - expect: [pell.status.disarmed == 0, quintain.status.disarmed == 1]

  card_remise:
    text: After a Clash it is back in the hand, for the next attacker.
    shuffle: false
    player: {hp: 200, deck: [remise, guard, guard, guard, guard, guard, guard]}
    lineup: [pell, quintain]
    steps:
      - {play: remise, target: quintain}
      - expect: [hand.card.remise == 1, player.status.haste > 0]
      - {play: remise, target: pell}
      - expect: [hand.card.remise == 0]

  card_run_through:
    text: Wants the lightest attack in the room, and all the power that can be found.
    player: {hp: 200, deck: [run_through]}
    lineup: [quintain, {id: quintain, statuses: {edge: 8}}]
    steps:
      - {play: run_through, target: quintain}
      - {play: run_through, target: quintain_2}
      - expect: [clashes == 2, quintain.hp < quintain_2.hp]

  card_bravado:
    text: Cashes in a streak, for as long as no blow has ended it.
    player: {hp: 200, statuses: {verve: 3}, deck: [bravado]}
    lineup: [{id: pell, shields: 5}]
    steps:
      - play: bravado
      - expect: [pell.shields == 1]

  verve_ends_with_a_wound:
    text: Block keeps the streak, and a wound ends it.
    player: {hp: 200, statuses: {verve: 3}, deck: [guard]}
    lineup: [training_dummy]
    steps:
      - play: guard
      - skip
      - skip
      - expect: [player.status.verve == 3]
      - skip
      - skip
      - expect: [player.status.verve == 0]

  card_forte:
    text: "For Strength: long cards need not land on the very tick."
    player: {hp: 200, deck: [forte, longbow]}
    lineup:
      - id: pell
        states: {practice: {sequence: [topple]}}
        moves: {topple: {ticks: 11, effects: [{action: damage, value: 5, target: enemy}]}}
    steps:
      - play: forte
      - play: longbow
      - expect: [clashes == 1, tick < 11]

  card_perfect_form:
    text: Each Clash is easier to time, and makes the next one easier to win.
    player: {hp: 200, deck: [perfect_form, find_the_line]}
    lineup: [training_dummy]
    steps:
      - play: perfect_form
      - {play: find_the_line, ticks: 6}
      - expect: [clashes == 1, tick == 9, player.status.might > 0]

  card_appel:
    text: A stamp of the foot between two cuts.
    player: {hp: 200, deck: [appel, stab]}
    lineup: [pell]
    steps:
      - play: appel
      - expect: [player.status.verve == 0]
      - play: stab
      - play: appel
      - expect: [player.status.verve == 3]

  card_backhand:
    text: Twice as good straight after a skill.
    player: {hp: 200, deck: [backhand, guard]}
    lineup: [pell, pell]
    steps:
      - {play: backhand, target: pell}
      - play: guard
      - {play: backhand, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_moulinet:
    text: The end of a run of short cards, for the whole room.
    player: {hp: 200, deck: [moulinet, appel]}
    lineup: [{id: pell, shields: 5}, {id: pell, shields: 5}]
    steps:
      - play: appel
      - play: appel
      - play: appel
      - play: moulinet
      - expect: [pell.shields == 2, pell_2.shields == 2]

  card_take_a_bow:
    text: A run of cards ends behind a wall, and the bow itself takes a moment.
    player: {hp: 200, deck: [take_a_bow, flick]}
    lineup: [pell]
    steps:
      - play: take_a_bow
      - expect: [player.block == 0, tick > 1]
      - play: flick
      - play: flick
      - play: take_a_bow
      - expect: [player.block > 5]

  card_envoi:
    text: A heavy blow that a quick run of cards makes short.
    player: {hp: 200, deck: [envoi, flick]}
    lineup: [pell]
    steps:
      - play: flick
      - play: flick
      - play: flick
      - play: flick
      - play: envoi
      - expect: [previous.ticks <= 6]

  card_fleche:
    text: "For Intelligence: every tick cut from its cost is another hit."
    player: {hp: 200, deck: [fleche, quickstep]}
    lineup: [{id: pell, shields: 5}]
    steps:
      - play: fleche
      - expect: [pell.shields == 4]
      - {play: quickstep, choose: fleche}
      - play: fleche
      - expect: [pell.shields == 2]

  fleche_still_hits_when_slow:
    text: A raised cost takes nothing from the first hit.
    player: {hp: 200, statuses: {slow: 2}, deck: [fleche]}
    lineup: [pell]
    steps:
      - play: fleche
      - expect: [count.hit == 1]

  card_cadenza:
    text: Asks for the hand to be played from longest to shortest.
    player: {hp: 200, deck: [cadenza, guard, appel]}
    lineup: [pell]
    steps:
      - play: cadenza
      - play: appel
      - expect: [player.status.verve == 1, pell.hp < 500]
      - play: guard
      - expect: [player.status.verve == 1]

  card_reprise:
    text: The last few short attacks, all over again and all at once.
    shuffle: false
    player: {hp: 200, deck: [reprise, stab, stab, strike, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: stab
      - play: stab
      - play: strike
      - play: reprise
      - expect: [count.hit == 5]
