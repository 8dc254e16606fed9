# yaml-language-server: $schema=../schema/pack.schema.json
# Allies. An enemy attacks whoever is nearest, so one with a `distance` stands in front and takes
# the blows. They fight at the player's level, and their numbers grow with it.
companions:
  squire:
    name: Squire
    text: Stands in front of you and takes the blows, for as long as he lasts.
    art: art/figures/squire.svg
    size: 0.9
    hp: 26
    distance: 1
    morale: 7
    moves:
      cut:
        name: Cut
        ticks: 11
        effects: [{action: damage, value: 2 + self.level * 0.3, target: enemy}]
      raise_shield:
        name: Raise Shield
        ticks: 8
        effects: [{action: block, value: 2 + self.level * 0.5}]
    states:
      serve: {sequence: [raise_shield, cut]}

  war_hound:
    name: War Hound
    text: Bites often, and harder when its prey is staggered.
    art: art/figures/war_hound.svg
    size: 0.75
    hp: 24
    speed: 8
    morale: 9
    moves:
      bite:
        name: Bite
        ticks: 9
        effects:
          - {action: damage, value: 2 + self.level * 0.15, target: enemy}
          - {condition: target.staggered == 1, action: damage, value: 2, target: enemy}
    states:
      hunt: {sequence: [bite]}

  field_medic:
    name: Field Medic
    text: Has one dressing for each fight, and after that can only cover you.
    art: art/figures/field_medic.svg
    size: 0.9
    hp: 20
    morale: 6
    moves:
      dress_wounds:
        name: Dress Wounds
        ticks: 14
        effects: [{action: heal, value: 2 + self.level * 0.25, target: ally}]
      cover:
        name: Cover
        ticks: 16
        effects: [{action: block, value: 2 + self.level * 0.25, target: player}]
    states:
      first_aid: {sequence: [dress_wounds], next: out_of_dressings}
      out_of_dressings: {sequence: [cover]}

  arbalist:
    name: Arbalist
    text: Slow to load, but her quarrels go through armor at any range.
    art: art/figures/arbalist.svg
    size: 0.9
    hp: 20
    reach: ranged
    morale: 7
    moves:
      quarrel:
        name: Quarrel
        ticks: 19
        effects:
          - action: damage
            value: 5 + self.level * 0.5
            type: piercing
            penetration: 100%
            target: enemy
    states:
      shoot: {sequence: [quarrel]}

  # ---- Summoned by cards, for one fight ----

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
        effects: [{action: damage, value: 4 + self.level * 0.4, type: aether, target: enemy}]
    states:
      flicker: {sequence: [spark]}

  familiar:
    name: Clockwork Familiar
    text: Stands in front of you. Its bite holds an enemy up for a tick.
    art: art/figures/clockwork_familiar.svg
    size: 0.7
    hp: 9
    body: clockwork
    distance: 1
    moves:
      nip:
        name: Nip
        ticks: 11
        effects:
          - {action: damage, value: 3 + self.level * 0.3, type: storm, target: enemy}
          - {action: delay, value: 1, target: enemy}
    states:
      scuttle: {sequence: [nip]}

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
    art: art/statuses/stasis.svg
    kind: trait
    text: It fades when this runs out.
    duration: 28
    max_stacks: 1
    triggers:
      - when: expire
        effects: [{action: lose_hp, value: self.hp}]
