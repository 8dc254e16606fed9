# yaml-language-server: $schema=../schema/pack.schema.json
# The elites and bosses of act 2. A boss's first status is the rule of the clock that it breaks.
enemies:
  brass_duelist:
    name: Brass Duelist
    text: >-
      It learns from every Clash, and answers any hit made during its flourish. Spend your Clashes
      on the lunge.
    art: art/figures/brass_duelist.svg
    size: 1.2
    hp: 277
    rank: elite
    stagger_ticks: 10
    body: clockwork
    speed: 9
    accuracy: 7
    statuses: {studious: 2, wary: 6, enrage: 1, short_temper: 1}
    moves:
      thrust:
        name: Thrust
        ticks: 5
        effects: [{action: damage, value: 14, target: enemy}]
      flourish:
        name: Flourish
        ticks: 6
        on_start: [{action: apply, status: poised_blade}]
        effects: [{action: apply, status: poised_blade, value: -1}]
      lunge:
        name: Lunge
        ticks: 9
        effects: [{action: damage, value: 32, target: enemy}]
      double_cut:
        name: Double Cut
        ticks: 7
        effects: [{action: damage, value: 11, hits: 2, target: enemy}]
    states:
      opening: {sequence: [thrust, flourish, lunge], next: [{chance: 50%, state: pressing}]}
      pressing: {sequence: [double_cut, thrust, lunge], next: opening}

  steam_golem:
    name: Steam Golem
    text: >-
      Pressure builds all through its stoking, and makes every blow heavier. Only a stagger lets it
      out.
    art: art/figures/steam_golem.svg
    size: 1.45
    hp: 302
    rank: elite
    stagger_ticks: 10
    body: clockwork
    shields: 2
    accuracy: 7
    statuses: {wary: 6, enrage: 1, short_temper: 1}
    moves:
      stoke:
        name: Stoke
        ticks: 5
        during:
          every: 3
          effects: [{action: apply, status: pressure}]
        effects: [{action: apply, status: pressure}]
      piston_fist:
        name: Piston Fist
        ticks: 8
        effects: [{action: damage, value: 23, target: enemy}]
      hammer_fall:
        name: Hammer Fall
        ticks: 11
        effects: [{action: damage, value: 31, target: enemy}]
      scald:
        name: Scald
        ticks: 9
        during:
          every: 3
          effects: [{action: damage, value: 3, type: fire, target: all_enemies}]
        effects: [{action: damage, value: 11, type: fire, target: all_enemies}]
    states:
      boil: {sequence: [stoke, piston_fist, scald], next: blow}
      blow: {sequence: [stoke, hammer_fall], next: boil}

  loom_widow:
    name: Loom Widow
    text: >-
      Each stitch leaves a thread, and all three draw tight on one tick. Every stitch that you meet
      is a thread less to block.
    art: art/figures/loom_widow.svg
    size: 1.55
    hp: 290
    rank: elite
    stagger_ticks: 10
    body: clockwork
    accuracy: 7
    statuses: {wary: 6, enrage: 1, short_temper: 1}
    moves:
      warp:
        name: Warp
        ticks: 7
        effects:
          - {action: damage, value: 12, target: enemy}
          - {after: 17, action: damage, value: 22, target: enemy}
      weft:
        name: Weft
        ticks: 6
        effects:
          - {action: damage, value: 12, target: enemy}
          - {after: 11, action: damage, value: 22, target: enemy}
      knot:
        name: Knot
        ticks: 8
        effects:
          - {action: damage, value: 12, target: enemy}
          - {after: 3, action: damage, value: 22, target: enemy}
        recovery: 3
      shuttle:
        name: Shuttle
        ticks: 9
        effects: [{action: damage, value: 31, target: enemy}]
    states:
      weaving: {sequence: [warp, weft, knot], next: cutting}
      cutting: {sequence: [shuttle], next: weaving}

  forge_mother:
    name: Forge Mother
    text: >-
      Here a card does not keep: the one that you have held longest melts. Hold one that you can
      spare. In meltdown she only burns.
    art: art/figures/forge_mother.svg
    size: 1.65
    hp: 469
    rank: boss
    stagger_ticks: 12
    accuracy: 7
    statuses: {forge_heat: 1, wary: 6, implacable: 1, short_temper: 1}
    moves:
      hammer:
        name: Hammer
        ticks: 10
        effects: [{action: damage, value: 29, target: enemy}]
      cast:
        name: Cast
        ticks: 6
        effects:
          - {condition: self.minions == 0, action: summon, actor: bomb_drone, hp: 16, level: self.level}
      pour:
        name: Pour
        ticks: 9
        reach: ranged
        during:
          every: 4
          effects: [{action: damage, value: 7, type: fire, target: enemy}]
        effects: [{action: damage, value: 18, type: fire, target: enemy}]
      flare:
        name: Flare
        ticks: 6
        reach: ranged
        effects: [{action: damage, value: 18, type: fire, target: all_enemies}]
      white_heat:
        name: White Heat
        ticks: 13
        reach: ranged
        effects:
          - {action: damage, value: 38, type: fire, target: enemy}
          - {action: apply, status: burn, value: 2, target: enemy}
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: meltdown, once: true}
    states:
      forging: {sequence: [hammer, cast, pour, hammer]}
      meltdown: {sequence: [flare, hammer, white_heat]}

  pendulum_knight:
    name: Pendulum Knight
    text: >-
      A blow counts only at the end of his swing, where the blade hangs still. The swings shorten,
      until at half health he turns them round.
    art: art/figures/pendulum_knight.svg
    size: 1.6
    hp: 465
    rank: boss
    stagger_ticks: 12
    accuracy: 7
    statuses: {mid_swing: 1, escapement: 1, wary: 6, implacable: 1, short_temper: 1}
    moves:
      full_arc:
        name: Full Arc
        ticks: 14
        effects: [{action: damage, value: 43, target: all_enemies}]
      wide_arc:
        name: Wide Arc
        ticks: 11
        effects: [{action: damage, value: 32, target: enemy}]
      short_arc:
        name: Short Arc
        ticks: 8
        effects: [{action: damage, value: 24, target: enemy}]
      last_tick:
        name: Last Tick
        ticks: 5
        effects: [{action: damage, value: 18, target: enemy}]
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: winding_up, once: true}
    states:
      running_down: {sequence: [full_arc, wide_arc, short_arc, last_tick]}
      winding_up:
        on_enter: [{action: apply, status: might, value: 3}]
        sequence: [last_tick, short_arc, wide_arc, full_arc]

  governor:
    name: The Governor
    text: >-
      It allows nothing to be quick, so bring cards that are worth their time. When it runs away, it
      drags your long cards along.
    art: art/figures/governor.svg
    size: 1.65
    hp: 465
    rank: boss
    stagger_ticks: 12
    body: clockwork
    accuracy: 7
    statuses: {speed_limit: 1, wary: 6, implacable: 1, short_temper: 1}
    moves:
      regulate:
        name: Regulate
        ticks: 12
        effects: [{action: damage, value: 31, target: enemy}]
      flyweights:
        name: Flyweights
        ticks: 7
        effects: [{action: damage, value: 10, hits: 2, target: all_enemies}]
      brake:
        name: Brake
        ticks: 11
        effects:
          - {action: damage, value: 21, target: enemy}
          - {after: 6, action: damage, value: 16, target: enemy}
      overspeed:
        name: Overspeed
        ticks: 6
        effects: [{action: damage, value: 21, target: enemy}]
      fly_apart:
        name: Fly Apart
        ticks: 13
        during:
          every: 5
          effects: [{action: damage, value: 10, target: all_enemies}]
        effects: [{action: damage, value: 21, target: all_enemies}]
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: runaway, once: true}
    states:
      steady: {sequence: [regulate, flyweights, brake]}
      runaway:
        on_enter: [{action: apply, status: dragged_along, target: player}]
        sequence: [overspeed, overspeed, fly_apart]

statuses:
  studious:
    name: Studious
    art: art/statuses/studious.svg
    kind: trait
    text: After each Clash, its attacks gain {stacks} power.
    triggers:
      - {when: clash, effects: [{action: apply, status: adapted, value: stacks}]}

  poised_blade:
    name: Poised Blade
    art: art/statuses/poised_blade.svg
    kind: buff
    text: It answers the next hit on it with a cut of its own.
    duration: 6
    max_stacks: 1
    triggers:
      - {when: attacked, spend: 1, effects: [{action: damage, value: 9, target: enemy}]}

  pressure:
    name: Pressure
    art: art/statuses/pressure.svg
    kind: buff
    text: Deals 15% more damage for each stack, until it is staggered.
    modifiers: {damage_dealt: 15%}
    triggers:
      - {when: staggered, effects: [{action: apply, status: pressure, value: -stacks}]}

  # Each melting is set a round ahead, so that the timescale shows it.
  forge_heat:
    name: Forge Heat
    art: art/statuses/forge_heat.svg
    kind: trait
    text: >-
      Every 14 ticks, the oldest card in your hand that is not yet Slag melts into Slag for this fight.
    max_stacks: 1
    triggers:
      - when: fight_start
        effects:
          - {after: 14, action: transform_card, card: slag, pick: oldest, only: {not: {card: slag}}}
      - when: interval
        every: 14
        effects:
          - {after: 14, action: transform_card, card: slag, pick: oldest, only: {not: {card: slag}}}

  mid_swing:
    name: Mid Swing
    art: art/statuses/mid_swing.svg
    kind: trait
    text: He takes 60% less damage, except in the last 2 ticks of a move and while he is staggered.
    max_stacks: 1
    condition: [self.ticks_left > 2, self.staggered == 0]
    modifiers: {defense: 60%}

  # A transition waits for the end of the turn. `set_state` does not.
  escapement:
    name: Escapement
    kind: hidden
    max_stacks: 1
    triggers:
      - when: damaged
        condition: self.hp * 2 <= self.max_hp
        spend: 1
        effects: [{action: set_state, state: winding_up}]

  speed_limit:
    name: Speed Limit
    art: art/statuses/speed_limit.svg
    kind: trait
    text: It Throttles you for the whole fight.
    max_stacks: 1
    triggers:
      - {when: fight_start, effects: [{action: apply, status: throttled, target: player}]}

  throttled:
    name: Throttled
    art: art/statuses/throttled.svg
    kind: trait
    text: Your cards of 1 to 4 ticks take 2 ticks longer.
    max_stacks: 1
    modifiers: {ticks: 2}
    only: {condition: card.ticks <= 4}

  dragged_along:
    name: Dragged Along
    art: art/statuses/dragged_along.svg
    kind: trait
    text: Your cards of 8 ticks or more take 2 ticks less.
    max_stacks: 1
    modifiers: {ticks: -2}
    only: {condition: card.ticks >= 8}
