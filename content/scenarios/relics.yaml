# yaml-language-server: $schema=../../schema/pack.schema.json
# What each passive does in a fight.
scenarios:
  relic_unstoppable:
    text: Long cards give block and Might, and cannot be delayed.
    player: {hp: 200, relics: [unstoppable], deck: [axeblade]}
    lineup: [chain_hauler]
    steps:
      - play: axeblade
      - expect: [tick == 10, player.total.block_gained > 0, player.status.might == 1]

  relic_blood_rage:
    text: A price paid gives Fury, and a blow taken while recovering gives more.
    shuffle: false
    player: {hp: 200, relics: [blood_rage], deck: [reckless_swing, headlong]}
    lineup:
      - id: pell
        states: {practice: {sequence: [topple]}}
        moves: {topple: {ticks: 12, effects: [{action: damage, value: 5, target: enemy}]}}
    steps:
      - play: reckless_swing
      - expect: [player.status.fury == 1]
      - play: headlong
      - expect: [player.status.fury == 3]

  relic_standard_bearer:
    text: A stagger strengthens the whole company.
    player: {hp: 200, relics: [standard_bearer], deck: [strike]}
    lineup: [quintain, arbalist]
    steps:
      - play: strike
      - expect: [player.status.fury > 0, arbalist.status.fury > 0]

  standard_bearer_is_never_alone:
    text: With no companion left, a Levy turns out, and his blows cover you.
    player: {hp: 200, relics: [standard_bearer], deck: [strike]}
    lineup: [pell]
    steps:
      - expect: [player.minions == 1, player.block == 0]
      - skip
      - skip
      - expect: [levy.count.hit == 1, player.block > 0]

  relic_counter_time:
    text: A Clash costs the enemy health.
    player: {hp: 200, relics: [counter_time], deck: [parry]}
    lineup: [quintain]
    steps:
      - play: parry
      - expect: [quintain.hp < 498]

  relic_envenomed:
    text: Only short attacks poison.
    shuffle: false
    player: {hp: 200, relics: [envenomed], deck: [strike, stab]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [pell.status.poison == 0]
      - play: stab
      - expect: [pell.status.poison > 0]

  relic_ambush:
    text: Enemies begin Slow, so their first moves come late.
    player: {hp: 200, relics: [ambush], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [pell.ticks_left > 100]

  relic_spare_time:
    text: Stolen Seconds keep arriving.
    player: {hp: 200, relics: [spare_time], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [hand == 2]
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand == 4]

  relic_smoulder:
    text: Any attack feeds the fire.
    player: {hp: 200, relics: [smoulder], deck: [strike]}
    lineup: [pell]
    steps:
      - play: strike
      - expect: [pell.status.burn == 1]

  relic_guiding_light:
    text: Two wisps are there from the start.
    player: {hp: 200, relics: [guiding_light], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.minions == 2, wisp.alive == 1]
