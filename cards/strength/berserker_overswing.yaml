# yaml-language-server: $schema=../../schema/pack.schema.json
# The Berserker's overswing: hit now and recover afterwards. Recovery can be cut short, or made to
# pay.
cards:
  # Lands before almost anything, and costs almost nothing if it finishes the job.
  headlong:
    name: Headlong
    art: art/cards/headlong.svg
    class: strength
    specialization: berserker
    rarity: common
    tags: [overswing]
    ticks: 2
    numbers: {damage: 24, recovery: 10}
    effects: [{action: damage, value: var.damage, target: enemy}]
    recovery: var.recovery - killed * 99
    upgrade: {numbers: {damage: 30}}

  # Meets a whole pack early, and leaves you open to whatever is left of it.
  wild_arc:
    name: Wild Arc
    art: art/cards/wild_arc.svg
    class: strength
    specialization: berserker
    rarity: common
    tags: [overswing]
    ticks: 3
    numbers: {damage: 21}
    effects: [{action: damage, value: var.damage, target: all_enemies}]
    recovery: 8
    upgrade: {ticks: {min: 2, max: 5}, recovery: 6}

  # Played before a run of overswings, and wasted before anything else.
  loose_shoulders:
    name: Loose Shoulders
    art: art/cards/loose_shoulders.svg
    class: strength
    specialization: berserker
    rarity: common
    tags: [overswing]
    ticks: 3
    numbers: {block: 5}
    effects:
      - {action: block, value: var.block}
      - {action: apply, status: limber}
    upgrade:
      effects:
        - {action: block, value: var.block}
        - {action: apply, status: limber, duration: 35}

  # Recovery becomes your guard, so the longest is the safest.
  bull_neck:
    name: Bull Neck
    art: art/cards/bull_neck.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [overswing]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: bull_neck, value: 4}]
    upgrade: {effects: [{action: apply, status: bull_neck, value: 5}]}

  # Left in the hand, it answers for you when you cannot.
  backswing:
    name: Backswing
    art: art/cards/backswing.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [overswing]
    ticks: 7
    numbers: {damage: 19}
    triggers:
      - when: attacked
        condition: self.recovering == 1
        effects: [{action: play_card, pick: this, target: enemy}, {action: draw}]
    rules_text: >-
      Deal {var.damage} damage. If you are hit while recovering, this plays itself from your hand
      and you draw a card.
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade: {retain: true, numbers: {damage: 24}}

  # Spends Fury that has reached its top, or is about to run out.
  last_straw:
    name: Last Straw
    art: art/cards/last_straw.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [overswing]
    ticks: 3
    numbers: {damage: 21}
    effects:
      - {action: damage, value: var.damage + self.status.fury * 3, target: enemy}
      - {action: cleanse, only: {status: fury}}
    recovery: 6
    upgrade:
      effects:
        - {action: damage, value: var.damage + self.status.fury * 3, target: enemy}
        - {condition: killed == 0, action: cleanse, only: {status: fury}}
      recovery: 4

  # For Dexterity: the end of a flurry of short cards.
  hack_and_hew:
    name: Hack and Hew
    art: art/cards/hack_and_hew.svg
    class: strength
    specialization: berserker
    rarity: uncommon
    tags: [overswing]
    ticks: 3
    numbers: {damage: 6, recovery: 6}
    effects: [{action: damage, value: var.damage, hits: 1 + count.card_played.within.15, target: enemy}]
    recovery: var.recovery
    upgrade: {numbers: {damage: 8}}

  # Every recovery makes the next blow heavier, without end.
  broken_chains:
    name: Broken Chains
    art: art/cards/broken_chains.svg
    class: strength
    specialization: berserker
    rarity: rare
    tags: [overswing]
    ticks: 1
    recovery: 4
    type: power
    exhaust: true
    effects: [{action: apply, status: unchained}]
    upgrade: {innate: true}

  # Makes an overswing of every attack in the deck.
  swing_first:
    name: Swing First
    art: art/cards/swing_first.svg
    class: strength
    specialization: berserker
    rarity: rare
    tags: [overswing]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: swing_first}]
    upgrade:
      effects: [{action: apply, status: swing_first}, {action: draw, value: 2}]

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  limber:
    name: Limber
    art: art/statuses/limber.svg
    kind: buff
    duration: 20
    max_stacks: 1
    modifiers: {recovery: -4}

  bull_neck:
    name: Bull Neck
    art: art/statuses/bull_neck.svg
    kind: buff
    triggers:
      - when: interval
        every: 2
        condition: self.recovering == 1
        effects: [{action: block, value: stacks}]

  unchained:
    name: Unchained
    art: art/statuses/unchained.svg
    kind: buff
    immune: {statuses: [slow, weak]}
    rules_text: Gain {stacks} Might per 2 ticks of recovery. Immune to Slow and Weak.
    triggers:
      - when: interval
        every: 2
        condition: self.recovering == 1
        effects: [{action: apply, status: might, value: stacks}]

  swing_first:
    name: Swing First
    art: art/statuses/swing_first.svg
    kind: buff
    modifiers: {ticks: -4, recovery: 3}
    only: {type: attack}
    rules_text: Your attacks cost 4 ticks less, but have 3 more recovery.
