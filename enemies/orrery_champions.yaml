# yaml-language-server: $schema=../schema/pack.schema.json
# The elites and bosses of act 3. A boss's first status is the rule of the clock that it breaks.
enemies:
  astrolabe_sphinx:
    name: Astrolabe Sphinx
    text: >-
      She forbids long cards, then short ones. Each wrong answer is punished at once, even while she
      is staggered.
    art: art/figures/astrolabe_sphinx.svg
    size: 1.45
    hp: 427
    rank: elite
    stagger_ticks: 10
    accuracy: 7
    statuses: {wary: 8, enrage: 1, short_temper: 1}
    moves:
      paw:
        name: Paw
        ticks: 9
        effects: [{action: damage, value: 43, target: enemy}]
      gaze:
        name: Gaze
        ticks: 7
        reach: ranged
        effects: [{action: damage, value: 33, type: aether, target: enemy}]
      verdict:
        name: Verdict
        ticks: 12
        effects: [{action: damage, value: 63, target: enemy}]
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
      moon, but does not stop the tide that it has raised.
    art: art/figures/moon_reaper.svg
    size: 1.4
    hp: 414
    rank: elite
    stagger_ticks: 10
    accuracy: 7
    statuses: {wary: 8, enrage: 1, short_temper: 1}
    moves:
      wax:
        name: Wax
        ticks: 4
        effects:
          - {action: apply, status: waxing, value: 3}
          - {after: 12, action: damage, value: 25, type: aether, target: enemy}
      crescent:
        name: Crescent
        ticks: 8
        effects: [{action: damage, value: 43, target: enemy}]
      harvest:
        name: Harvest
        ticks: 11
        effects: [{action: damage, value: 60, target: all_enemies}]
    states:
      reap: {sequence: [wax, crescent, harvest]}

  year_serpent:
    name: Year Serpent
    text: >-
      Spring heals it, summer burns, autumn strips your hand and winter slows you. You cannot meet
      every season: choose the one you fear.
    art: art/figures/year_serpent.svg
    size: 1.5
    hp: 414
    rank: elite
    stagger_ticks: 10
    accuracy: 7
    statuses: {wary: 8, enrage: 1, short_temper: 1}
    moves:
      spring:
        name: Spring
        ticks: 9
        during:
          every: 3
          effects: [{action: heal, value: 6}]
        effects:
          - {action: damage, value: 37, target: enemy}
          - {action: heal, value: 10}
      summer:
        name: Summer
        ticks: 10
        during:
          every: 3
          effects: [{action: damage, value: 7, type: fire, target: enemy}]
        effects:
          - {action: damage, value: 37, type: fire, target: enemy}
          - {action: apply, status: burn, value: 3, target: enemy}
      autumn:
        name: Autumn
        ticks: 7
        on_start: [{action: discard, pick: oldest}]
        effects:
          - {action: damage, value: 37, target: enemy}
          - {action: discard, pick: oldest}
      winter:
        name: Winter
        ticks: 12
        during:
          every: 5
          effects: [{action: damage, value: 7, type: rime, target: all_enemies}]
        effects:
          - {action: damage, value: 53, type: rime, target: all_enemies}
          - {action: apply, status: slow, value: 2, target: player}
    states:
      waxing_year: {sequence: [spring, summer], next: waning_year}
      waning_year: {sequence: [autumn, winter], next: waxing_year}

  horologist:
    name: Horologist
    text: >-
      His Hour Hand turns time back, and undoes your work. Bring the power to meet it, stagger him
      first, or spend those ticks preparing.
    art: art/figures/horologist.svg
    size: 1.55
    hp: 838
    rank: boss
    stagger_ticks: 12
    reach: ranged
    accuracy: 7
    statuses: {turning_back: 1, wary: 8, implacable: 1, short_temper: 1}
    moves:
      adjust:
        name: Adjust
        ticks: 7
        effects:
          - {action: damage, value: 43, type: aether, target: enemy}
          - {action: delay, value: 2, target: player}
      minute_hand:
        name: Minute Hand
        ticks: 9
        effects: [{action: damage, value: 59, target: enemy}]
      hour_hand:
        name: Hour Hand
        ticks: 12
        tags: [rewind]
        effects: [{action: damage, value: 79, target: enemy}]
      assemble:
        name: Assemble
        ticks: 5
        effects:
          - {condition: self.minions == 0, action: summon, actor: spring_hopper, hp: 30, level: self.level}
      second_hand:
        name: Second Hand
        ticks: 5
        effects: [{action: damage, value: 43, target: enemy}]
    transitions:
      - {condition: self.hp * 3 <= self.max_hp, state: overwound, once: true}
      - condition: [self.hp * 3 <= self.max_hp * 2, self.hp * 3 > self.max_hp]
        state: tinkering
        once: true
    states:
      measuring: {sequence: [adjust, minute_hand, hour_hand]}
      tinkering: {sequence: [assemble, minute_hand, adjust, hour_hand]}
      overwound: {sequence: [second_hand, minute_hand, second_hand, hour_hand]}

  midnight:
    name: Midnight
    text: >-
      The dragon that ate the last hour. This fight has an end: the clock counts to twelve, and only
      a stagger turns it back. It is a race.
    art: art/figures/midnight.svg
    size: 1.8
    hp: 884
    rank: boss
    stagger_ticks: 12
    accuracy: 7
    statuses: {striking: 12, wary: 8, implacable: 1, short_temper: 1}
    moves:
      talon:
        name: Talon
        ticks: 8
        effects: [{action: damage, value: 31, target: enemy}]
      wing_sweep:
        name: Wing Sweep
        ticks: 11
        effects: [{action: damage, value: 37, target: all_enemies}]
      dusk_breath:
        name: Dusk Breath
        ticks: 13
        reach: ranged
        during:
          every: 5
          effects: [{action: damage, value: 10, type: fire, target: enemy}]
        effects: [{action: damage, value: 37, type: fire, target: enemy}]
      swallow_the_light:
        name: Swallow the Light
        ticks: 6
        reach: ranged
        effects:
          - {action: damage, value: 24, type: aether, target: enemy}
          - {action: apply, status: blind, target: enemy}
      chime:
        name: Chime
        ticks: 7
        reach: ranged
        effects: [{action: damage, value: 28, type: aether, target: enemy}]
      hail_of_hours:
        name: Hail of Hours
        ticks: 12
        clashable: false
        reach: ranged
        effects: [{action: damage, value: 5, hits: 12, type: aether, target: enemy}]
    transitions:
      - {condition: self.hp * 3 <= self.max_hp, state: last_hour, once: true}
      - {condition: [self.hp * 3 <= self.max_hp * 2, self.hp * 3 > self.max_hp], state: eclipse, once: true}
    states:
      dusk: {sequence: [talon, wing_sweep, dusk_breath]}
      eclipse:
        on_enter: [{action: shield, value: 2}]
        sequence: [swallow_the_light, dusk_breath, talon]
      last_hour: {sequence: [chime, talon, chime, hail_of_hours]}

  solstice:
    name: Solstice
    text: >-
      She stops your clock and lets her own run. Block, poison, allies and later effects go on
      without you. Her night is longer than her day.
    art: art/figures/solstice.svg
    size: 1.7
    hp: 799
    rank: boss
    stagger_ticks: 12
    reach: ranged
    accuracy: 7
    statuses: {standstill: 4, wary: 8, implacable: 1, short_temper: 1}
    moves:
      low_sun:
        name: Low Sun
        ticks: 9
        effects: [{action: damage, value: 37, type: fire, target: enemy}]
      long_shadow:
        name: Long Shadow
        ticks: 13
        effects: [{action: damage, value: 53, type: aether, target: all_enemies}]
      glare:
        name: Glare
        ticks: 7
        effects: [{action: damage, value: 30, type: fire, target: enemy}]
      hoarfrost:
        name: Hoarfrost
        ticks: 8
        effects: [{action: damage, value: 16, hits: 2, type: rime, target: enemy}]
      longest_night:
        name: Longest Night
        ticks: 14
        during:
          every: 6
          effects: [{action: damage, value: 12, type: rime, target: all_enemies}]
        effects: [{action: damage, value: 48, type: rime, target: all_enemies}]
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: midwinter, once: true}
    states:
      midsummer: {sequence: [low_sun, long_shadow, glare]}
      midwinter:
        on_enter: [{action: apply, status: standstill, value: 3}]
        sequence: [hoarfrost, longest_night, glare]

statuses:
  riddle_of_haste:
    name: Riddle of Haste
    art: art/statuses/riddle_of_haste.svg
    kind: trait
    text: After each card that costs 7 ticks or more, she hits you and grows more Enraged.
    max_stacks: 1
    triggers:
      - when: card_played
        condition: card.ticks >= 7
        effects:
          - {action: damage, value: 5, type: aether, target: player}
          - {action: apply, status: enraged}

  riddle_of_patience:
    name: Riddle of Patience
    art: art/statuses/riddle_of_patience.svg
    kind: trait
    text: After each card that costs 4 ticks or less, she hits you and grows more Enraged.
    max_stacks: 1
    triggers:
      - when: card_played
        condition: card.ticks <= 4
        effects:
          - {action: damage, value: 3, type: aether, target: player}
          - {action: apply, status: enraged}

  waxing:
    name: Waxing
    art: art/statuses/waxing.svg
    kind: buff
    text: It stands {stacks} levels higher, until it is staggered.
    max_stacks: 12
    modifiers: {level: 1}
    triggers:
      - {when: staggered, effects: [{action: apply, status: waxing, value: -12}]}

  turning_back:
    name: Turning Back
    art: art/statuses/turning_back.svg
    kind: trait
    text: When his Hour Hand hits, he regains all the health that he lost in the last 12 ticks.
    max_stacks: 1
    triggers:
      - {when: hit, only: {tag: rewind}, effects: [{action: heal, value: total.hp_lost.within.12}]}

  # No enemy here has this, but mods may.
  by_the_hour:
    name: By the Hour
    art: art/statuses/by_the_hour.svg
    kind: trait
    text: After each card that you play, you lose 1 health for each tick that it cost.
    max_stacks: 1
    triggers:
      - {when: card_played, effects: [{action: lose_hp, value: card.ticks, target: player}]}

  striking:
    name: Striking
    art: art/statuses/striking.svg
    kind: trait
    text: >-
      The clock strikes every 7 ticks, and has {stacks} to go. From the last on, each stroke takes
      12 health from you. A stagger adds 2 strokes.
    max_stacks: 12
    triggers:
      - when: interval
        every: 7
        effects:
          - {condition: stacks == 1, action: lose_hp, value: 12, target: player}
          - {condition: stacks > 1, action: apply, status: striking, value: -1}
      - {when: staggered, effects: [{action: apply, status: striking, value: 2}]}

  # Each standstill is set a round ahead, so that the timescale shows it.
  standstill:
    name: Standstill
    art: art/statuses/standstill.svg
    kind: trait
    text: Every 20 ticks, your clock stands still for {stacks} ticks, unless she is staggered.
    triggers:
      - when: fight_start
        effects:
          - after: 20
            effects:
              - condition: self.staggered == 0
                action: freeze
                value: self.status.standstill
                target: player
      - when: interval
        every: 20
        effects:
          - after: 20
            effects:
              - condition: self.staggered == 0
                action: freeze
                value: self.status.standstill
                target: player
