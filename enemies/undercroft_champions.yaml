# yaml-language-server: $schema=../schema/pack.schema.json
# The elites and bosses of act 1. A boss's first status is the rule of the clock that it breaks.
enemies:
  necromancer:
    name: Necromancer
    text: >-
      His skeletons fall when he does. Kill them and he stops to raise more; leave them and he makes
      them stronger.
    art: art/figures/necromancer.svg
    size: 1.2
    hp: 113
    rank: elite
    stagger_ticks: 10
    reach: ranged
    accuracy: 7
    statuses: {wary: 4, enrage: 1, short_temper: 1}
    moves:
      raise:
        name: Raise
        ticks: 8
        effects: [{action: summon, value: 2, actor: skeleton, hp: 11, level: self.level}]
      empower:
        name: Empower
        ticks: 6
        effects: [{action: apply, status: might, value: 2, target: minions}]
      bolt:
        name: Bolt
        ticks: 9
        effects: [{action: damage, value: 10, type: fire, target: enemy}]
    states:
      summon: {sequence: [raise, bolt], next: [{condition: self.minions > 0, state: command}]}
      command: {sequence: [empower, bolt], next: [{condition: self.minions == 0, state: summon}]}

  ogre_jailer:
    name: Ogre Jailer
    text: >-
      His shackles make your cards longer, which spoils every sum, and the roof falls in after each
      crush. Meet the shackles, or count again.
    art: art/figures/ogre_jailer.svg
    size: 1.4
    hp: 150
    rank: elite
    stagger_ticks: 10
    accuracy: 7
    statuses: {wary: 4, enrage: 1, short_temper: 1}
    moves:
      shackle:
        name: Shackle
        ticks: 8
        effects:
          - {action: damage, value: 9, target: enemy}
          - {action: apply, status: slow, value: 2, target: enemy}
      cudgel:
        name: Cudgel
        ticks: 9
        effects: [{action: damage, value: 15, target: enemy}]
      crush:
        name: Crush
        ticks: 12
        effects:
          - {action: damage, value: 19, target: all_enemies}
          - {after: 5, action: damage, value: 9, target: all_enemies}
    states:
      guard: {sequence: [shackle, cudgel], next: riot}
      riot: {sequence: [crush], next: guard}

  pallbearer:
    name: Pallbearer
    text: >-
      They carry one load, out of step. Stagger either and both stumble, so keep your Clashes for
      one of them.
    art: art/figures/pallbearer.svg
    size: 1.2
    hp: 69
    rank: elite
    stagger_ticks: 10
    accuracy: 7
    statuses: {shared_load: 1, wary: 4, enrage: 1, short_temper: 1}
    moves:
      shoulder:
        name: Shoulder
        ticks: 7
        effects: [{action: damage, value: 7, target: enemy}]
      dead_weight:
        name: Dead Weight
        ticks: 12
        effects: [{action: damage, value: 14, target: enemy}]
    states:
      left_foot: {sequence: [shoulder], next: right_foot}
      right_foot: {sequence: [dead_weight], next: left_foot}

  bell_warden:
    name: Bell Warden
    text: >-
      No stagger silences the bell. Clash with his hammer, and keep block for the hour. Cracked, it
      rings twice.
    art: art/figures/bell_warden.svg
    size: 1.6
    hp: 225
    rank: boss
    stagger_ticks: 12
    accuracy: 7
    statuses: {on_the_hour: 1, wary: 4, implacable: 1, short_temper: 1}
    moves:
      swing:
        name: Swing
        ticks: 9
        effects: [{action: damage, value: 12, target: enemy}]
      backswing:
        name: Backswing
        ticks: 7
        effects: [{action: damage, value: 13, target: enemy}]
      toll:
        name: Headlong Toll
        ticks: 13
        reach: ranged
        effects: [{action: damage, value: 17, type: aether, target: all_enemies}]
      clang:
        name: Clang
        ticks: 6
        effects: [{action: damage, value: 10, target: enemy}]
      great_toll:
        name: Great Toll
        ticks: 14
        reach: ranged
        effects: [{action: damage, value: 20, type: aether, target: all_enemies}]
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: cracked, once: true}
    states:
      whole: {sequence: [swing, backswing, toll]}
      cracked:
        on_enter: [{action: block, value: 12}]
        sequence: [clang, backswing, great_toll]

  rat_king:
    name: Rat King
    text: >-
      His clock is tied to his court: their bites drag it on, and their deaths drag it back.
      Cornered, he eats whoever is left.
    art: art/figures/rat_king.svg
    size: 1.6
    hp: 202
    rank: boss
    stagger_ticks: 12
    accuracy: 7
    statuses: {knotted_tails: 1, wary: 4, implacable: 1, short_temper: 1}
    moves:
      call_the_court:
        name: Call the Court
        ticks: 5
        effects:
          - condition: self.minions < 2
            action: summon
            value: 2
            actor: cellar_rat
            hp: 12
            level: self.level
      sceptre:
        name: Sceptre
        ticks: 11
        effects: [{action: damage, value: 17, target: enemy}]
      gnaw:
        name: Gnaw
        ticks: 8
        effects: [{action: damage, value: 4, hits: 3, target: enemy}]
      pounce:
        name: Pounce
        ticks: 12
        effects: [{action: damage, value: 24, target: enemy}]
      devour:
        name: Devour
        ticks: 6
        effects:
          - {action: apply, status: might, value: self.minions * 2}
          - {action: lose_hp, value: target.hp, target: minions}
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: cornered, once: true}
    states:
      holding_court: {sequence: [call_the_court, sceptre, gnaw, sceptre]}
      cornered: {sequence: [devour, gnaw, call_the_court, pounce, sceptre]}

  tallow_abbot:
    name: Tallow Abbot
    text: >-
      Your hand dwindles as you play it. Clash to refill it, or find five safe ticks to Skip.
      Guttering, he drips between blows.
    art: art/figures/tallow_abbot.svg
    size: 1.6
    hp: 212
    rank: boss
    stagger_ticks: 12
    accuracy: 7
    statuses: {tithe: 1, wary: 4, implacable: 1, short_temper: 1}
    moves:
      censer:
        name: Censer
        ticks: 8
        effects: [{action: damage, value: 12, target: enemy}]
      collection:
        name: Collection
        ticks: 7
        effects:
          - {action: damage, value: 9, target: enemy}
          - {action: discard, pick: oldest}
      sermon:
        name: Sermon
        ticks: 12
        reach: ranged
        effects: [{action: damage, value: 19, type: fire, target: all_enemies}]
      hot_wax:
        name: Hot Wax
        ticks: 11
        during:
          every: 4
          effects: [{action: damage, value: 4, type: fire, target: enemy}]
        effects: [{action: damage, value: 13, type: fire, target: enemy}]
    transitions:
      - {condition: self.hp * 2 <= self.max_hp, state: guttering, once: true}
    states:
      vespers: {sequence: [censer, collection, sermon]}
      guttering:
        on_enter: [{action: draw, value: 2}]
        sequence: [hot_wax, censer, sermon]

statuses:
  shared_load:
    name: Shared Load
    art: art/statuses/shared_load.svg
    kind: trait
    text: >-
      When the other is staggered, he is frozen for 10 ticks. When the other dies, he gains 4 Might.
    max_stacks: 1
    triggers:
      - {when: staggered, of: allies, effects: [{action: freeze, value: 10}]}
      - {when: death, of: allies, effects: [{action: apply, status: might, value: 4}]}

  # Each stroke is set a round ahead, so that the timescale shows it.
  on_the_hour:
    name: On the Hour
    art: art/statuses/on_the_hour.svg
    kind: trait
    text: >-
      The bell strikes your side every 15 ticks, even while he is staggered. Once he is cracked, it
      strikes again 3 ticks later.
    max_stacks: 1
    triggers:
      - when: fight_start
        reach: ranged
        effects: [{after: 15, action: damage, value: 4, type: aether, target: all_enemies}]
      - when: interval
        every: 15
        reach: ranged
        effects: [{after: 15, action: damage, value: 4, type: aether, target: all_enemies}]
      - when: interval
        every: 15
        reach: ranged
        condition: self.state.cracked == 1
        effects: [{after: 3, action: damage, value: 3, type: aether, target: all_enemies}]

  knotted_tails:
    name: Knotted Tails
    art: art/statuses/knotted_tails.svg
    kind: trait
    text: Each rat's bite brings his move 2 ticks sooner. Each rat's death puts it 2 ticks later.
    max_stacks: 1
    triggers:
      - {when: hit, of: allies, effects: [{action: hasten, value: 2}]}
      - {when: death, of: allies, effects: [{action: delay, value: 2}]}

  tithe:
    name: Tithe
    art: art/statuses/tithe.svg
    kind: trait
    text: The cards that you play are not replaced. Each Clash with him draws you 2.
    max_stacks: 1
    triggers:
      - {when: card_played, condition: card.ticks > 0, effects: [{action: apply, status: tithe_due}]}
      - {when: clash, effects: [{action: draw, value: 2}]}

  # The first draw after a card has landed is its replacement.
  tithe_due:
    name: Tithe Due
    kind: hidden
    max_stacks: 1
    triggers:
      - {before: draw, cancel: true, spend: 1}
