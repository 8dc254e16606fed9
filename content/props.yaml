# yaml-language-server: $schema=../schema/pack.schema.json
# Things on the battlefield. A prop has no moves, so all that it does is a status. `nearby` is
# everyone within the trigger's `reach`, of any side.
props:
  powder_keg:
    name: Powder Keg
    text: Any hit sets it off. Wait until they are standing at its distance.
    art: art/figures/powder_keg.svg
    size: 0.65
    hp: 3
    statuses: {volatile: 14}

  barricade:
    name: Barricade
    text: Cover for the front rank, until it is broken down.
    art: art/figures/barricade.svg
    size: 0.75
    hp: 12
    statuses: {cover: 4}

  brazier:
    name: Brazier
    text: Knock it over, and the coals set fire to whoever stands there.
    art: art/figures/brazier.svg
    size: 0.7
    hp: 6
    statuses: {hot_coals: 5}

  crystal_pylon:
    name: Crystal Pylon
    text: It keeps shielding its guards, and the shock of its breaking dazes them.
    art: art/figures/crystal_pylon.svg
    size: 0.8
    hp: 20
    body: crystal
    statuses: {humming: 1}

statuses:
  volatile:
    name: Volatile
    art: art/statuses/volatile.svg
    kind: trait
    text: When it breaks, everything at its distance loses {stacks} health.
    triggers:
      - when: death
        reach: 0.5
        effects: [{action: lose_hp, value: stacks, target: nearby}]

  cover:
    name: Cover
    art: art/statuses/cover.svg
    kind: trait
    text: Every 10 ticks, everyone at its distance gains {stacks} block.
    triggers:
      - when: interval
        every: 10
        reach: 0.5
        effects: [{action: block, value: stacks, duration: 10, target: nearby}]

  hot_coals:
    name: Hot Coals
    art: art/statuses/hot_coals.svg
    kind: trait
    text: When it breaks, everyone at its distance gains {stacks} Burn.
    triggers:
      - when: death
        reach: 0.5
        effects: [{action: apply, status: burn, value: stacks, target: nearby}]

  humming:
    name: Humming
    art: art/statuses/humming.svg
    kind: trait
    text: >-
      Every 18 ticks, everyone at its distance gains a shield. When it breaks, they are dazed for 8 ticks.
    triggers:
      - when: interval
        every: 18
        reach: 0.5
        effects: [{action: shield, target: nearby}]
      - when: death
        reach: 0.5
        effects: [{action: daze, value: 8, target: nearby}]
