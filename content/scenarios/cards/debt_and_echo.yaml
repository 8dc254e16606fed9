# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each entry of cards/intelligence/debt_and_echo.yaml.
scenarios:
  card_on_credit:
    text: A long spell's blow at a short one's speed. The fight may be over before the bill comes.
    shuffle: false
    player: {hp: 200, deck: [on_credit, guard]}
    lineup: [pell]
    steps:
      - play: on_credit
      - skip
      - skip
      - expect: [tick == 14, player.status.debt == 4]
      - play: guard
      - play: guard
      - expect: [tick == 26, player.status.debt == 0]

  card_on_credit_rolled_over:
    text: Borrowing again puts off all of the Debt.
    player: {hp: 200, deck: [on_credit]}
    lineup: [pell]
    steps:
      - play: on_credit
      - skip
      - skip
      - play: on_credit
      - skip
      - skip
      - expect: [tick == 28, player.status.debt == 8]

  card_promissory_note:
    text: A guard for when there is no time left to raise one.
    player: {hp: 200, deck: [promissory_note]}
    lineup: [pell]
    steps:
      - play: promissory_note
      - expect: [tick == 1, player.block > 0, player.status.debt > 0]

  card_twice_told:
    text: Its echo can be timed to guard the ticks on which a Debt is paid.
    player: {hp: 200, deck: [twice_told]}
    lineup: [pell]
    steps:
      - play: twice_told
      - skip
      - expect: [pell.count.attacked == 1]
      - skip
      - expect: [pell.count.attacked == 2, player.count.block_gained == 2]

  card_leverage:
    text: The reason to let a Debt run.
    shuffle: false
    player: {hp: 200, deck: [leverage, promissory_note]}
    lineup: [pell, pell]
    steps:
      - {play: leverage, target: pell}
      - play: promissory_note
      - {play: leverage, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_pass_the_bill:
    text: The way out of a Debt that has grown past paying.
    player: {hp: 200, statuses: {debt: 9}, deck: [pass_the_bill]}
    lineup: [pell]
    steps:
      - play: pass_the_bill
      - expect: [pell.frozen == 12, player.status.debt == 0]

  card_cash_advance:
    text: Any card at all, two ticks from now.
    shuffle: false
    player: {hp: 200, deck: [cash_advance, bolt]}
    lineup: [pell]
    steps:
      - {play: cash_advance, choose: bolt}
      - play: bolt
      - expect: [tick == 2, player.status.debt == 8]

  card_deja_vu:
    text: Which attack comes back is decided by what is played while it waits.
    shuffle: false
    player: {hp: 200, deck: [deja_vu, stunbolt, guard]}
    lineup: [pell]
    steps:
      - play: deja_vu
      - play: stunbolt
      - expect: [pell.count.attacked == 1]
      - play: guard
      - expect: [pell.count.attacked == 2]

  card_eternal_return:
    text: Every blow has an echo, so the fight goes on while the Debt is paid.
    shuffle: false
    player: {hp: 200, deck: [eternal_return, strike]}
    lineup: [pell]
    steps:
      - play: eternal_return
      - play: strike
      - skip
      - expect: [pell.count.hp_lost == 1]
      - skip
      - expect: [pell.count.hp_lost == 2, pell.total.hp_lost.within.2 * 3 <= pell.total.hp_lost]

  card_foreclosure:
    text: Turns the day of payment into the blow that the whole deck builds up to.
    shuffle: false
    player: {hp: 200, deck: [foreclosure, promissory_note]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: foreclosure
      - play: promissory_note
      - skip
      - skip
      - expect: [pell.hp == 500]
      - skip
      - skip
      - expect: [pell.hp < 500, pell_2.hp < 500, player.block > 0]
