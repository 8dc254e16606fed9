# yaml-language-server: $schema=../schema/pack.schema.json
# Act 1. Each enemy brings in one idea, and its `text` says which. A stagger costs an enemy one
# turn, so a turn is one or two moves, and most enemies are made to stand beside another.
enemies:
  cutpurse:
    name: Cutpurse
    text: Both of his attacks are light. Land a card on the very tick of one, and he staggers.
    art: art/figures/cutpurse.svg
    size: 0.85
    hp: 44
    morale: 6
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      slash:
        name: Slash
        ticks: 7
        effects: [{action: damage, value: 6, target: enemy}]
      lunge:
        name: Lunge
        ticks: 10
        effects: [{action: damage, value: 9, target: enemy}]
    states:
      mug: {sequence: [slash], next: press}
      press: {sequence: [lunge], next: mug}

  cellar_rat:
    name: Cellar Rat
    text: >-
      Rats come in numbers and lose their nerve. You cannot answer every clock, so stop one for
      good.
    art: art/figures/cellar_rat.svg
    size: 0.6
    hp: 22
    morale: 4
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      scurry:
        name: Scurry
        ticks: 4
        effects: [{action: block, value: 2}]
      bite:
        name: Bite
        ticks: 6
        effects: [{action: damage, value: 5, target: enemy}]
    states:
      swarm: {sequence: [scurry, bite]}
      bold: {sequence: [bite], next: swarm}

  bog_slime:
    name: Bog Slime
    text: It bursts into two when it dies, and both start their clocks at once. Choose that tick.
    art: art/figures/bog_slime.svg
    hp: 34
    accuracy: 7
    statuses: {splitting: 2, wary: 2, short_temper: 1}
    moves:
      spit:
        name: Spit
        ticks: 6
        effects: [{action: damage, value: 5, target: enemy}]
      engulf:
        name: Engulf
        ticks: 11
        effects: [{action: damage, value: 13, target: enemy}]
    states:
      ooze: {sequence: [spit], next: heave}
      heave: {sequence: [engulf], next: ooze}

  slimeling:
    name: Slimeling
    text: >-
      Twins keep the same beat, so one sweeping blow can Clash with both, and one Guard is not
      enough.
    art: art/figures/slimeling.svg
    size: 0.6
    hp: 13
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      splash:
        name: Splash
        ticks: 8
        effects: [{action: damage, value: 6, target: enemy}]
    states:
      ooze: {sequence: [splash]}

  skeleton:
    name: Skeleton
    text: >-
      It swings, then has to gather its bones: those ticks are free. Crushing blows break it.
    art: art/figures/skeleton.svg
    size: 0.95
    hp: 33
    body: brittle
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      hack:
        name: Hack
        ticks: 8
        effects: [{action: damage, value: 9, target: enemy}]
        recovery: 4
      rattle:
        name: Rattle
        ticks: 5
        effects: [{action: block, value: 3}]
    states:
      march: {sequence: [hack]}
      rising: {sequence: [rattle], next: march}

  bone_archer:
    name: Bone Archer
    text: >-
      It shoots from beyond a blade's reach. Bring it closer, shoot back, or clear the front rank.
    art: art/figures/bone_archer.svg
    size: 0.95
    hp: 24
    body: brittle
    distance: 8
    reach: ranged
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      nock:
        name: Nock
        ticks: 4
        effects: [{action: apply, status: edge}]
      loose:
        name: Loose
        ticks: 9
        effects: [{action: damage, value: 7, target: enemy}]
    states:
      shoot: {sequence: [nock, loose]}

  tomb_guard:
    name: Tomb Guard
    text: A shield stops one physical hit of any size. Spend it with a quick card, or use magic.
    art: art/figures/tomb_guard.svg
    size: 1.1
    hp: 45
    shields: 1
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      shield_bash:
        name: Shield Bash
        ticks: 9
        effects: [{action: damage, value: 9, target: enemy}]
      sword_thrust:
        name: Sword Thrust
        ticks: 8
        effects: [{action: damage, value: 11, target: enemy}]
      raise_shield:
        name: Raise Shield
        ticks: 5
        effects: [{condition: self.shields == 0, action: shield}]
    states:
      watch: {sequence: [shield_bash], next: ward}
      ward: {sequence: [sword_thrust, raise_shield], next: watch}

  grave_hound:
    name: Grave Hound
    text: It circles, then snaps with hardly a warning. Read the move after the one under way.
    art: art/figures/grave_hound.svg
    size: 0.85
    hp: 44
    morale: 7
    speed: 8
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      circle:
        name: Circle
        ticks: 8
        effects: [{action: block, value: 3}]
      snap:
        name: Snap
        ticks: 3
        effects: [{action: damage, value: 5, hits: 2, target: enemy}]
      maul:
        name: Maul
        ticks: 9
        effects: [{action: damage, value: 9, target: enemy}]
    states:
      hunt: {sequence: [circle, snap], next: worry}
      worry: {sequence: [maul], next: hunt}

  candle_cultist:
    name: Candle Cultist
    text: >-
      The flame grows all through his chant, and never shrinks. Leave him for last and you will
      regret it.
    art: art/figures/candle_cultist.svg
    hp: 45
    reach: ranged
    morale: 8
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      chant:
        name: Chant
        ticks: 7
        during:
          every: 3
          effects: [{action: apply, status: focus}]
        effects: [{action: apply, status: focus}]
      candle_flame:
        name: Candle Flame
        ticks: 7
        effects: [{action: damage, value: 7, type: fire, target: all_enemies}]
    states:
      worship: {sequence: [chant, candle_flame]}

  bandit_brute:
    name: Bandit Brute
    text: The haymaker is too heavy to meet. Clash with the jab before it, and he never throws it.
    art: art/figures/bandit_brute.svg
    size: 1.15
    hp: 67
    morale: 6
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      jab:
        name: Jab
        ticks: 7
        effects: [{action: damage, value: 5, target: enemy}]
      haymaker:
        name: Haymaker
        ticks: 8
        effects: [{action: damage, value: 19, target: enemy}]
    states:
      brawl: {sequence: [jab, haymaker]}

  crypt_leech:
    name: Crypt Leech
    text: It sips every few ticks and heals by whatever gets through. Block starves it.
    art: art/figures/crypt_leech.svg
    size: 0.8
    hp: 32
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      drink:
        name: Drink
        ticks: 13
        during:
          every: 5
          effects:
            - {action: damage, value: 3, target: enemy, as: sip}
            - {action: heal, value: var.sip}
        effects:
          - {action: damage, value: 3, target: enemy, as: sip}
          - {action: heal, value: var.sip}
    states:
      feed: {sequence: [drink]}

  belfry_bat:
    name: Belfry Bat
    text: It is within a blade's reach only while it swoops. Begin your swing as it begins its dive.
    art: art/figures/belfry_bat.svg
    size: 0.7
    hp: 20
    reach: ranged
    speed: 9
    morale: 5
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      swoop:
        name: Swoop
        ticks: 7
        on_start: [{action: pull, value: 20}]
        effects:
          - {action: damage, value: 6, target: enemy}
          - {action: push, value: 4}
        recovery: 4
      drop:
        name: Drop
        ticks: 3
        effects: []
    states:
      flit: {sequence: [swoop]}
      roosting: {sequence: [drop], next: flit}

  gravedigger:
    name: Gravedigger
    text: >-
      The floor gives way long after he digs, even if he is staggered by then. Clash with the
      digging, or bury him first.
    art: art/figures/gravedigger.svg
    size: 1.1
    hp: 74
    morale: 8
    accuracy: 7
    statuses: {wary: 2, short_temper: 1}
    moves:
      undermine:
        name: Undermine
        ticks: 6
        effects:
          - {action: damage, value: 4, target: enemy}
          - {after: 13, action: damage, value: 13, target: enemy}
      spade:
        name: Spade
        ticks: 10
        effects: [{action: damage, value: 7, target: enemy}]
    states:
      dig: {sequence: [undermine], next: swing}
      swing: {sequence: [spade], next: dig}

  veiled_mourner:
    name: Veiled Mourner
    text: >-
      Her wail is slow, until one of the others falls: then it comes in 4 ticks. Choose when they
      die.
    art: art/figures/veiled_mourner.svg
    hp: 37
    body: spectral
    reach: ranged
    accuracy: 7
    statuses: {grieving: 1, wary: 2, short_temper: 1}
    moves:
      wail:
        name: Wail
        ticks: 15
        effects: [{action: damage, value: 14, type: aether, target: all_enemies}]
    states:
      mourn: {sequence: [wail]}

  puffcap:
    name: Puffcap
    text: >-
      Its burst is too strong to meet, but every hit lets some out. Prick it, then Clash with what
      is left.
    art: art/figures/puffcap.svg
    size: 0.85
    hp: 41
    reach: 6
    accuracy: 7
    statuses: {bloated: 1, wary: 2, short_temper: 1}
    moves:
      burst:
        name: Burst
        ticks: 14
        on_start: [{action: apply, status: deflated, value: -3}]
        effects: [{action: damage, value: 18, target: all_enemies}]
    states:
      swell: {sequence: [burst]}

  restless_coffin:
    name: Restless Coffin
    text: >-
      It sleeps for 26 ticks unless it is hurt. Deal with the others first, and mind your sweeps.
    art: art/figures/restless_coffin.svg
    size: 1.05
    hp: 47
    accuracy: 7
    statuses: {light_sleeper: 1, wary: 2, short_temper: 1}
    moves:
      slumber:
        name: Slumber
        ticks: 13
        effects: []
      lid_slam:
        name: Lid Slam
        ticks: 8
        effects: [{action: damage, value: 13, target: enemy}]
    states:
      asleep: {sequence: [slumber], next: [{condition: tick >= 26, state: awake}]}
      awake:
        on_enter: [{action: apply, status: light_sleeper, value: -1}]
        sequence: [lid_slam]

statuses:
  splitting:
    name: Splitting
    art: art/statuses/splitting.svg
    kind: trait
    text: When it dies, {stacks} Slimelings take its place.
    triggers:
      - when: death
        effects:
          - action: summon
            value: stacks
            actor: slimeling
            independent: true
            distance: self.distance
            level: self.level

  grieving:
    name: Grieving
    art: art/statuses/grieving.svg
    kind: trait
    text: When an ally dies, her move is set to land in 4 ticks.
    max_stacks: 1
    triggers:
      - {when: death, of: allies, effects: [{action: set_ticks, value: 4}]}

  bloated:
    name: Bloated
    art: art/statuses/bloated.svg
    kind: trait
    text: Each hit on it takes 25% off the damage and power of its burst, up to three times.
    max_stacks: 1
    triggers:
      - {when: attacked, effects: [{action: apply, status: deflated}]}

  deflated:
    name: Deflated
    art: art/statuses/deflated.svg
    kind: debuff
    max_stacks: 3
    modifiers: {damage_dealt: -25%}

  light_sleeper:
    name: Light Sleeper
    art: art/statuses/light_sleeper.svg
    kind: trait
    text: It wakes early if a hit hurts it.
    max_stacks: 1
    triggers:
      - {when: damaged, effects: [{action: set_state, state: awake}]}
