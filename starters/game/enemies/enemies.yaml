enemies:
  leech:
    name: Giant Leech
    hp: 24
    moves:
      bite: {ticks: 11, effects: [{action: damage, value: 7, target: enemy}]}
    states:
      hungry: {sequence: [bite]}

  wisp:
    name: Wisp
    hp: 20
    body: shadow
    moves:
      sting: {ticks: 8, effects: [{action: damage, value: 5, target: enemy}]}
      fade: {ticks: 6, effects: [{action: block, value: 4}]}
    states:
      drifting: {sequence: [sting, sting, fade]}

  ferryman:
    name: Drowned Ferryman
    rank: elite
    hp: 55
    moves:
      oar: {ticks: 14, effects: [{action: damage, value: 12, target: enemy}]}
      hook: {ticks: 7, effects: [{action: damage, value: 6, target: enemy}]}
    states:
      rowing: {sequence: [hook, oar]}

  fog:
    name: The Fog
    rank: boss
    hp: 120
    body: shadow
    moves:
      chill: {ticks: 9, effects: [{action: damage, value: 8, target: enemy}]}
      smother: {ticks: 16, effects: [{action: damage, value: 17, target: enemy}]}
    states:
      creeping:
        sequence: [chill, chill, smother]
        next: [{condition: self.hp * 2 <= self.max_hp, state: closing}]
      closing: {sequence: [smother, chill]}

encounters:
  one_leech: {lineup: [leech]}
  one_wisp: {lineup: [wisp]}
  leech_and_wisp: {lineup: [leech, wisp]}
  two_leeches: {lineup: [leech, {id: leech, distance: 4}]}
  the_ferryman: {name: The Ferryman, lineup: [ferryman]}
  the_fog: {name: The Fog, lineup: [fog]}
