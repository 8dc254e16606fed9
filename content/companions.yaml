# yaml-language-server: $schema=../schema/pack.schema.json
# Allies who fight at the player's level. Each has one moment on the clock to plan round. An enemy
# attacks whoever is nearest, so only one with a `distance` takes every blow; some others draw an
# attack now and then, which the player can Clash to spare them.
companions:
  squire:
    name: Squire
    text: >-
      Every other move he draws the nearest enemy's attack onto his shield. Badly hurt, he hangs
      back.
    art: art/figures/squire.svg
    size: 0.9
    hp: 38
    statuses: {hardy: 1}
    moves:
      cut:
        name: Cut
        ticks: 11
        effects: [{action: damage, value: 3 + self.level * 0.3, target: enemy}]
      raise_shield:
        name: Step In
        ticks: 7
        effects:
          - {action: block, value: 3 + self.level * 0.5}
          - {action: redirect, onto: self, target: enemy}
    transitions: [{condition: self.hp * 4 <= self.max_hp, state: hang_back}]
    states:
      serve: {sequence: [raise_shield, cut]}
      hang_back: {sequence: [cut], next: serve}

  war_hound:
    name: War Hound
    text: Bites often. When an enemy is staggered it springs at once, and bites it twice.
    art: art/figures/war_hound.svg
    size: 0.75
    hp: 38
    speed: 8
    morale: 9
    statuses: {hardy: 1, pounce: 1}
    moves:
      bite:
        name: Bite
        ticks: 9
        effects:
          - {action: damage, value: 2 + self.level * 0.2, target: enemy}
          - {condition: target.staggered == 1, action: damage, value: 2, target: enemy}
    states:
      hunt: {sequence: [bite]}

  field_medic:
    name: Field Medic
    text: >-
      Covers you and cures a debuff on a steady beat. Her one dressing waits until you have lost 8
      health.
    art: art/figures/field_medic.svg
    size: 0.9
    hp: 42
    statuses: {hardy: 1}
    moves:
      dress_wounds:
        name: Dress Wounds
        ticks: 8
        effects: [{action: heal, value: 3 + self.level * 0.25, target: player}]
      cover:
        name: Cover
        ticks: 18
        effects:
          - {action: block, value: 4 + self.level * 0.4, duration: 8, target: player}
          - {action: cleanse, target: player}
    transitions: [{condition: player.total.hp_lost >= 8, once: true, state: first_aid}]
    states:
      out_of_dressings: {sequence: [cover]}
      first_aid: {sequence: [dress_wounds], next: out_of_dressings}

  arbalist:
    name: Arbalist
    text: >-
      Slow to load. His quarrel goes through armor, and stops an attack that is within 2 ticks of
      landing.
    art: art/figures/arbalist.svg
    size: 0.9
    hp: 42
    reach: ranged
    speed: 9
    statuses: {hardy: 1}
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
          - condition: [target.attacking == 1, target.ticks_left <= 2]
            action: interrupt
            target: enemy
    states:
      shoot: {sequence: [quarrel]}

  bellringer:
    name: Bellringer
    text: His bell delays every enemy by 4 ticks, and the nearest turns its attack on him.
    art: art/figures/bellringer.svg
    size: 0.95
    hp: 44
    reach: ranged
    statuses: {hardy: 1}
    moves:
      toll:
        name: Toll
        ticks: 25
        effects:
          - {action: delay, value: 4, target: all_enemies}
          - {action: redirect, onto: self, target: enemy}
    states:
      ring: {sequence: [toll]}

  lamplighter:
    name: Lamplighter
    text: Her lamp leaves every enemy Exposed for 5 ticks. Land your heaviest card in its light.
    art: art/figures/lamplighter.svg
    size: 0.95
    hp: 42
    reach: ranged
    statuses: {hardy: 1}
    moves:
      unshutter:
        name: Unshutter
        ticks: 16
        effects: [{action: apply, status: exposed, duration: 5, target: all_enemies}]
    states:
      shine: {sequence: [unshutter]}

  magpie:
    name: Magpie
    text: >-
      Snatches 2 ticks from the nearest enemy's move, and drops them in your hand as a Stolen
      Second.
    art: art/figures/magpie.svg
    size: 0.6
    hp: 36
    reach: ranged
    statuses: {hardy: 1}
    moves:
      snatch:
        name: Snatch
        ticks: 15
        effects:
          - {action: damage, value: 2 + self.level * 0.25, type: piercing, target: enemy}
          - {action: hasten, value: 2, target: enemy}
          - {action: create_card, card: stolen_second}
    states:
      thieve: {sequence: [snatch]}

  brass_tortoise:
    name: Brass Tortoise
    text: >-
      Stands in front and takes every blow. Its shell is shut for 10 ticks and open for 12: Clash
      what lands then.
    art: art/figures/brass_tortoise.svg
    size: 0.75
    hp: 45
    body: clockwork
    distance: 1
    moves:
      shut:
        name: Shut Tight
        ticks: 10
        on_start: [{action: block, value: 5 + self.level * 0.5, duration: 10}]
        effects: []
      snap:
        name: Snap
        ticks: 12
        effects: [{action: damage, value: 2 + self.level * 0.25, type: crushing, target: enemy}]
    states:
      plod: {sequence: [shut, snap]}

statuses:
  hardy:
    name: Hardy
    art: art/statuses/hardy.svg
    kind: trait
    max_stacks: 1
    rules_text: Loses at most 8 health at a time.
    triggers: [{before: hp_lost, max: 8}]

  pounce:
    name: Pounce
    art: art/statuses/pounce.svg
    kind: trait
    max_stacks: 1
    triggers: [{when: staggered, of: enemies, effects: [{action: hasten, value: 9}]}]
