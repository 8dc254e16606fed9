# yaml-language-server: $schema=../schema/pack.schema.json
# Act 2. Bodies that resist some damage, rival factions, and machines that change their own tempo,
# each other's or the player's.
enemies:
  cog_sentry:
    name: Cog Sentry
    text: >-
      Plate halves a blade's damage, but not crushing, piercing or magic. It opens up after it
      vents.
    art: art/figures/cog_sentry.svg
    size: 1.05
    hp: 63
    body: armored
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      piston:
        name: Piston
        ticks: 8
        effects: [{action: damage, value: 16, target: enemy}]
      ram:
        name: Ram
        ticks: 10
        effects: [{action: damage, value: 22, target: enemy}]
      vent:
        name: Vent
        ticks: 4
        effects: [{action: apply, status: exposed}]
    states:
      patrol: {sequence: [piston], next: charge}
      charge: {sequence: [ram, vent], next: patrol}

  spring_hopper:
    name: Spring Hopper
    text: Each hop is a tick quicker than the last. A stagger lets the spring down.
    art: art/figures/spring_hopper.svg
    size: 0.85
    hp: 69
    body: clockwork
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      hop:
        name: Hop
        ticks: 11
        effects:
          - {action: damage, value: 16, target: enemy}
          - {action: apply, status: wound_tight}
      crouch:
        name: Crouch
        ticks: 4
        effects: [{action: apply, status: wound_tight, value: 2}]
    states:
      bounce: {sequence: [hop]}
      coiled: {sequence: [crouch], next: bounce}

  furnace_imp:
    name: Furnace Imp
    text: It fills your hand with slag, which takes time to clear. Rime hurts it; fire hardly does.
    art: art/figures/furnace_imp.svg
    size: 0.75
    hp: 48
    body: molten
    distance: 4
    reach: 6
    morale: 5
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      cinder:
        name: Cinder
        ticks: 7
        effects: [{action: damage, value: 8, type: fire, target: enemy}]
      fling_slag:
        name: Fling Slag
        ticks: 10
        effects:
          - {action: damage, value: 8, type: fire, target: enemy}
          - {action: create_card, card: slag}
    states:
      stoke: {sequence: [cinder], next: fling}
      fling: {sequence: [fling_slag], next: stoke}

  crystal_crawler:
    name: Crystal Crawler
    text: >-
      Each hit on it throws splinters, so hit it seldom and hard. What it flings upward comes down
      later.
    art: art/figures/crystal_crawler.svg
    size: 0.95
    hp: 163
    body: crystal
    accuracy: 7
    statuses: {thorns: 1, wary: 4, short_temper: 1}
    moves:
      shards:
        name: Shards
        ticks: 8
        effects:
          - {action: damage, value: 8, hits: 2, target: enemy}
          - {after: 7, action: damage, value: 8, hits: 2, target: enemy}
      impale:
        name: Impale
        ticks: 11
        effects: [{action: damage, value: 28, target: enemy}]
    states:
      creep: {sequence: [shards], next: rear}
      rear: {sequence: [impale], next: creep}

  chain_hauler:
    name: Chain Hauler
    text: >-
      His hook drags out whichever card you are in the middle of. Be between cards when it lands, or
      allow for it.
    art: art/figures/chain_hauler.svg
    size: 1.25
    hp: 110
    morale: 7
    reach: 6
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      hook:
        name: Hook
        ticks: 6
        effects:
          - {action: damage, value: 12, target: enemy}
          - {action: delay, value: 3, target: player}
      haul:
        name: Haul
        ticks: 8
        effects: [{action: damage, value: 18, target: enemy}]
      anchor_drop:
        name: Anchor Drop
        ticks: 12
        effects: [{action: damage, value: 32, target: all_enemies}]
        recovery: 2
    states:
      toil: {sequence: [hook, haul], next: heave}
      heave: {sequence: [anchor_drop], next: toil}

  gear_gunner:
    name: Gear Gunner
    text: >-
      A quiet reload, then a shot every 2 ticks. A Clash stops only the last, so have block up for
      the rest.
    art: art/figures/gear_gunner.svg
    hp: 53
    body: clockwork
    distance: 9
    reach: ranged
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      reload:
        name: Reload
        ticks: 8
        effects: [{action: block, value: 5}]
      burst:
        name: Burst
        ticks: 7
        during:
          every: 2
          effects: [{action: damage, value: 7, target: enemy}]
        effects: [{action: damage, value: 7, target: enemy}]
    states:
      fire: {sequence: [reload, burst]}

  scrap_raider:
    name: Scrap Raider
    text: >-
      Raiders hate the tower's machines, and hit whoever is nearest. Let them. His crowbar takes off
      a shield.
    art: art/figures/scrap_raider.svg
    hp: 77
    factions: [raiders]
    morale: 5
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      hack:
        name: Hack
        ticks: 7
        effects: [{action: damage, value: 13, target: enemy}]
      pry:
        name: Pry
        ticks: 11
        effects:
          - {action: break_shield, target: enemy}
          - {action: damage, value: 20, target: enemy}
    states:
      loot: {sequence: [hack], next: lever}
      lever: {sequence: [pry], next: loot}

  tinker:
    name: Tinker
    text: >-
      From the back rank he mends the others and builds bombs. A fight with him in it does not get
      shorter.
    art: art/figures/tinker.svg
    size: 0.85
    hp: 53
    distance: 5
    reach: 6
    morale: 4
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      thrown_spanner:
        name: Thrown Spanner
        ticks: 8
        effects: [{action: damage, value: 12, target: enemy}]
      mend:
        name: Mend
        ticks: 6
        effects: [{action: heal, value: 8, target: ally}]
      build:
        name: Build
        ticks: 8
        effects:
          - {condition: self.minions == 0, action: summon, actor: bomb_drone, hp: 12, level: self.level}
    states:
      work: {sequence: [thrown_spanner, mend], next: invent}
      invent: {sequence: [build], next: work}

  bomb_drone:
    name: Bomb Drone
    text: One long fuse, one blast. Break it in time, or block.
    art: art/figures/bomb_drone.svg
    size: 0.65
    hp: 27
    body: clockwork
    reach: ranged
    stagger_ticks: 8
    accuracy: 7
    moves:
      detonate:
        name: Detonate
        ticks: 19
        clashable: false
        effects:
          - {action: damage, value: 26, type: fire, target: all_enemies}
          - {action: lose_hp, value: self.hp}
    states:
      armed: {sequence: [detonate]}

  shift_foreman:
    name: Shift Foreman
    text: >-
      At his whistle the whole shift strikes together, 7 ticks later. One sweep can meet them all;
      one Guard cannot.
    art: art/figures/shift_foreman.svg
    hp: 69
    morale: 7
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      whistle:
        name: Whistle
        ticks: 5
        effects: [{action: set_ticks, value: 7, target: other_allies}]
      clock_in:
        name: Clock in
        ticks: 7
        effects: [{action: damage, value: 13, target: enemy}]
      dock_pay:
        name: Dock Pay
        ticks: 9
        effects: [{action: damage, value: 13, target: enemy}]
    states:
      muster: {sequence: [whistle, clock_in], next: rounds}
      rounds: {sequence: [dock_pay], next: muster}

  saw_beetle:
    name: Saw Beetle
    text: >-
      The saw bites all the way in, and then it jams. Block the cut, and land your heaviest card on
      the jam.
    art: art/figures/saw_beetle.svg
    size: 0.9
    hp: 92
    body: clockwork
    accuracy: 7
    statuses: {jams: 1, wary: 4, short_temper: 1}
    moves:
      rip:
        name: Rip
        ticks: 10
        during:
          every: 4
          effects: [{action: damage, value: 7, target: enemy}]
        effects: [{action: damage, value: 12, target: enemy}]
        recovery: 5
    states:
      cut: {sequence: [rip]}

  lodestone_crab:
    name: Lodestone Crab
    text: >-
      Its pull turns the attack that you have under way onto its own shell. Strike the others
      between pulls.
    art: art/figures/lodestone_crab.svg
    size: 0.9
    hp: 73
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      attract:
        name: Attract
        ticks: 5
        effects:
          - {action: block, value: 8}
          - {action: redirect, target: player, onto: self}
      pincer:
        name: Pincer
        ticks: 8
        effects: [{action: damage, value: 18, target: enemy}]
    states:
      drag: {sequence: [attract, pincer]}

  oil_slug:
    name: Oil Slug
    text: >-
      Its oil makes your cards a tick quicker and every blow on you heavier. Take the gift only if
      you can use it.
    art: art/figures/oil_slug.svg
    size: 0.85
    hp: 63
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      slather:
        name: Slather
        ticks: 7
        effects:
          - {action: damage, value: 8, target: enemy}
          - {action: apply, status: oiled, target: enemy}
      flop:
        name: Flop
        ticks: 11
        effects: [{action: damage, value: 16, target: enemy}]
    states:
      smear: {sequence: [slather], next: slump}
      slump: {sequence: [flop], next: smear}

  stamping_press:
    name: Stamping Press
    text: >-
      No block stands under the stamp, but it takes little power to trip. Meet this one, and block
      the other.
    art: art/figures/stamping_press.svg
    size: 1.15
    hp: 87
    body: clockwork
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      stamp:
        name: Stamp
        ticks: 13
        power: 6
        effects:
          - {action: break_block, value: target.block, target: enemy}
          - {action: damage, value: 30, type: crushing, target: enemy}
    states:
      run: {sequence: [stamp]}

  pantograph:
    name: Pantograph
    text: >-
      It traces the last card that you landed: each stroke takes 4 ticks longer than that did. Until
      you have landed one, it is at its quickest.
    art: art/figures/pantograph.svg
    size: 1.05
    hp: 75
    body: clockwork
    stagger_ticks: 10
    accuracy: 7
    statuses: {wary: 4, short_temper: 1}
    moves:
      take_measure:
        name: Take Measure
        ticks: 6
        effects: [{action: block, value: 6}]
      trace:
        name: Trace
        ticks: previous.ticks + 4
        effects: [{action: damage, value: 18, target: enemy}]
    states:
      measuring: {sequence: [take_measure], next: tracing}
      tracing: {sequence: [trace]}

statuses:
  wound_tight:
    name: Wound Tight
    art: art/statuses/wound_tight.svg
    kind: buff
    text: Its moves take {stacks} fewer ticks, until it is staggered.
    max_stacks: 7
    modifiers: {ticks: -1}
    triggers:
      - {when: staggered, effects: [{action: apply, status: wound_tight, value: -7}]}

  jams:
    name: Jams
    art: art/statuses/jams.svg
    kind: trait
    text: While it recovers from a move, it takes double damage.
    max_stacks: 1
    condition: self.recovering == 1
    modifiers: {damage_taken: 100%}

  oiled:
    name: Oiled
    art: art/statuses/oiled.svg
    kind: debuff
    duration: 14
    max_stacks: 1
    modifiers: {ticks: -1, damage_taken: 40%}
