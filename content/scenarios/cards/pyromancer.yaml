# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each entry of cards/intelligence/pyromancer.yaml.
scenarios:
  card_kindle:
    text: Short enough to keep a fire alive between long spells.
    player: {hp: 200, deck: [kindle]}
    lineup: [pell]
    steps:
      - play: kindle
      - play: kindle
      - play: kindle
      - expect: [pell.status.burn >= 3]
      - skip
      - skip
      - skip
      - expect: [pell.status.burn == 0]

  card_fireball:
    text: Just short enough to land before the fire goes out, and it spreads.
    player: {hp: 200, deck: [fireball]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: fireball
      - expect: [pell.hp < 500, pell_2.status.burn > 0]

  card_flame_wall:
    text: Invites the blow that it blocks, which keeps the fire alive while you defend.
    player: {hp: 200, deck: [flame_wall]}
    lineup: [quintain]
    steps:
      - play: flame_wall
      - skip
      - expect: [quintain.status.burn > 0]

  card_bellows:
    text: Fills a gap of any length, and the fire cannot go out meanwhile.
    player: {hp: 200, deck: [bellows]}
    lineup: [pell, pell]
    steps:
      - {play: bellows, ticks: 13, target: pell}
      - {play: bellows, ticks: 4, target: pell_2}
      - expect: [pell.status.burn == pell_2.status.burn * 4, pell_2.status.burn > 0]

  card_flare_up:
    text: Draws on a fire without putting it out.
    player: {hp: 200, deck: [flare_up]}
    lineup: [{id: pell, statuses: {burn: 6}}]
    steps:
      - play: flare_up
      - expect: [pell.hp == 490, pell.status.burn == 10]

  card_combust:
    text: Cashes the fire in for one blow of great power.
    player: {hp: 200, deck: [combust]}
    lineup: [{id: pell, statuses: {burn: 6}}]
    steps:
      - play: combust
      - expect: [pell.hp < 480, pell.status.burn == 0]

  card_wildfire:
    text: Passes a fire on before its host dies.
    player: {hp: 200, deck: [wildfire]}
    lineup: [{id: pell, statuses: {burn: 6}}, pell]
    steps:
      - {play: wildfire, target: pell}
      - expect: [pell.status.burn > 6, pell_2.status.burn == pell.status.burn]

  card_hearthside:
    text: The larger the fire the better the guard, but it does not feed it.
    player: {hp: 200, deck: [hearthside]}
    lineup: [{id: pell, statuses: {burn: 8}}, {id: pell, statuses: {burn: 8}}]
    steps:
      - play: hearthside
      - expect: [player.block > 16]

  card_flint_and_steel:
    text: Every one of Dexterity's short cards throws a spark.
    shuffle: false
    player: {hp: 200, deck: [flint_and_steel, hesitate, guard]}
    lineup: [pell]
    steps:
      - play: flint_and_steel
      - play: guard
      - expect: [pell.status.burn == 0]
      - play: hesitate
      - expect: [pell.status.burn == 1]

  card_branding_iron:
    text: Strength's staggers hold the target still for it. Its own Clash will do too.
    player: {hp: 200, deck: [branding_iron]}
    lineup: [{id: quintain, statuses: {burn: 4}}, {id: pell, statuses: {burn: 4}}]
    steps:
      - {play: branding_iron, target: quintain}
      - expect: [quintain.status.burn == 8, pell.status.burn == 4]

  card_white_heat:
    text: The fire stops being the damage, and becomes what every small hit is multiplied by.
    shuffle: false
    player: {hp: 200, deck: [white_heat, hesitate, static_touch]}
    lineup: [{id: pell, statuses: {burn: 10}}]
    steps:
      - play: white_heat
      - play: static_touch
      - expect: [pell.total.attacked >= 8]
