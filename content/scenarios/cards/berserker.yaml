# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each card of cards/strength/berserker.yaml. enemies/training.yaml describes
# the pell and the quintain.
scenarios:
  card_reckless_swing:
    text: Quick and heavy, and it hurts unless it Clashes.
    player: {hp: 200, deck: [reckless_swing]}
    lineup: [pell]
    steps:
      - play: reckless_swing
      - expect: [player.hp == 199]

  card_blood_oath:
    text: Starts Fury without waiting to be hit.
    player: {hp: 200, deck: [blood_oath]}
    lineup: [pell]
    steps:
      - play: blood_oath
      - expect: [player.hp < 200, player.status.fury > 0]

  card_blood_for_time:
    text: Brings a heavy card forward to meet a quick attack.
    shuffle: false
    player: {hp: 200, deck: [blood_for_time, axeblade]}
    lineup: [pell]
    steps:
      - {play: blood_for_time, choose: axeblade}
      - play: axeblade
      - expect: [tick == 4, player.hp < 200]
      - skip
      - play: axeblade
      - expect: [tick > 14]

  card_torn_stitches:
    text: Very quick for its weight, but the card that replaces it is a Wound.
    player: {hp: 200, deck: [torn_stitches]}
    lineup: [pell]
    steps:
      - play: torn_stitches
      - expect: [pell.hp < 500, hand.card.wound == 1]

  card_bite_down:
    text: Turns a hand full of Wounds back into a hand.
    shuffle: false
    player: {hp: 200, deck: [bite_down, wound, wound, guard, guard, guard, guard, guard]}
    lineup: [pell]
    steps:
      - play: bite_down
      - expect: [exhaust_pile == 2, hand == 5, player.block > 10]

  card_seeing_red:
    text: Held through a beating, it becomes the quickest heavy card there is.
    shuffle: false
    player: {hp: 200, deck: [seeing_red, reckless_swing]}
    lineup: [pell]
    steps:
      - play: reckless_swing
      - play: seeing_red
      - expect: [tick == 16]
      - play: seeing_red
      - expect: [tick == 29]

  card_last_stand:
    text: The closer to death, the more attacks it can Clash with.
    player: {hp: 40, max_hp: 200, deck: [last_stand]}
    lineup: [pell]
    steps:
      - play: last_stand
      - expect: [pell.hp < 470]

  card_bloodthirst:
    text: Once a fight, a price just paid is taken back.
    shuffle: false
    player: {hp: 200, max_hp: 250, deck: [bloodthirst, reckless_swing]}
    lineup: [pell]
    steps:
      - play: reckless_swing
      - skip
      - skip
      - skip
      - play: reckless_swing
      - play: bloodthirst
      - expect: [player.hp == 199, exhaust_pile == 1]

  card_count_the_scars:
    text: A reason to keep Wounds, the enemy's as well as your own. Exhausted ones still count.
    shuffle: false
    player: {hp: 200, deck: [count_the_scars, torn_stitches]}
    lineup: [pell, pell, pell]
    steps:
      - {play: count_the_scars, target: pell}
      - {play: torn_stitches, target: pell_3}
      - skip
      - {play: count_the_scars, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_wounded_bear:
    text: Makes a reason to walk past the rest.
    player: {hp: 200, max_hp: 240, deck: [wounded_bear]}
    lineup: [pell]
    steps:
      - play: wounded_bear
      - expect: [player.strength == 5]

  card_boiling_blood:
    text: >-
      For Intelligence: whatever burns away scalds the room, and arcane adds to it.
    shuffle: false
    player: {hp: 200, deck: [boiling_blood, throwing_knife]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: boiling_blood
      - play: throwing_knife
      - expect: [pell_2.count.attacked == 2]

  card_racing_heart:
    text: Health for ticks, on every card from now on. The fight had better be short.
    shuffle: false
    player: {hp: 200, deck: [racing_heart, strike]}
    lineup: [pell]
    steps:
      - play: racing_heart
      - play: strike
      - expect: [tick < 9, player.hp == 199]

  card_not_yet:
    text: Twenty-five ticks in which every price can be paid.
    player: {hp: 3, deck: [not_yet]}
    lineup: [quintain]
    steps:
      - play: not_yet
      - skip
      - skip
      - expect: [player.hp == 1, player.status.might > 0]
      - skip
      - skip
      - skip
      - skip
      - expect: [lost == 1]
