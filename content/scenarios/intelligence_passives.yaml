# yaml-language-server: $schema=../../schema/pack.schema.json
# What is special about each entry of content/passives/intelligence.yaml.
scenarios:
  relic_smoulder_stops_short:
    text: A small fire feeds itself. A large one needs a card that Burns, every ten ticks.
    player: {hp: 200, relics: [smoulder], deck: [strike]}
    lineup: [{id: pell, statuses: {burn: 3}}]
    steps:
      - play: strike
      - expect: [pell.status.burn == 4]
      - play: strike
      - expect: [pell.status.burn == 4]
      - skip
      - expect: [pell.status.burn == 0]

  relic_guiding_light_hastens:
    text: A Clash drives the minions on.
    player: {hp: 200, relics: [guiding_light], deck: [kindle]}
    lineup: [quintain]
    steps:
      - play: kindle
      - expect: [clashes == 1, wisp.ticks_left == 1]
