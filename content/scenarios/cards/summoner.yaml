# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each entry of cards/intelligence/summoner.yaml.
scenarios:
  card_summon_wisp:
    text: A wisp strikes a few times and fades.
    player: {hp: 200, deck: [summon_wisp]}
    lineup: [pell]
    steps:
      - play: summon_wisp
      - skip
      - skip
      - expect: [player.minions == 1, pell.hp < 500]
      - skip
      - skip
      - skip
      - skip
      - expect: [player.minions == 0]

  card_fireflies:
    text: "Two bodies for eight ticks: whatever counts minions must land inside them."
    player: {hp: 200, deck: [fireflies]}
    lineup: [pell]
    steps:
      - play: fireflies
      - skip
      - expect: [player.minions == 3, pell.hp == 500]
      - skip
      - expect: [player.minions == 0, pell.count.attacked == 3]

  card_beckoning_light:
    text: A Clash calls a wisp at no more cost in ticks.
    player: {hp: 200, deck: [beckoning_light]}
    lineup: [pell, quintain]
    steps:
      - {play: beckoning_light, target: pell}
      - expect: [player.minions == 0]
      - {play: beckoning_light, target: quintain}
      - expect: [wisp.alive == 1]

  card_goad:
    text: Best just after the minions have struck.
    shuffle: false
    player: {hp: 200, deck: [goad, summon_wisp]}
    lineup: [pell]
    steps:
      - play: summon_wisp
      - play: goad
      - expect: [wisp.ticks_left == 1, wisp.status.fury > 0]

  card_snuff_out:
    text: Spends the wisp that has struck its last.
    shuffle: false
    player: {hp: 200, deck: [snuff_out, summon_wisp]}
    lineup: [pell]
    steps:
      - refuse: snuff_out
      - play: summon_wisp
      - {play: snuff_out, target: wisp}
      - expect: [player.minions == 0, player.block > 0]

  card_detonate:
    text: Best on the tick before the minions would fade anyway.
    shuffle: false
    player: {hp: 200, deck: [detonate, summon_wisp]}
    lineup: [pell]
    steps:
      - play: summon_wisp
      - play: detonate
      - expect: [player.minions == 0, pell.hp < 490]

  card_soul_link:
    text: Block for each minion alive when it lands.
    shuffle: false
    player: {hp: 200, deck: [soul_link, summon_wisp]}
    lineup: [pell]
    steps:
      - play: summon_wisp
      - play: summon_wisp
      - play: soul_link
      - expect: [player.block > 12]

  card_last_light:
    text: Pays for every minion that fades, dives or is spent.
    shuffle: false
    player: {hp: 200, deck: [last_light, summon_wisp, snuff_out]}
    lineup: [pell]
    steps:
      - play: last_light
      - play: summon_wisp
      - expect: [pell.hp == 500]
      - {play: snuff_out, target: wisp}
      - expect: [pell.hp < 500]

  card_moth_lantern:
    text: Dexterity's instants and discards draw motes to it.
    shuffle: false
    player: {hp: 200, deck: [moth_lantern, stolen_second]}
    lineup: [pell]
    steps:
      - play: moth_lantern
      - expect: [player.minions == 3]
      - play: stolen_second
      - expect: [player.minions == 4]

  card_summoning_circle:
    text: Wisps keep coming, at no more cost in ticks.
    player: {hp: 200, deck: [summoning_circle]}
    lineup: [pell]
    steps:
      - play: summoning_circle
      - skip
      - skip
      - expect: [player.minions == 1]
      - skip
      - expect: [player.minions == 2]

  card_procession:
    text: Everything that has died comes back for one pass.
    shuffle: false
    player: {hp: 200, deck: [procession, fireflies]}
    lineup: [pell]
    steps:
      - play: procession
      - play: fireflies
      - play: procession
      - expect: [player.count.any_death == 3, pell.total.attacked.within.1 > 12]
