# yaml-language-server: $schema=../schema/pack.schema.json
# Act 3. Enemies that attack the hand and the clock as well as the player.
enemies:
  hour_wraith:
    name: Hour Wraith
    text: >-
      Its touch makes the card that you have held longest slower for the rest of the fight. Steel
      passes partly through it.
    art: art/figures/hour_wraith.svg
    size: 1.1
    hp: 103
    body: spectral
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      steal_an_hour:
        name: Steal an Hour
        ticks: 8
        effects:
          - {action: damage, value: 24, type: aether, target: enemy}
          - {action: raise_cost, value: 2, pick: oldest}
      long_night:
        name: Long Night
        ticks: 12
        effects: [{action: damage, value: 43, type: aether, target: enemy}]
    states:
      haunt: {sequence: [steal_an_hour], next: nightfall}
      nightfall: {sequence: [long_night], next: haunt}

  star_acolyte:
    name: Star Acolyte
    text: Her prayer brings her allies' moves forward. Look at her clock before you trust theirs.
    art: art/figures/star_acolyte.svg
    hp: 74
    distance: 6
    reach: ranged
    morale: 8
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      quickening_prayer:
        name: Quickening Prayer
        ticks: 6
        effects:
          - {action: hasten, value: 4, target: other_allies}
          - {action: block, value: 6, target: all_allies}
      starlight:
        name: Starlight
        ticks: 9
        effects: [{action: damage, value: 33, type: aether, target: enemy}]
    states:
      vigil: {sequence: [quickening_prayer, starlight]}

  glass_sentinel:
    name: Glass Sentinel
    text: >-
      Its beam scorches as it narrows, and few cards can meet it. The glint before it is the weak
      point.
    art: art/figures/glass_sentinel.svg
    size: 1.25
    hp: 139
    body: crystal
    shields: 2
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      glint:
        name: Glint
        ticks: 6
        effects: [{action: damage, value: 24, type: aether, target: enemy}]
      focused_beam:
        name: Focused Beam
        ticks: 10
        reach: ranged
        during:
          every: 4
          effects: [{action: damage, value: 8, type: aether, target: enemy}]
        effects: [{action: damage, value: 57, type: aether, target: enemy}]
      reglaze:
        name: Reglaze
        ticks: 4
        effects: [{action: shield}]
      glare:
        name: Glare
        ticks: 7
        effects: [{action: damage, value: 30, type: aether, target: all_enemies}]
    states:
      glaze: {sequence: [reglaze, glare], next: refract}
      refract: {sequence: [glint, focused_beam], next: glaze}

  void_moth:
    name: Void Moth
    text: Its dust blinds you and it eats the card that you have kept longest. Plans must be short.
    art: art/figures/void_moth.svg
    size: 0.8
    hp: 61
    morale: 6
    speed: 8
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      wing_dust:
        name: Wing Dust
        ticks: 7
        effects:
          - {action: damage, value: 14, target: enemy}
          - {action: apply, status: blind, target: enemy}
      nibble:
        name: Nibble
        ticks: 9
        effects:
          - {action: damage, value: 24, target: enemy}
          - {action: discard, pick: oldest}
      flutter:
        name: Flutter
        ticks: 4
        effects: [{action: block, value: 6}]
    states:
      flit: {sequence: [wing_dust], next: feed}
      feed: {sequence: [flutter, nibble], next: flit}

  sand_revenant:
    name: Sand Revenant
    text: Turn an hourglass over and it runs again. What rises is frailer, and much quicker.
    art: art/figures/sand_revenant.svg
    size: 1.1
    hp: 93
    accuracy: 7
    statuses: {upended: 1, wary: 6, short_temper: 1}
    moves:
      scour:
        name: Scour
        ticks: 9
        during:
          every: 3
          effects: [{action: damage, value: 8, target: enemy}]
        effects: [{action: damage, value: 18, target: enemy}]
      bury:
        name: Bury
        ticks: 12
        effects:
          - {action: damage, value: 43, target: enemy}
          - {action: apply, status: slow, target: enemy}
    states:
      drift: {sequence: [scour], next: dune}
      dune: {sequence: [bury], next: drift}

  sand_remnant:
    name: Sand Remnant
    text: The last of the sand runs fastest. Have an attack ready before it rises.
    art: art/figures/sand_remnant.svg
    size: 0.8
    hp: 47
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      sting:
        name: Sting
        ticks: 5
        effects: [{action: damage, value: 18, target: enemy}]
      last_grains:
        name: Last Grains
        ticks: 6
        effects: [{action: damage, value: 22, target: enemy}, {action: apply, status: haste, duration: 3}]
    states:
      run_out: {sequence: [sting, last_grains]}

  comet_hound:
    name: Comet Hound
    text: A long orbit, then it is on you in three ticks. It is soft once it has passed.
    art: art/figures/comet_hound.svg
    size: 0.95
    hp: 114
    morale: 10
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      orbit:
        name: Orbit
        ticks: 10
        effects: [{action: block, value: 8}]
      impact:
        name: Impact
        ticks: 3
        effects:
          - {action: damage, value: 52, target: enemy}
          - {action: apply, status: exposed}
      tail:
        name: Tail
        ticks: 7
        effects: [{action: damage, value: 22, type: fire, target: all_enemies}]
    states:
      circle: {sequence: [orbit, impact], next: trail}
      trail: {sequence: [tail], next: circle}

  gargoyle:
    name: Gargoyle
    text: >-
      Stone while it rests, flesh while it hunts. Turn to the others during the one, and strike
      during the other.
    art: art/figures/gargoyle.svg
    size: 1.15
    hp: 112
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      perch:
        name: Perch
        ticks: 9
        effects: [{action: block, value: 5}]
      dive:
        name: Dive
        ticks: 6
        effects: [{action: damage, value: 36, target: enemy}]
      rake:
        name: Rake
        ticks: 8
        effects: [{action: damage, value: 16, hits: 2, target: enemy}]
      wing_buffet:
        name: Wing Buffet
        ticks: 5
        effects: [{action: damage, value: 18, target: all_enemies}]
    states:
      hunting: {sequence: [rake, dive], next: resting}
      resting:
        on_enter: [{action: apply, status: stone_skin}]
        sequence: [perch, wing_buffet]
        next: hunting

  echo:
    name: Echo
    text: >-
      Every card that you finish brings its move one tick closer. Few long cards keep the sum
      simple.
    art: art/figures/echo.svg
    hp: 98
    body: spectral
    accuracy: 7
    statuses: {resonance: 1, wary: 6, short_temper: 1}
    moves:
      murmur:
        name: Murmur
        ticks: 11
        effects: [{action: damage, value: 30, type: aether, target: enemy}]
      shout:
        name: Shout
        ticks: 14
        effects: [{action: damage, value: 46, type: aether, target: all_enemies}]
    states:
      repeat: {sequence: [murmur], next: swell}
      swell: {sequence: [shout], next: repeat}

statuses:
  upended:
    name: Upended
    art: art/statuses/upended.svg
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
    art: art/statuses/stone_skin.svg
    kind: buff
    duration: 13
    max_stacks: 1
    modifiers: {defense: 75%}

  resonance:
    name: Resonance
    art: art/statuses/resonance.svg
    kind: trait
    triggers:
      - {when: card_played, effects: [{action: hasten, value: stacks}]}
