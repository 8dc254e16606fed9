# yaml-language-server: $schema=../schema/pack.schema.json
# The statuses that several cards, enemies or relics share. One that only a single card or enemy
# gives stands in that one's file. Modifiers count for each stack, and the tooltip is made from them
# unless there is a `text`. No two visible statuses share a picture.
statuses:
  # ---- For the rest of the fight ----

  might:
    name: Might
    art: art/statuses/might.svg
    kind: buff
    modifiers: {strength: 1}

  focus:
    name: Focus
    art: art/statuses/focus.svg
    kind: buff
    modifiers: {arcane: 1}

  aim:
    name: Aim
    art: art/statuses/aim.svg
    kind: buff
    modifiers: {accuracy: 1}

  edge:
    name: Edge
    art: art/statuses/edge.svg
    kind: buff
    modifiers: {power: 1}

  veteran:
    name: Veteran
    art: art/statuses/veteran.svg
    kind: buff
    modifiers: {level: 1}

  thorns:
    name: Thorns
    art: art/statuses/thorns.svg
    kind: buff
    text: Attackers close by lose {stacks} health for each hit.
    triggers:
      - when: attacked
        condition: target.distance <= 2
        effects: [{action: lose_hp, value: stacks, target: enemy}]

  momentum:
    name: Momentum
    art: art/statuses/momentum.svg
    kind: buff
    text: Your next attack deals 10% more damage for each stack. Power that comes from damage rises too.
    modifiers: {damage_dealt: 10%}
    only: {type: attack}
    triggers:
      - when: card_played
        condition: card.type.attack == 1
        effects: [{action: apply, status: momentum, value: 0 - stacks}]

  poison:
    name: Poison
    art: art/statuses/poison.svg
    kind: debuff
    max_stacks: 99
    rules_text: Every 5 ticks, the bearer loses as much health as it has Poison, and then 1 Poison.
    triggers:
      - when: interval
        every: 5
        effects:
          - {action: lose_hp, value: stacks}
          - {action: apply, status: poison, value: -1}

  # The higher difficulties give this.
  bell_weary:
    name: Bell-Weary
    art: art/statuses/bell_weary.svg
    kind: trait
    modifiers: {damage_taken: 10%}

  # ---- Timed: adding stacks renews all of them ----

  haste:
    name: Haste
    art: art/statuses/haste.svg
    kind: buff
    duration: 12
    max_stacks: 3
    modifiers: {ticks: -1}

  fury:
    name: Fury
    art: art/statuses/enrage.svg
    kind: buff
    duration: 20
    max_stacks: 8
    modifiers: {damage_dealt: 10%}

  slow:
    name: Slow
    art: art/statuses/slow.svg
    kind: debuff
    duration: 15
    max_stacks: 3
    modifiers: {ticks: 1}

  exposed:
    name: Exposed
    art: art/statuses/exposed.svg
    kind: debuff
    duration: 15
    max_stacks: 1
    modifiers: {damage_taken: 40%}

  weak:
    name: Weak
    art: art/statuses/weak.svg
    kind: debuff
    text: Deals 25% less damage. Power that comes from damage falls too.
    duration: 15
    max_stacks: 1
    modifiers: {damage_dealt: -25%}

  blind:
    name: Blind
    art: art/statuses/blind.svg
    kind: debuff
    duration: 12
    max_stacks: 1
    modifiers: {accuracy: -5}

  fear:
    name: Fear
    art: art/statuses/fear.svg
    kind: debuff
    duration: 40
    max_stacks: 2
    modifiers: {morale: -4}

  burn:
    name: Burn
    art: art/statuses/burn.svg
    kind: debuff
    duration: 10
    max_stacks: 99
    triggers:
      - when: interval
        every: 5
        effects: [{action: lose_hp, value: stacks}]

  bleed:
    name: Bleed
    art: art/statuses/bleed.svg
    kind: debuff
    duration: 15
    max_stacks: 20
    triggers:
      - when: damaged
        effects: [{action: lose_hp, value: stacks}]

  # ---- What enemies are ----

  # Nearly every enemy has this, so that none can be kept staggered for ever.
  wary:
    name: Wary
    art: art/statuses/wary.svg
    kind: trait
    text: >-
      Each time that it is staggered or dazed, its attacks gain {stacks} power. The fifth time, it
      becomes Unshakable.
    triggers:
      - when: staggered
        effects:
          - {action: apply, status: adapted, value: stacks}
          - {action: apply, status: times_staggered}
          - {condition: self.status.times_staggered >= 5, action: apply, status: unshakable}

  adapted:
    name: Adapted
    art: art/statuses/adapt.svg
    kind: buff
    text: >-
      Its attacks have {stacks} more power, which makes them harder to Clash. They do no more
      damage.
    modifiers: {power: 1}

  times_staggered:
    name: Times Staggered
    kind: hidden

  # Immunity to an action stops only others. Snared makes its bearer break its own poise, so it has
  # to be named too.
  unshakable:
    name: Unshakable
    art: art/statuses/unshakable.svg
    kind: buff
    text: It has seen all of your tricks, and cannot be Clashed, dazed, snared or staggered again.
    max_stacks: 1
    modifiers: {power: 999}
    immune: {actions: [daze, break_poise], statuses: [snared]}

  # Elites and bosses have this, so that waiting is a losing plan.
  enrage:
    name: Enrage
    art: art/statuses/enrage_clock.svg
    kind: trait
    text: Every 30 ticks it becomes more Enraged.
    triggers:
      - when: interval
        every: 30
        effects: [{action: apply, status: enraged, value: stacks}]

  enraged:
    name: Enraged
    art: art/statuses/enraged.svg
    kind: buff
    modifiers: {damage_dealt: 5%}

  implacable:
    name: Implacable
    art: art/statuses/implacable.svg
    kind: trait
    text: Cannot be dazed or made to change sides.
    max_stacks: 1
    immune: {actions: [daze, join_faction, leave_faction]}
