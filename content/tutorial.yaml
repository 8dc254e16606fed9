# yaml-language-server: $schema=../schema/pack.schema.json
# The guided first fight. A `say` just before a `play` stays up until the player has done it; any
# other waits for a click. docs/workbench.md lists what `point` can name.

cards:
  tutorial_jab:
    name: Jab
    art: art/cards/stab.svg
    ticks: 3
    effects: [{action: damage, value: 3, target: enemy}]
  tutorial_guard:
    name: Guard
    art: art/cards/guard.svg
    ticks: 4
    effects: [{action: block, value: 6, duration: 12}]
  tutorial_strike:
    name: Strike
    art: art/cards/strike.svg
    ticks: 6
    effects: [{action: damage, value: 6, target: enemy}]
  tutorial_heavy_blow:
    name: Heavy Blow
    art: art/cards/hammer_blow.svg
    ticks: 9
    effects: [{action: damage, value: 12, target: enemy}]

enemies:
  tutorial_thief:
    text: Slow to strike, and easy to meet on the tick.
    name: Thief
    art: art/figures/cutpurse.svg
    hp: 48
    poise: 1
    stagger_ticks: 14
    moves:
      stab: {name: Stab, ticks: 10, effects: [{action: damage, value: 5, target: enemy}]}
      swing: {name: Wild Swing, ticks: 12, effects: [{action: damage, value: 10, target: enemy}]}
    states:
      fight: {sequence: [stab, swing]}

scenarios:
  tutorial:
    name: Your First Fight
    art: art/rooms/undercroft.svg
    seed: 1
    shuffle: false
    player:
      hp: 50
      deck: [tutorial_jab, tutorial_guard, tutorial_strike, tutorial_heavy_blow, tutorial_strike,
             tutorial_guard, tutorial_jab, tutorial_strike, tutorial_heavy_blow, tutorial_jab]
    lineup: [tutorial_thief]
    steps:
      - say: >-
          There are no turns here. You and your enemies share one clock, which counts ticks.
          It stands still whenever you choose, so take your time.
        point: timescale
      - say: >-
          The timescale shows what is coming. The Thief's Stab lands 10 ticks from now, for 5
          damage.
        point: move.tutorial_thief
      - say: >-
          Cards cost time. The dial on Jab says 3 ticks, so it lands well before the Stab.
          Click or tap Jab, and then the Thief.
        point: card.tutorial_jab
      - {play: tutorial_jab, target: tutorial_thief}

      - say: >-
          Three ticks have passed, and you drew a new card. The Stab is nearer now.
          Click or tap Guard twice to gain block, which takes damage for you.
        point: card.tutorial_guard
      - {play: tutorial_guard}

      - say: >-
          Point at Strike to see the future: the Stab lands while you swing, but your block takes
          it and you are unharmed. Play Strike.
        point: card.tutorial_strike
      - {play: tutorial_strike, target: tutorial_thief}
      - expect: [tick == 13, player.hp == 50]

      - say: >-
          A Wild Swing lands in 9 ticks. The fist shows its power, 10. Land an attack with at least
          that power on the very same tick, and you Clash: the Swing does nothing.
        point: move.tutorial_thief
      - say: Heavy Blow takes 9 ticks and has power 12. Meet the Swing with it!
        point: card.tutorial_heavy_blow
      - {play: tutorial_heavy_blow, target: tutorial_thief}
      - expect: [clashes == 1, tutorial_thief.staggered == 1, player.hp == 50]

      - say: >-
          A Clash also breaks one pip of poise. The Thief had only one, so he is staggered and does
          nothing for a while. Stronger enemies have more.
        point: poise.tutorial_thief
      - say: >-
          Spend quick cards to line up the next Clash. Shift-click cards, or use this button, to lay
          them end to end without playing them.
        point: plan
      - say: >-
          Skip trades your hand for a new one, the lantern gives a hint, and pointing at anything
          explains it. Now finish him.
        point: skip
