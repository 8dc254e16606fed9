# yaml-language-server: $schema=../schema/pack.schema.json
# Act 1. Each enemy brings in one idea, and its `text` says which. Cycles are of odd lengths, so
# that no single card keeps time with one.
enemies:
  cutpurse:
    name: Cutpurse
    text: Both of his attacks are light. Land a card on the very tick of one, and he staggers.
    art: art/figures/cutpurse.svg
    size: 0.85
    hp: 76
    accuracy: 7
    statuses: {wary: 3}
    morale: 6
    moves:
      slash:
        name: Slash
        ticks: 7
        effects: [{action: damage, value: 6, target: enemy}]
      lunge:
        name: Lunge
        ticks: 12
        effects: [{action: damage, value: 8, target: enemy}]
    states:
      mug: {sequence: [slash, lunge]}

  cellar_rat:
    name: Cellar Rat
    text: >-
      Rats come in numbers and lose their nerve. You cannot answer every clock, so stop one for
      good.
    art: art/figures/cellar_rat.svg
    size: 0.6
    hp: 20
    accuracy: 7
    statuses: {wary: 3}
    morale: 4
    moves:
      scurry:
        name: Scurry
        ticks: 5
        effects: [{action: block, value: 2}]
      bite:
        name: Bite
        ticks: 6
        effects: [{action: damage, value: 4, target: enemy}]
    states:
      swarm: {sequence: [scurry, bite]}

  bog_slime:
    name: Bog Slime
    text: It bursts into two when it dies, and both start their clocks at once. Choose that tick.
    art: art/figures/bog_slime.svg
    hp: 43
    accuracy: 7
    statuses: {wary: 3, splitting: 2}
    moves:
      spit:
        name: Spit
        ticks: 6
        effects: [{action: damage, value: 4, target: enemy}]
      engulf:
        name: Engulf
        ticks: 13
        effects: [{action: damage, value: 10, target: enemy}]
    states:
      ooze: {sequence: [spit, engulf]}

  slimeling:
    name: Slimeling
    text: Twins keep the same beat, so one sweeping blow can Clash with both.
    art: art/figures/slimeling.svg
    size: 0.6
    hp: 10
    accuracy: 7
    statuses: {wary: 3}
    moves:
      splash:
        name: Splash
        ticks: 9
        effects: [{action: damage, value: 5, target: enemy}]
    states:
      ooze: {sequence: [splash]}

  skeleton:
    name: Skeleton
    text: Slow, steady and without fear. Old bone gives way to crushing blows.
    art: art/figures/skeleton.svg
    size: 0.95
    hp: 26
    body: brittle
    accuracy: 7
    statuses: {wary: 3}
    moves:
      hack:
        name: Hack
        ticks: 11
        effects: [{action: damage, value: 6, target: enemy}]
    states:
      march: {sequence: [hack]}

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
    accuracy: 6
    statuses: {wary: 3}
    moves:
      nock:
        name: Nock
        ticks: 5
        effects: [{action: apply, status: aim}]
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
    hp: 70
    shields: 1
    accuracy: 7
    statuses: {wary: 3}
    moves:
      shield_bash:
        name: Shield Bash
        ticks: 9
        effects: [{action: damage, value: 9, target: enemy}]
      sword_thrust:
        name: Sword Thrust
        ticks: 8
        effects: [{action: damage, value: 10, target: enemy}]
      raise_shield:
        name: Raise Shield
        ticks: 10
        effects: [{condition: self.shields < 2, action: shield}]
    states:
      watch: {sequence: [shield_bash, sword_thrust, raise_shield]}

  grave_hound:
    name: Grave Hound
    text: It circles, then snaps with hardly a warning. Read the move after the one under way.
    art: art/figures/grave_hound.svg
    size: 0.85
    hp: 70
    accuracy: 7
    statuses: {wary: 3}
    morale: 7
    speed: 8
    moves:
      circle:
        name: Circle
        ticks: 8
        effects: [{action: block, value: 4}]
      snap:
        name: Snap
        ticks: 3
        effects: [{action: damage, value: 4, hits: 2, target: enemy}]
      maul:
        name: Maul
        ticks: 10
        effects: [{action: damage, value: 10, target: enemy}]
    states:
      hunt: {sequence: [circle, snap, maul]}

  candle_cultist:
    name: Candle Cultist
    text: Every chant makes the flame stronger. Clash with it while you still can.
    art: art/figures/candle_cultist.svg
    hp: 75
    reach: ranged
    accuracy: 7
    statuses: {wary: 2}
    morale: 8
    moves:
      chant:
        name: Chant
        ticks: 9
        effects: [{action: apply, status: focus, value: 3}]
      candle_flame:
        name: Candle Flame
        ticks: 8
        effects: [{action: damage, value: 7, type: fire, target: all_enemies}]
    states:
      worship: {sequence: [chant, candle_flame]}

  bandit_brute:
    name: Bandit Brute
    text: The haymaker is too heavy to meet. Clash with the jab before it, and he never throws it.
    art: art/figures/bandit_brute.svg
    size: 1.15
    hp: 74
    accuracy: 7
    statuses: {wary: 3}
    morale: 6
    moves:
      jab:
        name: Jab
        ticks: 10
        effects: [{action: damage, value: 6, target: enemy}]
      haymaker:
        name: Haymaker
        ticks: 13
        effects: [{action: damage, value: 17, target: enemy}]
    states:
      brawl: {sequence: [jab, haymaker]}

  # ---- Elites ----

  necromancer:
    name: Necromancer
    text: >-
      His skeletons fall when he does. Kill them and he stops to raise more; leave them and he makes
      them stronger.
    art: art/figures/necromancer.svg
    size: 1.2
    hp: 110
    rank: elite
    stagger_ticks: 14
    accuracy: 7
    statuses: {wary: 5, enrage: 1}
    reach: ranged
    moves:
      raise:
        name: Raise
        ticks: 12
        effects: [{action: summon, actor: skeleton, value: 2, hp: 11, level: self.level}]
      empower:
        name: Empower
        ticks: 8
        effects: [{action: apply, status: might, value: 2, target: minions}]
      bolt:
        name: Bolt
        ticks: 10
        effects: [{action: damage, value: 8, type: fire, target: enemy}]
    states:
      summon: {sequence: [raise, bolt], next: [{condition: self.minions > 0, state: command}]}
      command: {sequence: [empower, bolt], next: [{condition: self.minions == 0, state: summon}]}

  ogre_jailer:
    name: Ogre Jailer
    text: >-
      His shackles make your cards longer, which spoils every sum. Clash with them, or count again.
    art: art/figures/ogre_jailer.svg
    size: 1.4
    hp: 130
    rank: elite
    stagger_ticks: 14
    accuracy: 7
    statuses: {wary: 5, enrage: 1}
    morale: 8
    moves:
      shackle:
        name: Shackle
        ticks: 8
        effects:
          - {action: damage, value: 6, target: enemy}
          - {action: apply, status: slow, value: 2, target: enemy}
      cudgel:
        name: Cudgel
        ticks: 11
        effects: [{action: damage, value: 11, target: enemy}]
      crush:
        name: Crush
        ticks: 16
        effects: [{action: damage, value: 19, target: all_enemies}]
    states:
      guard: {sequence: [shackle, cudgel, crush]}

  # ---- Bosses ----

  bell_warden:
    name: Bell Warden
    text: Two swings that can be met, then a toll that cannot. Cracked, the bell rings faster.
    art: art/figures/bell_warden.svg
    size: 1.6
    hp: 230
    rank: boss
    stagger_ticks: 16
    accuracy: 7
    statuses: {wary: 5, enrage: 1, implacable: 1}
    moves:
      swing:
        name: Swing
        ticks: 9
        effects: [{action: damage, value: 9, target: enemy}]
      backswing:
        name: Backswing
        ticks: 7
        effects: [{action: damage, value: 10, target: enemy}]
      toll:
        name: Toll
        ticks: 13
        clashable: false
        reach: ranged
        effects: [{action: damage, value: 10, type: aether, target: all_enemies}]
      clang:
        name: Clang
        ticks: 6
        effects: [{action: damage, value: 8, target: enemy}]
      great_toll:
        name: Great Toll
        ticks: 14
        reach: ranged
        effects: [{action: damage, value: 19, type: aether, target: all_enemies}]
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: cracked, once: true}
    states:
      whole: {sequence: [swing, backswing, toll]}
      cracked:
        on_enter: [{action: block, value: 12}]
        sequence: [clang, backswing, clang, great_toll]

  rat_king:
    name: Rat King
    text: >-
      His court bites between his own blows. When he is cornered he eats it, so thin it out first.
    art: art/figures/rat_king.svg
    size: 1.6
    hp: 195
    rank: boss
    stagger_ticks: 16
    accuracy: 7
    statuses: {wary: 5, enrage: 1, implacable: 1}
    moves:
      call_the_court:
        name: Call the Court
        ticks: 8
        effects:
          - condition: self.minions < 2
            action: summon
            actor: cellar_rat
            value: 2
            hp: 9
            level: self.level
      sceptre:
        name: Sceptre
        ticks: 11
        effects: [{action: damage, value: 10, target: enemy}]
      gnaw:
        name: Gnaw
        ticks: 7
        effects: [{action: damage, value: 3, hits: 3, target: enemy}]
      pounce:
        name: Pounce
        ticks: 13
        effects: [{action: damage, value: 16, target: enemy}]
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: cornered, once: true}
    states:
      holding_court: {sequence: [call_the_court, sceptre, gnaw, sceptre]}
      cornered:
        on_enter:
          - {action: apply, status: might, value: self.minions * 2}
          - {action: lose_hp, value: target.hp, target: minions}
        sequence: [gnaw, pounce, sceptre]

statuses:
  splitting:
    name: Splitting
    art: art/statuses/split.svg
    kind: trait
    text: When it dies, {stacks} Slimelings take its place.
    triggers:
      - when: death
        effects:
          - action: summon
            actor: slimeling
            value: stacks
            independent: true
            distance: self.distance
            level: self.level
