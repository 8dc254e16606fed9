# yaml-language-server: $schema=../../schema/pack.schema.json
# The Chronomancer's other build: cards that are quick now and paid for later, and echoes that go on
# fighting while the Debt is paid. Borrowing again puts the whole Debt off, at a growing risk.
cards:
  # A long spell's blow at a short one's speed. The fight may be over before the bill comes.
  on_credit:
    name: On Credit
    art: art/cards/on_credit.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    tags: [debt_and_echo]
    ticks: 4
    reach: ranged
    numbers: {damage: 18}
    effects:
      - {action: damage, value: var.damage, type: aether, target: enemy}
      - {action: apply, status: debt, value: 4}
    upgrade: {numbers: {damage: 23}}

  # A guard for when there is no time left to raise one.
  promissory_note:
    name: Promissory Note
    art: art/cards/promissory_note.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    tags: [debt_and_echo]
    ticks: 1
    numbers: {block: 11}
    effects:
      - {action: block, value: var.block}
      - {action: apply, status: debt, value: 2}
    upgrade: {numbers: {block: 15}, retain: true}

  # Its echo can be timed to guard the ticks on which a Debt is paid.
  twice_told:
    name: Twice Told
    art: art/cards/twice_told.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    tags: [debt_and_echo]
    ticks: 6
    reach: ranged
    numbers: {damage: 11, block: 5}
    effects:
      - {action: damage, value: var.damage, type: aether, target: enemy}
      - {action: block, value: var.block}
      - after: 10
        effects:
          - {action: damage, value: var.damage, type: aether, target: enemy}
          - {action: block, value: var.block}
    rules_text: >-
      Deal {var.damage} aether damage and gain {var.block} block. In 10 ticks, do it again.
    upgrade: {numbers: {damage: 13, block: 7}}

  # The reason to let a Debt run.
  leverage:
    name: Leverage
    art: art/cards/leverage.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    tags: [debt_and_echo]
    ticks: 6
    reach: ranged
    numbers: {damage: 11}
    effects:
      - {action: damage, value: var.damage + self.status.debt * 4, type: aether, target: enemy}
      - {action: apply, status: debt, value: 2}
    upgrade: {numbers: {damage: 14}, retain: true}

  # The way out of a Debt that has grown past paying.
  pass_the_bill:
    name: Pass the Bill
    art: art/cards/pass_the_bill.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    tags: [debt_and_echo]
    ticks: 1
    reach: ranged
    exhaust: true
    retain: true
    effects:
      - {action: freeze, value: self.status.debt + var.freeze, target: enemy}
      - {action: apply, status: debt, value: -self.status.debt}
    numbers: {freeze: 3}
    rules_text: Freeze the target for {var.freeze} ticks, plus 1 for each Debt you have. Lose all your Debt.
    upgrade:
      effects:
        - {action: freeze, value: self.status.debt + var.freeze, target: all_enemies}
        - {action: apply, status: debt, value: -self.status.debt}
      rules_text: Freeze all enemies for {var.freeze} ticks, plus 1 for each Debt you have. Lose all your Debt.

  # Any card at all, two ticks from now.
  cash_advance:
    name: Cash Advance
    art: art/cards/cash_advance.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    tags: [debt_and_echo]
    ticks: 1
    effects:
      - {action: reduce_cost, pick: chosen, lasts: until_played}
      - {action: apply, status: debt, value: same.ticks}
      - {action: set_cost, value: 1, pick: same, lasts: until_played}
      - {action: draw}
    rules_text: A card of your choice costs 1 until played. Gain 1 Debt for each tick saved. Draw 1 card.
    upgrade: {retain: true}

  # Which attack comes back is decided by what is played while it waits.
  deja_vu:
    name: Deja Vu
    art: art/cards/deja_vu.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    tags: [debt_and_echo]
    ticks: 1
    reach: ranged
    effects:
      - {action: block, value: 8}
      - after: 7
        effects: [{action: play_card, pick: previous, only: {type: attack}, target: enemy}]
    rules_text: Gain 8 block. In 7 ticks, if the last card you played by then is an attack, play it again.
    upgrade: {ticks: 0, retain: true}

  # Every blow has an echo, so the fight goes on while the Debt is paid.
  eternal_return:
    name: Eternal Return
    art: art/cards/eternal_return.svg
    class: intelligence
    specialization: chronomancer
    rarity: rare
    tags: [debt_and_echo]
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: eternal_return}]
    upgrade:
      ticks: 0
      effects:
        - {action: apply, status: debt, value: 3}
        - {action: apply, status: eternal_return}

  # Turns the day of payment into the blow that the whole deck builds up to.
  foreclosure:
    name: Foreclosure
    art: art/cards/foreclosure.svg
    class: intelligence
    specialization: chronomancer
    rarity: rare
    tags: [debt_and_echo]
    ticks: 2
    type: power
    exhaust: true
    numbers: {damage: 3}
    effects:
      - {action: apply, status: foreclosure, value: var.damage}
      - {action: apply, status: debt, value: 4}
    rules_text: >-
      Gain 4 Debt. When your Debt comes due, gain that much block, and deal that much aether damage
      to all enemies {var.damage} times.
    upgrade: {numbers: {damage: 4}}

statuses:
  debt:
    name: Debt
    art: art/statuses/debt.svg
    kind: debuff
    duration: 15
    rules_text: >-
      When this runs out, you stand frozen for a tick for each stack. Until then each adds 2% to the
      damage you take. More Debt puts it all off.
    modifiers: {damage_taken: 2%}
    triggers:
      - when: expire
        reach: ranged
        effects:
          - {action: freeze, value: stacks}
          - condition: self.status.foreclosure > 0
            effects:
              - {action: block, value: stacks}
              - action: damage
                value: stacks
                hits: self.status.foreclosure
                type: aether
                target: all_enemies

  eternal_return:
    name: Eternal Return
    art: art/statuses/eternal_return.svg
    kind: buff
    rules_text: 10 ticks after you play an attack, its target loses half as much health again.
    triggers:
      - when: card_played
        only: {type: attack}
        effects:
          - {let: {echo: event.amount * 50%}}
          - repeat: stacks
            effects: [{after: 10, action: lose_hp, value: var.echo, target: enemy}]

  # Debt reads this as it runs out.
  foreclosure:
    name: Foreclosure
    art: art/statuses/foreclosure.svg
    kind: buff
    rules_text: >-
      When your Debt comes due, gain that much block and deal that much aether damage to all enemies
      {stacks} times.
