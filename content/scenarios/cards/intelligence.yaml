# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each entry of cards/intelligence/intelligence.yaml.
scenarios:
  card_bolt:
    text: Magic at any range, which armor shields do not stop.
    player: {hp: 200, deck: [bolt]}
    lineup: [pell, {id: pell, distance: 8, shields: 1}]
    steps:
      - {play: bolt, target: pell_2}
      - expect: [pell_2.hp < 500, pell_2.shields == 1]

  card_stunbolt:
    text: Half of a Bolt at short range, with an even chance to stop a move of any power.
    shuffle: false
    player: {hp: 200, deck: [stunbolt, bolt]}
    lineup: [pell, {id: pell, distance: 4}, {id: pell, distance: 5}]
    steps:
      - {refuse: stunbolt, target: pell_3}
      - {play: bolt, target: pell}
      - {play: stunbolt, target: pell_2}
      - expect: [1000 - pell_2.hp * 2 == 500 - pell.hp]
      - {play: stunbolt, target: pell_2}
      - {play: stunbolt, target: pell_2}
      - {play: stunbolt, target: pell_2}
      - {play: stunbolt, target: pell_2}
      - {play: stunbolt, target: pell_2}
      - expect: [pell_2.turn > 1]

  card_hesitate:
    text: Moves an attack onto the tick of the next card.
    player: {hp: 200, deck: [hesitate]}
    lineup: [pell]
    steps:
      - play: hesitate
      - expect: [tick + pell.ticks_left > 100, pell.hp == 500]

  card_ice_lance:
    text: Stretches the moves that the enemy begins next. Rime is the answer to molten bodies.
    player: {hp: 200, deck: [ice_lance]}
    lineup: [pell, {id: pell, body: molten}]
    steps:
      - {play: ice_lance, target: pell}
      - {play: ice_lance, target: pell_2}
      - expect: [pell_2.hp < pell.hp, pell_2.status.slow == 1]

  card_chain_lightning:
    text: Meets one attack, and reaches the rest of the room a moment later.
    player: {hp: 200, deck: [chain_lightning]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: chain_lightning
      - expect: [pell.hp < 500, pell_2.hp == 500]
      - skip
      - expect: [pell_2.hp < 500, pell.hp < pell_2.hp]

  card_static_touch:
    text: Opens a short window for pulses, knives and later effects to land in.
    shuffle: false
    player: {hp: 200, deck: [static_touch, strike]}
    lineup: [pell, pell, pell]
    steps:
      - {play: strike, target: pell}
      - {play: static_touch, target: pell_3}
      - {play: strike, target: pell_2}
      - expect: [pell_2.hp < pell.hp]
      - skip
      - skip
      - expect: [player.status.charged == 0]

  card_arcane_ward:
    text: One guard for this blow and one for the next, if they are the right way apart.
    player: {hp: 200, arcane: 30, deck: [arcane_ward]}
    lineup: [pell]
    steps:
      - play: arcane_ward
      - expect: [player.block > 0, player.block < 30]
      - skip
      - skip
      - skip
      - expect: [player.block > 30]

  card_quicken:
    text: Brings a long card in on the tick of a short one.
    shuffle: false
    player: {hp: 200, deck: [quicken, bolt]}
    lineup: [pell]
    steps:
      - {play: quicken, choose: bolt}
      - play: bolt
      - expect: [tick == 6]
      - play: bolt
      - expect: [tick == 15]

  card_time_slip:
    text: Does damage while it sets up the next card.
    player: {hp: 200, deck: [time_slip]}
    lineup: [pell]
    steps:
      - play: time_slip
      - expect: [tick + pell.ticks_left > 100, pell.hp < 500]

  card_wither:
    text: Brings an attack's power down to where a spell can meet it, and feeds on any other debuff.
    player: {hp: 200, deck: [wither]}
    lineup: [pell, {id: pell, statuses: {slow: 1}}]
    steps:
      - {play: wither, target: pell_2}
      - {play: wither, target: pell}
      - expect: [pell.status.weak == 1, pell_2.hp < pell.hp]

  card_study:
    text: Turns a quiet stretch of any length into lasting strength.
    player: {hp: 200, deck: [study]}
    lineup: [pell]
    steps:
      - {play: study, ticks: 4}
      - expect: [player.status.focus == 3]
      - {play: study, ticks: 12}
      - expect: [player.status.focus == 10]

  card_frost_nova:
    text: Pushes back the moves of all who stand close.
    player: {hp: 200, deck: [frost_nova]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: frost_nova
      - expect: [tick + pell.ticks_left > 100, pell_2.hp == 500]

  card_repel:
    text: Throws one attacker out of reach, and blocks the other.
    player: {hp: 200, deck: [repel]}
    lineup: [pell, pell]
    steps:
      - play: repel
      - expect: [pell.distance == 6, player.block > 0]

  card_hailstorm:
    text: "Cheap now, and it moves every clock later: count that in before lining up a Clash."
    player: {hp: 200, deck: [hailstorm]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: hailstorm
      - skip
      - expect: [pell.hp == 500]
      - skip
      - expect: [pell.hp < 500, pell_2.hp < 500, tick + pell.ticks_left == 102]

  card_paper_double:
    text: Takes one hit of any size, so the light ones must be out of the way first.
    player: {hp: 200, deck: [paper_double]}
    lineup: [training_dummy]
    steps:
      - play: paper_double
      - skip
      - skip
      - expect: [player.hp == 200, player.minions == 0, exhaust_pile == 1]
