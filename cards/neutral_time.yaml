# yaml-language-server: $schema=../schema/pack.schema.json
# Tools for the clock, offered to every build.
cards:
  # Shifts the cost of the next few cards by one.
  sprint:
    name: Sprint
    art: art/cards/sprint.svg
    rarity: common
    ticks: 4
    effects:
      - {action: block, value: 3}
      - {action: apply, status: haste}
    upgrade:
      effects:
        - {action: block, value: 3}
        - {action: apply, status: haste, duration: 20}

  # Reaches the back rank, and mends a line-up that is one tick out.
  sling_stone:
    name: Sling Stone
    art: art/cards/sling_stone.svg
    rarity: common
    ticks: 3
    reach: ranged
    effects:
      - {action: damage, value: 7, target: enemy}
      - {action: delay, value: 1, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 9, target: enemy}
        - {action: delay, value: 1, target: enemy}

  # Little power, but nearly always the right length.
  quarterstaff:
    name: Quarterstaff
    art: art/cards/quarterstaff.svg
    rarity: common
    ticks: {min: 5, max: 8}
    numbers: {damage: 12}
    reach: 4
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade: {ticks: {min: 4, max: 10}, numbers: {damage: 14}}

  # A second beat to play to, besides the enemy's.
  on_the_dot:
    name: On the Dot
    art: art/cards/on_the_dot.svg
    rarity: common
    ticks: 6
    numbers: {damage: 13, more: 14}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: tick mod 5 == 0, action: damage, value: var.more, target: enemy}
    upgrade: {retain: true, numbers: {more: 20}}

  # Cover that arrives in the middle of the next long card.
  sandbags:
    name: Sandbags
    art: art/cards/sandbags.svg
    rarity: common
    ticks: 2
    effects: [{after: 8, action: block, value: 12}]
    upgrade:
      effects: [{action: block, value: 3}, {after: 8, action: block, value: 12}]

  # Hits going and coming, and is then in the hand again.
  boomerang:
    name: Boomerang
    art: art/cards/boomerang.svg
    rarity: common
    ticks: 5
    reach: 8
    numbers: {damage: 9}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - after: 9
        effects:
          - {action: damage, value: var.damage, target: enemy}
          - {action: move_card, pick: this, pile: hand}
    upgrade: {numbers: {damage: 12}}

  # Tunes a card to this enemy's rhythm. Some decks want their cards longer.
  regulate:
    name: Regulate
    art: art/cards/regulate.svg
    rarity: common
    ticks: 1
    exhaust: true
    numbers: {ticks: 3}
    effects:
      - choose:
          - {label: Faster, effects: [{action: reduce_cost, value: var.ticks, pick: asked}]}
          - {label: Slower, effects: [{action: raise_cost, value: var.ticks, pick: asked}]}
    upgrade: {exhaust: false, ticks: 2}

  # Cheap now, paid out later, and shared with whoever stands beside the target.
  time_bomb:
    name: Time Bomb
    art: art/cards/bomb.svg
    rarity: uncommon
    ticks: 2
    reach: 6
    effects: [{action: apply, status: fuse, value: 23, target: enemy}]
    upgrade:
      effects: [{action: apply, status: fuse, value: 30, target: enemy}]

  # A burst of speed that costs neither time nor a card.
  quicksilver:
    name: Quicksilver
    art: art/cards/potion.svg
    rarity: rare
    ticks: 0
    exhaust: true
    effects:
      - {action: apply, status: haste}
      - {action: draw}
    upgrade:
      effects:
        - {action: apply, status: haste, value: 2}
        - {action: draw}

  # Buys time against the whole room, and shakes its nerve.
  tolling_bell:
    name: Tolling Bell
    art: art/cards/tolling_bell.svg
    rarity: uncommon
    ticks: 3
    reach: ranged
    effects:
      - {action: delay, value: 5, target: all_enemies}
      - {action: apply, status: fear, target: all_enemies}
    upgrade:
      effects:
        - {action: delay, value: 5, target: all_enemies}
        - {action: apply, status: fear, target: all_enemies}
        - {after: 10, action: delay, value: 3, target: all_enemies}

  # One tick exactly, kept through a Skip until a line-up needs it.
  bide:
    name: Bide
    art: art/cards/bide.svg
    rarity: uncommon
    ticks: 1
    retain: true
    effects: [{action: block, value: 5}]
    upgrade: {ticks: {min: 1, max: 3}, effects: [{action: block, value: 4 + card.ticks * 2}]}

  # Stops one move of any power, if it is thrown at the last moment.
  spanner_in_the_works:
    name: Jam the Works
    art: art/cards/spanner_in_the_works.svg
    rarity: uncommon
    ticks: 3
    reach: 8
    exhaust: true
    effects:
      - {condition: target.ticks_left <= 2, action: interrupt, target: enemy, else: [{action: draw}]}
    upgrade: {ticks: {min: 1, max: 5}, retain: true}

  # Puts an attack, near or far, exactly one Strike away.
  rendezvous:
    name: Rendezvous
    art: art/cards/rendezvous.svg
    rarity: uncommon
    ticks: 1
    reach: ranged
    exhaust: true
    effects: [{action: set_ticks, value: 7, target: enemy}]
    upgrade:
      effects:
        - choose:
            - {label: Soon, effects: [{action: set_ticks, value: 7, target: enemy}]}
            - {label: Later, effects: [{action: set_ticks, value: 12, target: enemy}]}

  # For a while, a hand that does not add up will do.
  near_enough:
    name: Near Enough
    art: art/cards/near_enough.svg
    rarity: uncommon
    ticks: 1
    effects: [{action: apply, status: near_enough}, {action: draw}]
    upgrade: {innate: true, effects: [{action: apply, status: near_enough, duration: 50}, {action: draw}]}

  # The longest card in the hand, without its ticks and without its Clash.
  alarm_clock:
    name: Alarm Clock
    art: art/cards/alarm_clock.svg
    rarity: uncommon
    ticks: 1
    reach: ranged
    exhaust: true
    numbers: {wait: 6}
    effects:
      - {action: discard, pick: chosen}
      - {after: var.wait, action: play_card, pick: same, target: enemy}
      - {action: block, value: 5}
    upgrade: {ticks: 0, numbers: {wait: 4}}

  # Grows with the clock, for decks that can make a fight last.
  eleventh_hour:
    name: Eleventh Hour
    art: art/cards/eleventh_hour.svg
    rarity: rare
    ticks: 8
    effects: [{action: damage, value: 12 + tick * 0.2, target: enemy}]
    upgrade: {reach: ranged, effects: [{action: damage, value: 12 + tick * 0.2, target: all_enemies}]}

  # Remembers every Clash of the fight.
  reckoning:
    name: Reckoning
    art: art/cards/reckoning.svg
    rarity: rare
    ticks: 7
    effects: [{action: damage, value: 13 + clashes * 4, target: enemy}]
    upgrade: {ticks: {min: 5, max: 9}}

  # A gift to a hand of long cards.
  standard_time:
    name: Standard Time
    art: art/cards/standard_time.svg
    rarity: rare
    ticks: 2
    exhaust: true
    effects: [{action: set_cost, value: 4, pick: all, only: {condition: card.ticks > 4}, lasts: until_played}]
    upgrade: {ticks: 4, effects: [{action: set_cost, value: 4, pick: all, only: {condition: card.ticks > 4}}]}

  # Asks for a deck of one length, or for costs that can be chosen.
  even_tempo:
    name: Even Tempo
    art: art/cards/even_tempo.svg
    rarity: rare
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: even_tempo}]
    upgrade: {innate: true}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  fuse:
    name: Fuse
    art: art/statuses/time_bomb.svg
    kind: debuff
    text: When this runs out, it and everything at its distance lose {stacks} health.
    duration: 12
    triggers:
      - when: expire
        reach: 0.5
        effects:
          - {action: lose_hp, value: stacks, target: nearby}
          - {action: lose_hp, value: stacks}

  near_enough:
    name: Near Enough
    art: art/statuses/near_enough.svg
    kind: buff
    duration: 30
    max_stacks: 1
    modifiers: {clash_window: 2}

  even_tempo:
    name: Even Tempo
    art: art/statuses/even_tempo.svg
    kind: buff
    hears_own_card: false
    rules_text: >-
      Whenever a card takes as many ticks as the one before it, gain {stacks} Might and {stacks}
      Focus.
    triggers:
      - when: card_played
        condition: [card.ticks == previous.ticks, card.ticks > 0]
        effects:
          - {action: apply, status: might, value: stacks}
          - {action: apply, status: focus, value: stacks}
