# yaml-language-server: $schema=../schema/pack.schema.json
# Allies that cards summon for one fight. One that stands in front stops a whole hit, so only cards
# that exhaust make those.
companions:
  wisp:
    name: Wisp
    text: A spark that strikes three times and fades.
    art: art/figures/wisp.svg
    size: 0.6
    hp: 6
    body: spectral
    reach: ranged
    statuses: {fleeting: 1}
    moves:
      spark:
        name: Spark
        ticks: 9
        effects: [{action: damage, value: 6 + self.level * 0.4, type: aether, target: enemy}]
    states:
      flicker: {sequence: [spark]}

  mote:
    name: Mote
    text: Dives at an enemy after 8 ticks, and is gone.
    art: art/figures/mote.svg
    size: 0.4
    hp: 2
    body: spectral
    reach: ranged
    moves:
      dive:
        name: Dive
        ticks: 8
        effects:
          - {action: damage, value: 4 + self.level * 0.3, type: aether, target: enemy}
          - {action: lose_hp, value: self.hp}
    states:
      hover: {sequence: [dive]}

  familiar:
    name: Clockwork Familiar
    text: Strikes every 10 ticks, for 1 more with each Bond that you have.
    art: art/figures/clockwork_familiar.svg
    size: 0.7
    hp: 30
    body: clockwork
    reach: ranged
    statuses: {bonded: 1}
    moves:
      nip:
        name: Swoop
        ticks: 10
        effects:
          - condition: player.status.full_wingspan == 0
            action: damage
            value: 3 + player.status.bond
            type: storm
            target: enemy
            else:
              - {action: damage, value: 3 + player.status.bond, type: storm, target: all_enemies}
    states:
      scuttle: {sequence: [nip]}

  paper_double:
    name: Paper Double
    text: Stands in front of you, and is gone at the first hit.
    art: art/figures/paper_double.svg
    size: 0.9
    hp: 1
    distance: 1
    moves:
      flutter: {name: Flutter, ticks: 30, effects: []}
    states:
      stand: {sequence: [flutter]}

  levy:
    name: Levy
    text: A frightened spearman who stands in front of you.
    art: art/figures/squire.svg
    size: 0.85
    hp: 9
    distance: 1
    reach: 4
    morale: 5
    moves:
      spear:
        name: Spear
        ticks: 10
        effects: [{action: damage, value: 3 + self.level * 0.3, target: enemy}]
    states:
      hold: {sequence: [spear]}

statuses:
  fleeting:
    name: Fleeting
    art: art/statuses/fading.svg
    kind: trait
    text: It fades when this runs out.
    duration: 28
    max_stacks: 1
    triggers: [{when: expire, effects: [{action: lose_hp, value: self.hp}]}]
