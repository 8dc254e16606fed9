# yaml-language-server: $schema=../schema/pack.schema.json
# Act 3. Enemies that attack the hand and the clock as well as the player.
enemies:
  hour_wraith:
    name: Hour Wraith
    text: >-
      Its touch makes a card in your hand longer for the rest of the fight. Steel passes half
      through it.
    art: art/figures/hour_wraith.svg
    size: 1.1
    hp: 180
    body: spectral
    accuracy: 7
    statuses: {wary: 8}
    moves:
      steal_an_hour:
        name: Steal An Hour
        ticks: 8
        effects:
          - {action: damage, value: 15, type: aether, target: enemy}
          - {action: raise_cost, value: 2, pick: oldest}
      long_night:
        name: Long Night
        ticks: 15
        effects: [{action: damage, value: 27, type: aether, target: enemy}]
    states:
      haunt: {sequence: [steal_an_hour, long_night]}

  star_acolyte:
    name: Star Acolyte
    text: Her prayer brings her allies' moves forward. Look at her clock before you trust theirs.
    art: art/figures/star_acolyte.svg
    hp: 82
    distance: 6
    reach: ranged
    accuracy: 7
    statuses: {wary: 8}
    morale: 8
    moves:
      quickening_prayer:
        name: Quickening Prayer
        ticks: 9
        effects:
          - {action: hasten, value: 4, target: all_allies}
          - {action: block, value: 6, target: all_allies}
      starlight:
        name: Starlight
        ticks: 10
        effects: [{action: damage, value: 16, type: aether, target: enemy}]
    states:
      vigil: {sequence: [quickening_prayer, starlight]}

  glass_sentinel:
    name: Glass Sentinel
    text: Three shields, and a beam that few cards can meet. The glint before it is the weak point.
    art: art/figures/glass_sentinel.svg
    size: 1.25
    hp: 215
    body: crystal
    shields: 3
    accuracy: 7
    statuses: {wary: 8}
    moves:
      glint:
        name: Glint
        ticks: 11
        effects: [{action: damage, value: 18, type: aether, target: enemy}]
      focused_beam:
        name: Focused Beam
        ticks: 16
        reach: ranged
        effects: [{action: damage, value: 42, type: aether, target: enemy}]
      reglaze:
        name: Reglaze
        ticks: 4
        effects: [{action: shield}]
    states:
      refract: {sequence: [glint, focused_beam, reglaze]}

  void_moth:
    name: Void Moth
    text: Its dust blinds you and it eats the card that you have kept longest. Plans must be short.
    art: art/figures/void_moth.svg
    size: 0.8
    hp: 74
    accuracy: 7
    statuses: {wary: 8}
    morale: 6
    speed: 8
    moves:
      wing_dust:
        name: Wing Dust
        ticks: 7
        effects:
          - {action: damage, value: 7, target: enemy}
          - {action: apply, status: blind, target: enemy}
      nibble:
        name: Nibble
        ticks: 10
        effects:
          - {action: damage, value: 11, target: enemy}
          - {action: discard, pick: oldest}
      flutter:
        name: Flutter
        ticks: 6
        effects: [{action: block, value: 6}]
    states:
      flit: {sequence: [wing_dust, nibble, flutter]}

  sand_revenant:
    name: Sand Revenant
    text: Turn an hourglass over and it runs again. What rises is frailer, and much quicker.
    art: art/figures/sand_revenant.svg
    size: 1.1
    hp: 130
    accuracy: 7
    statuses: {wary: 8, upended: 1}
    moves:
      scour:
        name: Scour
        ticks: 9
        effects: [{action: damage, value: 16, target: enemy}]
      bury:
        name: Bury
        ticks: 14
        effects:
          - {action: damage, value: 23, target: enemy}
          - {action: apply, status: slow, target: enemy}
    states:
      drift: {sequence: [scour, bury]}

  sand_remnant:
    name: Sand Remnant
    text: The last of the sand runs fastest. Have an attack ready before it rises.
    art: art/figures/sand_revenant.svg
    size: 0.8
    hp: 57
    accuracy: 7
    statuses: {wary: 8}
    moves:
      sting:
        name: Sting
        ticks: 5
        effects: [{action: damage, value: 11, target: enemy}]
      last_grains:
        name: Last Grains
        ticks: 6
        effects: [{action: damage, value: 13, target: enemy}]
    states:
      run_out: {sequence: [sting, last_grains]}

  comet_hound:
    name: Comet Hound
    text: A long orbit, then it is on you in three ticks. It is soft once it has passed.
    art: art/figures/comet_hound.svg
    size: 0.95
    hp: 130
    accuracy: 7
    statuses: {wary: 8}
    morale: 10
    moves:
      orbit:
        name: Orbit
        ticks: 14
        effects: [{action: block, value: 8}]
      impact:
        name: Impact
        ticks: 3
        effects:
          - {action: damage, value: 24, target: enemy}
          - {action: apply, status: exposed}
      tail:
        name: Tail
        ticks: 8
        effects: [{action: damage, value: 10, type: fire, target: all_enemies}]
    states:
      circle: {sequence: [orbit, impact, tail]}

  gargoyle:
    name: Gargoyle
    text: >-
      Stone while it rests, flesh while it hunts. Prepare during the one and strike during the
      other.
    art: art/figures/gargoyle.svg
    size: 1.15
    hp: 190
    accuracy: 7
    statuses: {wary: 8}
    moves:
      perch:
        name: Perch
        ticks: 13
        effects: [{action: block, value: 5}]
      dive:
        name: Dive
        ticks: 6
        effects: [{action: damage, value: 20, target: enemy}]
      rake:
        name: Rake
        ticks: 9
        effects: [{action: damage, value: 8, hits: 2, target: enemy}]
      wing_buffet:
        name: Wing Buffet
        ticks: 7
        effects: [{action: damage, value: 13, target: all_enemies}]
    states:
      hunting: {sequence: [rake, dive, wing_buffet], next: resting}
      resting:
        on_enter: [{action: apply, status: stone_skin}]
        sequence: [perch]
        next: hunting

  echo:
    name: Echo
    text: >-
      Every card that you finish brings its move one tick closer. Few long cards keep the sum
      simple.
    art: art/figures/echo.svg
    hp: 135
    body: spectral
    accuracy: 7
    statuses: {wary: 8, resonance: 1}
    moves:
      murmur:
        name: Murmur
        ticks: 11
        effects: [{action: damage, value: 13, type: aether, target: enemy}]
      shout:
        name: Shout
        ticks: 16
        effects: [{action: damage, value: 22, type: aether, target: all_enemies}]
    states:
      repeat: {sequence: [murmur, shout]}

  # ---- Elites ----

  astrolabe_sphinx:
    name: Astrolabe Sphinx
    text: She forbids long cards, then short ones. Each wrong answer makes her stronger.
    art: art/figures/astrolabe_sphinx.svg
    size: 1.45
    hp: 380
    rank: elite
    stagger_ticks: 14
    accuracy: 7
    statuses: {wary: 11, edge: 8, enrage: 1}
    moves:
      paw:
        name: Paw
        ticks: 9
        effects: [{action: damage, value: 17, target: enemy}]
      gaze:
        name: Gaze
        ticks: 7
        reach: ranged
        effects: [{action: damage, value: 13, type: aether, target: enemy}]
      verdict:
        name: Verdict
        ticks: 13
        effects: [{action: damage, value: 27, target: enemy}]
    states:
      first_riddle:
        on_enter:
          - {action: apply, status: riddle_of_patience, value: -1}
          - {action: apply, status: riddle_of_haste}
        sequence: [paw, gaze, verdict]
        next: second_riddle
      second_riddle:
        on_enter:
          - {action: apply, status: riddle_of_haste, value: -1}
          - {action: apply, status: riddle_of_patience}
        sequence: [gaze, verdict, paw]
        next: first_riddle

  moon_reaper:
    name: Moon Reaper
    text: >-
      It waxes by levels, until the gap makes it hit harder and take less. A stagger brings the new
      moon.
    art: art/figures/moon_reaper.svg
    size: 1.4
    hp: 365
    rank: elite
    stagger_ticks: 14
    accuracy: 7
    statuses: {wary: 11, edge: 8, enrage: 1}
    moves:
      wax:
        name: Wax
        ticks: 6
        effects: [{action: apply, status: waxing, value: 3}]
      crescent:
        name: Crescent
        ticks: 10
        effects: [{action: damage, value: 21, target: enemy}]
      harvest:
        name: Harvest
        ticks: 15
        effects: [{action: damage, value: 32, target: all_enemies}]
    states:
      reap: {sequence: [wax, crescent, harvest]}

  # ---- Bosses ----

  horologist:
    name: Horologist
    text: >-
      First he adjusts your cards, then he builds help, and at last he overwinds himself. He charges
      you for every card, by the tick.
    art: art/figures/horologist.svg
    size: 1.55
    hp: 835
    rank: boss
    stagger_ticks: 16
    accuracy: 7
    statuses: {wary: 11, edge: 8, enrage: 1, implacable: 1, by_the_hour: 1}
    reach: ranged
    moves:
      adjust:
        name: Adjust
        ticks: 7
        effects:
          - {action: damage, value: 12, type: aether, target: enemy}
          - {action: delay, value: 2, target: player}
      minute_hand:
        name: Minute Hand
        ticks: 9
        effects: [{action: damage, value: 17, target: enemy}]
      hour_hand:
        name: Hour Hand
        ticks: 15
        effects: [{action: damage, value: 27, target: enemy}]
      assemble:
        name: Assemble
        ticks: 8
        effects:
          - condition: self.minions == 0
            action: summon
            actor: spring_hopper
            hp: 30
            level: self.level
      second_hand:
        name: Second Hand
        ticks: 5
        effects: [{action: damage, value: 11, target: enemy}]
    transitions:
      - {condition: self.hp * 3 <= self.max_hp, state: overwound, once: true}
      - condition: [self.hp * 3 <= self.max_hp * 2, self.hp * 3 > self.max_hp]
        state: tinkering
        once: true
    states:
      measuring: {sequence: [adjust, minute_hand, hour_hand]}
      tinkering: {sequence: [assemble, minute_hand, adjust, hour_hand]}
      overwound:
        on_enter: [{action: apply, status: slow, value: 2, target: player}]
        sequence: [second_hand, minute_hand, second_hand, hour_hand]

  midnight:
    name: Midnight
    text: >-
      The dragon that ate the last hour. Dusk is steady, the eclipse blinds, and its last volley
      must be staggered or endured. All the while the clock counts to twelve: this is a race.
    art: art/figures/midnight.svg
    size: 1.8
    hp: 790
    rank: boss
    stagger_ticks: 16
    accuracy: 7
    statuses: {wary: 11, edge: 8, enrage: 1, implacable: 1, striking: 12}
    moves:
      talon:
        name: Talon
        ticks: 8
        effects: [{action: damage, value: 14, target: enemy}]
      wing_sweep:
        name: Wing Sweep
        ticks: 11
        effects: [{action: damage, value: 16, target: all_enemies}]
      dusk_breath:
        name: Dusk Breath
        ticks: 14
        reach: ranged
        effects: [{action: damage, value: 23, type: fire, target: enemy}]
      swallow_the_light:
        name: Swallow the Light
        ticks: 6
        reach: ranged
        effects:
          - {action: damage, value: 10, type: aether, target: enemy}
          - {action: apply, status: blind, target: enemy}
      chime:
        name: Chime
        ticks: 7
        reach: ranged
        effects: [{action: damage, value: 11, type: aether, target: enemy}]
      hail_of_hours:
        name: Hail of Hours
        ticks: 12
        clashable: false
        reach: ranged
        effects: [{action: damage, value: 3, hits: 12, type: aether, target: enemy}]
    transitions:
      - {condition: self.hp * 3 <= self.max_hp, state: last_hour, once: true}
      - condition: [self.hp * 3 <= self.max_hp * 2, self.hp * 3 > self.max_hp]
        state: eclipse
        once: true
    states:
      dusk: {sequence: [talon, wing_sweep, dusk_breath]}
      eclipse:
        on_enter: [{action: shield, value: 2}]
        sequence: [swallow_the_light, dusk_breath, talon]
      last_hour: {sequence: [chime, talon, chime, hail_of_hours]}

statuses:
  upended:
    name: Upended
    art: art/statuses/split.svg
    kind: trait
    text: When it dies, a Sand Remnant rises in its place.
    triggers:
      - when: death
        effects:
          - action: summon
            actor: sand_remnant
            independent: true
            distance: self.distance
            level: self.level

  stone_skin:
    name: Stone Skin
    art: art/statuses/plating.svg
    kind: buff
    duration: 13
    max_stacks: 1
    modifiers: {defense: 75%}

  resonance:
    name: Resonance
    art: art/statuses/echo.svg
    kind: trait
    triggers:
      - when: card_played
        effects: [{action: hasten, value: stacks}]

  riddle_of_haste:
    name: Riddle of Haste
    art: art/statuses/curse.svg
    kind: trait
    text: Each card that costs 8 ticks or more makes her more Enraged.
    max_stacks: 1
    triggers:
      - when: card_played
        condition: card.ticks >= 8
        effects: [{action: apply, status: enraged}]

  riddle_of_patience:
    name: Riddle of Patience
    art: art/statuses/curse.svg
    kind: trait
    text: Each card that costs 4 ticks or less makes her more Enraged.
    max_stacks: 1
    triggers:
      - when: card_played
        condition: card.ticks <= 4
        effects: [{action: apply, status: enraged}]

  waxing:
    name: Waxing
    art: art/statuses/ritual.svg
    kind: buff
    text: It stands {stacks} levels higher, until it is staggered.
    max_stacks: 12
    modifiers: {level: 1}
    triggers:
      - when: staggered
        effects: [{action: apply, status: waxing, value: -12}]

  by_the_hour:
    name: By the Hour
    art: art/statuses/curse.svg
    kind: trait
    text: After each card that you play, you lose 1 health for each tick that it cost.
    max_stacks: 1
    triggers:
      - when: card_played
        effects: [{action: lose_hp, value: card.ticks, target: player}]

  striking:
    name: Striking
    art: art/statuses/doom.svg
    kind: trait
    text: >-
      The clock strikes every 7 ticks, and has {stacks} to go. The last stroke takes 25 health from
      you, and so does each one after it.
    max_stacks: 12
    triggers:
      - when: interval
        every: 7
        effects:
          - {condition: stacks == 1, action: lose_hp, value: 25, target: player}
          - {condition: stacks > 1, action: apply, status: striking, value: -1}
