# yaml-language-server: $schema=../../schema/pack.schema.json
# What is special about each entry of content/passives/intelligence.yaml.
scenarios:
  relic_smoulder_renews:
    text: Any hit keeps a fire alive, but only cards that Burn make it grow.
    player: {hp: 200, relics: [smoulder], deck: [strike]}
    lineup: [{id: pell, statuses: {burn: 4}}]
    steps:
      - play: strike
      - play: strike
      - play: strike
      - expect: [pell.status.burn == 4]
      - skip
      - skip
      - skip
      - expect: [pell.status.burn == 0]

  relic_guiding_light_hastens:
    text: A Clash drives the minions on.
    player: {hp: 200, relics: [guiding_light], deck: [kindle]}
    lineup: [quintain]
    steps:
      - play: kindle
      - expect: [clashes == 1, wisp.ticks_left == 1]
