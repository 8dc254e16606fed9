# yaml-language-server: $schema=../schema/pack.schema.json
# Act 3. The Orrery's own stars and instruments, each of which puts a price on some use of time.
enemies:
  twin_star:
    name: Twin Star
    text: >-
      Put one out and the other lights it again in 12 ticks. Wear both down, then finish them
      together.
    art: art/figures/twin_star.svg
    size: 0.85
    hp: 80
    reach: ranged
    accuracy: 7
    statuses: {paired: 1, wary: 6, short_temper: 1}
    moves:
      flare:
        name: Flare
        ticks: 7
        effects: [{action: damage, value: 18, type: aether, target: enemy}]
      corona:
        name: Corona
        ticks: 11
        effects: [{action: damage, value: 30, type: aether, target: all_enemies}]
    states:
      near: {sequence: [flare], next: far}
      far: {sequence: [corona], next: near}

  gnomon:
    name: Gnomon
    text: >-
      In its shadow you can only attack, and noon comes before the shadow lifts. Raise your block
      beforehand, or meet the blow.
    art: art/figures/gnomon.svg
    size: 1.25
    hp: 131
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      cast_shadow:
        name: Cast Shadow
        ticks: 7
        effects:
          - {action: damage, value: 16, type: aether, target: enemy}
          - {action: apply, status: overshadowed, target: player}
      high_noon:
        name: High Noon
        ticks: 9
        effects: [{action: damage, value: 46, type: crushing, target: enemy}]
    states:
      morning: {sequence: [cast_shadow], next: noon}
      noon: {sequence: [high_noon], next: morning}

  retrograde_hare:
    name: Retrograde Hare
    text: >-
      Each hit sends its leap 2 ticks back, and it lands the harder for it. Walk the leap onto the
      tick that you want.
    art: art/figures/retrograde_hare.svg
    size: 0.9
    hp: 97
    speed: 9
    morale: 7
    accuracy: 7
    statuses: {retrograde: 1, wary: 6, short_temper: 1}
    moves:
      leap:
        name: Leap
        ticks: 8
        on_start: [{action: apply, status: run_up, value: -5}]
        effects: [{action: damage, value: 28, target: enemy}]
    states:
      bound: {sequence: [leap]}

  leaden_planet:
    name: Leaden Planet
    text: >-
      While it rises, each of your cards leaves you 2 ticks of recovery. Play one long card then,
      and the short ones as it falls.
    art: art/figures/leaden_planet.svg
    size: 1.15
    hp: 115
    reach: ranged
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      rise:
        name: Rise
        ticks: 11
        on_start: [{action: apply, status: leaden, target: player}]
        effects: [{action: damage, value: 18, target: all_enemies}]
      fall:
        name: Fall
        ticks: 10
        effects: [{action: damage, value: 43, type: crushing, target: enemy}]
    states:
      ascendant: {sequence: [rise], next: descendant}
      descendant: {sequence: [fall], next: ascendant}

  hour_broker:
    name: Hour Broker
    text: >-
      Pay now, or far more in 16 ticks. A debt dies with him, so borrow when you mean to finish it.
    art: art/figures/hour_broker.svg
    hp: 101
    morale: 6
    reach: 6
    accuracy: 7
    statuses: {wary: 6, short_temper: 1}
    moves:
      call_in:
        name: Call in
        ticks: 9
        power: 14
        effects:
          - choose:
              - {label: Pay now, effects: [{action: damage, value: 28, target: enemy}]}
              - label: Pay more in 16 ticks
                effects: [{after: 16, action: damage, value: 54, target: enemy}]
      fee:
        name: Fee
        ticks: 8
        effects: [{action: damage, value: 22, target: enemy}]
    states:
      lend: {sequence: [call_in], next: collect}
      collect: {sequence: [fee], next: lend}

  scale_bearer:
    name: Scale Bearer
    text: >-
      Every Clash with one of the others tips her scales against you. A Clash with her sets them
      level.
    art: art/figures/scale_bearer.svg
    size: 1.15
    hp: 103
    reach: ranged
    accuracy: 7
    statuses: {even_handed: 1, wary: 6, short_temper: 1}
    moves:
      weigh:
        name: Weigh
        ticks: 12
        effects: [{action: damage, value: 30, type: aether, target: enemy}]
    states:
      judge: {sequence: [weigh]}

statuses:
  paired:
    name: Paired
    art: art/statuses/paired.svg
    kind: trait
    text: 12 ticks after its twin dies, it brings the twin back, weaker. It can do so once.
    max_stacks: 1
    triggers:
      - when: death
        of: allies
        condition: target.status.paired > 0
        limit: 1
        effects:
          - after: 12
            action: summon
            actor: twin_star
            hp: self.max_hp * 50%
            independent: true
            level: self.level

  overshadowed:
    name: Overshadowed
    art: art/statuses/overshadowed.svg
    kind: debuff
    duration: 8
    max_stacks: 1
    forbids: {type: skill}

  retrograde:
    name: Retrograde
    art: art/statuses/retrograde.svg
    kind: trait
    text: Each hit puts its move 2 ticks later and adds 20% to its damage, up to five times.
    max_stacks: 1
    triggers:
      - when: attacked
        condition: [self.attacking == 1, self.status.run_up < 5]
        effects:
          - {action: delay, value: 2}
          - {action: apply, status: run_up}

  run_up:
    name: Run-up
    art: art/statuses/run_up.svg
    kind: buff
    max_stacks: 5
    modifiers: {damage_dealt: 20%}

  leaden:
    name: Leaden
    art: art/statuses/leaden.svg
    kind: debuff
    duration: 11
    max_stacks: 1
    modifiers: {recovery: 2}
    only: {not: {trait: instant}}

  even_handed:
    name: Even-handed
    art: art/statuses/even_handed.svg
    kind: trait
    text: When you Clash with one of her allies, she deals 40% more damage until she is staggered.
    max_stacks: 1
    triggers:
      - {when: clash, of: allies, effects: [{action: apply, status: tipped}]}

  tipped:
    name: Tipped
    art: art/statuses/tipped.svg
    kind: buff
    text: Deals 40% more damage for each stack, until she is staggered.
    modifiers: {damage_dealt: 40%}
    triggers:
      - {when: staggered, effects: [{action: apply, status: tipped, value: -stacks}]}
