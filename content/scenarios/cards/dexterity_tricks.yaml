# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each of these cards. enemies/training.yaml describes the targets.
scenarios:
  card_flurry:
    text: Many small hits for Bleed and crits, for just as long as there is time.
    player: {hp: 200, deck: [flurry]}
    lineup: [{id: pell, shields: 5}]
    steps:
      - {play: flurry, ticks: 7}
      - expect: [pell.shields == 1]

  card_backstab:
    text: Waits in the hand for a stagger.
    player: {hp: 200, deck: [backstab, strike]}
    lineup: [pell, quintain]
    steps:
      - {play: backstab, target: pell}
      - {play: strike, target: quintain}
      - {play: backstab, target: quintain}
      - expect: [quintain.total.damaged == 32, pell.total.damaged == 8]

  card_smoke_bomb:
    text: For the moment when too many attacks land together.
    player: {hp: 200, deck: [smoke_bomb]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: smoke_bomb
      - expect: [pell.accuracy < 7, pell_2.accuracy < 7, player.block > 0]

  card_caltrops:
    text: Pays for every move that an enemy begins, so crowds and hurried enemies pay most.
    player: {hp: 200, deck: [caltrops]}
    lineup: [pell, quintain]
    steps:
      - play: caltrops
      - skip
      - expect: [pell.hp == 500, quintain.hp < 495]

  card_steady_hand:
    text: Lets short cards Clash with the attacks of later acts.
    player: {hp: 200, deck: [steady_hand, strike]}
    lineup: [{id: quintain, statuses: {edge: 10}}]
    steps:
      - play: strike
      - expect: [clashes == 0]
      - play: steady_hand
      - play: strike
      - expect: [clashes == 1]

  card_quickstep:
    text: Cuts one card to the length that a Clash needs, for the rest of the fight.
    player: {hp: 200, deck: [quickstep, strike]}
    lineup: [pell]
    steps:
      - {play: quickstep, choose: strike}
      - play: strike
      - expect: [tick < 7]

  card_stop_thrust:
    text: "Rewards landing just early: a near miss is nearly as good as a Clash."
    player: {hp: 200, deck: [stop_thrust, stop_thrust]}
    lineup:
      - pell
      - id: pell
        statuses: {haste: 1}
        moves: {topple: {ticks: 12, effects: [{action: damage, value: 50, target: enemy}]}}
        states: {practice: {sequence: [topple]}}
    steps:
      - {play: stop_thrust, target: pell}
      - {play: stop_thrust, target: pell_2}
      - expect: [pell_2.hp < pell.hp, pell.status.weak == 0, pell_2.status.weak == 1]

  card_footwork:
    text: Short attacks and thrown knives become their own defence.
    player: {hp: 200, deck: [footwork, strike, stab]}
    lineup: [pell]
    steps:
      - play: footwork
      - play: strike
      - expect: [player.block == 0]
      - play: stab
      - expect: [player.block > 0]

  card_red_rag:
    text: Calls an attack on early, and is ready for it.
    player: {hp: 200, deck: [red_rag]}
    lineup: [pell, quintain]
    steps:
      - {play: red_rag, target: quintain}
      - expect: [player.block <= 5]
      - {play: red_rag, target: pell}
      - expect: [player.block > 9, tick + pell.ticks_left < 100]

  card_wrong_foot:
    text: One attack that cannot be met is given to somebody else.
    player: {hp: 200, deck: [wrong_foot]}
    lineup: [training_dummy, pell]
    steps:
      - {play: wrong_foot, target: training_dummy}
      - skip
      - skip
      - expect: [player.hp == 200, pell.hp < 500]

  card_up_the_sleeve:
    text: The card that was just right is there to be played again.
    shuffle: false
    player: {hp: 200, deck: [up_the_sleeve, strike, guard, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [hand.card.strike == 0]
      - play: up_the_sleeve
      - expect: [hand.card.strike == 1]

  card_thousand_cuts:
    text: Pays by the card, so the shortest cards pay best.
    player: {hp: 200, deck: [thousand_cuts, guard]}
    lineup: [pell]
    steps:
      - play: thousand_cuts
      - play: guard
      - expect: [pell.hp < 500]

  card_full_hand:
    text: One hit for each other card held, so instants are better played after it.
    player: {hp: 200, deck: [full_hand, guard, guard, guard]}
    lineup: [{id: pell, shields: 5}]
    steps:
      - play: full_hand
      - expect: [pell.shields == 2]

  card_shadow_cloak:
    text: Eight ticks in which almost nothing gets through, once.
    player: {hp: 200, deck: [shadow_cloak]}
    lineup: [pell]
    steps:
      - play: shadow_cloak
      - expect: [player.defense == 1]
      - skip
      - skip
      - expect: [player.defense == 0]

  card_killer_instinct:
    text: Every crit is another knife, which may crit in its turn.
    player: {hp: 200, accuracy: 8, deck: [killer_instinct, flurry]}
    lineup: [pell]
    steps:
      - play: killer_instinct
      - {play: flurry, ticks: 7}
      - {play: flurry, ticks: 7}
      - {play: flurry, ticks: 7}
      - {play: flurry, ticks: 7}
      - {play: flurry, ticks: 7}
      - {play: flurry, ticks: 7}
      - expect: [count.crit > 0, all_cards.card.throwing_knife == count.crit]

  card_blink_of_an_eye:
    text: A whole hand of short cards, between one tick and the next.
    player: {hp: 200, deck: [blink_of_an_eye, stab, guard, longbow]}
    lineup: [pell]
    steps:
      - play: blink_of_an_eye
      - play: stab
      - play: guard
      - expect: [tick == 0]
      - play: longbow
      - expect: [tick > 0]
