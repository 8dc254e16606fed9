# yaml-language-server: $schema=../schema/pack.schema.json
# Act 2. Bodies that resist some damage, rival factions, and machines that change their own tempo or
# the player's.
enemies:
  cog_sentry:
    name: Cog Sentry
    text: >-
      Plate halves a blade's damage, but not crushing, piercing or magic. It opens up after it
      vents.
    art: art/figures/cog_sentry.svg
    size: 1.05
    hp: 98
    body: armored
    accuracy: 7
    statuses: {wary: 5}
    moves:
      piston:
        name: Piston
        ticks: 8
        effects: [{action: damage, value: 10, target: enemy}]
      ram:
        name: Ram
        ticks: 11
        effects: [{action: damage, value: 14, target: enemy}]
      vent:
        name: Vent
        ticks: 6
        effects: [{action: apply, status: exposed}]
    states:
      patrol: {sequence: [piston, ram, vent]}

  spring_hopper:
    name: Spring Hopper
    text: Each hop is a tick quicker than the last. A stagger lets the spring down.
    art: art/figures/spring_hopper.svg
    size: 0.85
    hp: 80
    body: clockwork
    accuracy: 7
    statuses: {wary: 5}
    moves:
      hop:
        name: Hop
        ticks: 12
        effects:
          - {action: damage, value: 8, target: enemy}
          - {action: apply, status: wound_tight}
    states:
      bounce: {sequence: [hop]}

  furnace_imp:
    name: Furnace Imp
    text: It fills your hand with slag, which takes time to clear. Rime hurts it; fire hardly does.
    art: art/figures/furnace_imp.svg
    size: 0.75
    hp: 48
    body: molten
    distance: 4
    reach: 6
    accuracy: 7
    statuses: {wary: 5}
    morale: 5
    moves:
      cinder:
        name: Cinder
        ticks: 7
        effects: [{action: damage, value: 7, type: fire, target: enemy}]
      fling_slag:
        name: Fling Slag
        ticks: 10
        effects:
          - {action: damage, value: 6, type: fire, target: enemy}
          - {action: create_card, card: slag}
    states:
      stoke: {sequence: [cinder, fling_slag]}

  crystal_crawler:
    name: Crystal Crawler
    text: >-
      Crystal cracks under steel and shrugs off fire. Each hit throws splinters, so hit it seldom
      and hard.
    art: art/figures/crystal_crawler.svg
    size: 0.95
    hp: 165
    body: crystal
    accuracy: 7
    statuses: {wary: 5, thorns: 1}
    moves:
      shards:
        name: Shards
        ticks: 9
        effects: [{action: damage, value: 4, hits: 3, target: enemy}]
      impale:
        name: Impale
        ticks: 14
        effects: [{action: damage, value: 17, target: enemy}]
    states:
      creep: {sequence: [shards, impale]}

  chain_hauler:
    name: Chain Hauler
    text: >-
      His hook drags out whichever card you are in the middle of. Be between cards when it lands, or
      allow for it.
    art: art/figures/chain_hauler.svg
    size: 1.25
    hp: 150
    accuracy: 7
    statuses: {wary: 5}
    morale: 7
    reach: 6
    moves:
      hook:
        name: Hook
        ticks: 6
        effects:
          - {action: damage, value: 9, target: enemy}
          - {action: delay, value: 3, target: player}
      haul:
        name: Haul
        ticks: 11
        effects: [{action: damage, value: 13, target: enemy}]
      anchor_drop:
        name: Anchor Drop
        ticks: 14
        effects: [{action: damage, value: 23, target: all_enemies}]
    states:
      toil: {sequence: [hook, haul, anchor_drop]}

  gear_gunner:
    name: Gear Gunner
    text: A long reload, then a wild burst at anyone. Use the quiet, and have block up when it ends.
    art: art/figures/gear_gunner.svg
    hp: 59
    body: clockwork
    distance: 9
    reach: ranged
    accuracy: 4
    statuses: {wary: 5}
    moves:
      reload:
        name: Reload
        ticks: 15
        effects: [{action: block, value: 5}]
      burst:
        name: Burst
        ticks: 4
        effects: [{action: damage, value: 5, hits: 4, target: random_enemy}]
    states:
      fire: {sequence: [reload, burst]}

  scrap_raider:
    name: Scrap Raider
    text: Raiders hate the tower's machines, and hit whoever is nearest. Let them.
    art: art/figures/scrap_raider.svg
    hp: 83
    factions: [raiders]
    accuracy: 7
    statuses: {wary: 5}
    morale: 5
    moves:
      hack:
        name: Hack
        ticks: 7
        effects: [{action: damage, value: 8, target: enemy}]
      pry:
        name: Pry
        ticks: 12
        effects:
          - {action: break_shield, target: enemy}
          - {action: damage, value: 11, target: enemy}
    states:
      loot: {sequence: [hack, pry]}

  tinker:
    name: Tinker
    text: >-
      From the back rank he mends the others and builds bombs. A fight with him in it does not get
      shorter.
    art: art/figures/tinker.svg
    size: 0.85
    hp: 65
    distance: 5
    reach: 6
    accuracy: 7
    statuses: {wary: 5}
    morale: 4
    moves:
      thrown_spanner:
        name: Thrown Spanner
        ticks: 8
        effects: [{action: damage, value: 7, target: enemy}]
      mend:
        name: Mend
        ticks: 9
        effects: [{action: heal, value: 8, target: ally}]
      build:
        name: Build
        ticks: 12
        effects:
          - condition: self.minions == 0
            action: summon
            actor: bomb_drone
            hp: 12
            level: self.level
    states:
      work: {sequence: [thrown_spanner, mend, build]}

  bomb_drone:
    name: Bomb Drone
    text: One long fuse, one blast. Break it in time, or block.
    art: art/figures/bomb_drone.svg
    size: 0.65
    hp: 24
    body: clockwork
    reach: ranged
    moves:
      detonate:
        name: Detonate
        ticks: 23
        clashable: false
        effects:
          - {action: damage, value: 19, type: fire, target: all_enemies}
          - {action: lose_hp, value: self.hp}
    states:
      armed: {sequence: [detonate]}

  # ---- Elites ----

  brass_duelist:
    name: Brass Duelist
    text: >-
      It learns from every Clash, staggered or not, and has two ways to go on. Spend your Clashes on
      the lunge.
    art: art/figures/brass_duelist.svg
    size: 1.2
    hp: 225
    body: clockwork
    speed: 9
    rank: elite
    stagger_ticks: 14
    accuracy: 7
    statuses: {wary: 6, edge: 5, enrage: 1, studious: 2}
    moves:
      thrust:
        name: Thrust
        ticks: 5
        effects: [{action: damage, value: 8, target: enemy}]
      flourish:
        name: Flourish
        ticks: 6
        effects: [{action: block, value: 8}]
      lunge:
        name: Lunge
        ticks: 10
        effects: [{action: damage, value: 16, target: enemy}]
      double_cut:
        name: Double Cut
        ticks: 8
        effects: [{action: damage, value: 6, hits: 2, target: enemy}]
    states:
      opening: {sequence: [thrust, flourish, lunge], next: [{chance: 50%, state: pressing}]}
      pressing: {sequence: [double_cut, thrust, lunge], next: opening}

  steam_golem:
    name: Steam Golem
    text: >-
      Pressure builds with every stoke, and makes every blow heavier. Only a stagger lets it out.
    art: art/figures/steam_golem.svg
    size: 1.45
    hp: 255
    body: clockwork
    shields: 2
    rank: elite
    stagger_ticks: 15
    accuracy: 7
    statuses: {wary: 7, edge: 5, enrage: 1}
    moves:
      stoke:
        name: Stoke
        ticks: 7
        effects: [{action: apply, status: pressure}]
      piston_fist:
        name: Piston Fist
        ticks: 9
        effects: [{action: damage, value: 13, target: enemy}]
      hammer_fall:
        name: Hammer Fall
        ticks: 13
        effects: [{action: damage, value: 18, target: enemy}]
      scald:
        name: Scald
        ticks: 8
        effects: [{action: damage, value: 9, type: fire, target: all_enemies}]
    states:
      boil: {sequence: [stoke, piston_fist, scald, hammer_fall]}

  # ---- Bosses ----

  forge_mother:
    name: Forge Mother
    text: >-
      She casts bombs and pours slag between hammer blows. In meltdown she stops making things and
      only burns.
    art: art/figures/forge_mother.svg
    size: 1.65
    hp: 445
    rank: boss
    stagger_ticks: 16
    accuracy: 7
    statuses: {wary: 7, edge: 5, enrage: 1, implacable: 1}
    moves:
      hammer:
        name: Hammer
        ticks: 11
        effects: [{action: damage, value: 15, target: enemy}]
      cast:
        name: Cast
        ticks: 8
        effects:
          - condition: self.minions == 0
            action: summon
            actor: bomb_drone
            hp: 16
            level: self.level
      pour:
        name: Pour
        ticks: 9
        reach: ranged
        effects:
          - {action: damage, value: 10, type: fire, target: enemy}
          - {action: create_card, card: slag, pile: draw}
      flare:
        name: Flare
        ticks: 6
        reach: ranged
        effects: [{action: damage, value: 9, type: fire, target: all_enemies}]
      white_heat:
        name: White Heat
        ticks: 15
        reach: ranged
        effects:
          - {action: damage, value: 25, type: fire, target: enemy}
          - {action: apply, status: burn, value: 2, target: enemy}
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: meltdown, once: true}
    states:
      forging: {sequence: [hammer, cast, pour, hammer]}
      meltdown:
        on_enter: [{action: create_card, card: slag, value: 2, pile: discard}]
        sequence: [flare, hammer, white_heat]

  pendulum_knight:
    name: Pendulum Knight
    text: >-
      His swings grow shorter and lighter as the pendulum dies down. At half health he turns it
      round, in mid-swing.
    art: art/figures/pendulum_knight.svg
    size: 1.6
    hp: 450
    rank: boss
    stagger_ticks: 16
    accuracy: 7
    statuses: {wary: 7, edge: 5, enrage: 1, implacable: 1, escapement: 1}
    moves:
      full_arc:
        name: Full Arc
        ticks: 14
        effects: [{action: damage, value: 20, target: all_enemies}]
      wide_arc:
        name: Wide Arc
        ticks: 11
        effects: [{action: damage, value: 14, target: enemy}]
      short_arc:
        name: Short Arc
        ticks: 8
        effects: [{action: damage, value: 11, target: enemy}]
      last_tick:
        name: Last Tick
        ticks: 5
        effects: [{action: damage, value: 7, target: enemy}]
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: winding_up, once: true}
    states:
      running_down: {sequence: [full_arc, wide_arc, short_arc, last_tick]}
      winding_up:
        on_enter:
          - {action: apply, status: might, value: 2}
          - {action: shield, value: 2}
        sequence: [last_tick, short_arc, wide_arc, full_arc]

statuses:
  wound_tight:
    name: Wound Tight
    art: art/statuses/haste.svg
    kind: buff
    max_stacks: 7
    modifiers: {ticks: -1}
    triggers:
      - when: staggered
        effects: [{action: apply, status: wound_tight, value: -7}]

  studious:
    name: Studious
    art: art/statuses/counter.svg
    kind: trait
    text: After each Clash, its attacks gain {stacks} power.
    triggers:
      - when: clash
        effects: [{action: apply, status: adapted, value: stacks}]

  pressure:
    name: Pressure
    art: art/statuses/charged.svg
    kind: buff
    text: Deals 20% more damage for each stack, until it is staggered.
    modifiers: {damage_dealt: 20%}
    triggers:
      - when: staggered
        effects: [{action: apply, status: pressure, value: -stacks}]

  # A transition waits for the end of the turn. `set_state` does not.
  escapement:
    name: Escapement
    art: art/statuses/stasis.svg
    kind: trait
    text: When a hit leaves it at half health or less, it drops its move and changes phase at once.
    max_stacks: 1
    triggers:
      - when: damaged
        condition: self.hp * 2 <= self.max_hp
        effects:
          - {action: set_state, state: winding_up}
          - {action: apply, status: escapement, value: -1}
