# yaml-language-server: $schema=../schema/pack.schema.json
# Cards for every build. Strike and Guard are the yardsticks: about one point of damage, or one and
# a half of block, for each tick.
cards:
  # The plain attack. Landed on the tick of a weaker one, it Clashes.
  strike:
    name: Strike
    art: art/cards/strike.svg
    rarity: starter
    ticks: 7
    effects: [{action: damage, value: 8, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 11, target: enemy}]

  # Block runs out, so it is raised shortly before the blow.
  guard:
    name: Guard
    art: art/cards/guard.svg
    rarity: starter
    ticks: 4
    effects: [{action: block, value: 6}]
    upgrade:
      effects: [{action: block, value: 9}]

  # Every heal works once a fight, so dragging a fight out gains nothing.
  bandage:
    name: Bandage
    art: art/cards/bandage.svg
    rarity: common
    ticks: 4
    exhaust: true
    effects: [{action: heal, value: 6, target: ally}]
    upgrade:
      effects: [{action: heal, value: 9, target: ally}]

  # Magic for builds that have none: it passes armor shields.
  torch:
    name: Torch
    art: art/cards/torch.svg
    rarity: common
    ticks: 5
    effects:
      - {action: damage, value: 4, type: fire, target: enemy}
      - {action: apply, status: burn, value: 2, target: enemy}
      - {action: apply, status: fear, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 6, type: fire, target: enemy}
        - {action: apply, status: burn, value: 2, target: enemy}
        - {action: apply, status: fear, target: enemy}

  # One tick for a wider hand, and so more ways to add up to a Clash.
  catch_breath:
    name: Catch Breath
    art: art/cards/catch_breath.svg
    rarity: common
    ticks: 1
    effects: [{action: draw, value: 1}]
    upgrade:
      effects: [{action: draw, value: 2}]

  # Shifts the cost of the next few cards by one.
  sprint:
    name: Sprint
    art: art/cards/sprint.svg
    rarity: common
    ticks: 2
    effects:
      - {action: block, value: 3}
      - {action: apply, status: haste}
    upgrade:
      effects:
        - {action: block, value: 5}
        - {action: apply, status: haste}

  # Reaches the back rank, and mends a line-up that is one tick out.
  sling_stone:
    name: Sling Stone
    art: art/cards/sling_stone.svg
    rarity: common
    ticks: 3
    reach: ranged
    effects:
      - {action: damage, value: 4, target: enemy}
      - {action: delay, value: 1, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 6, target: enemy}
        - {action: delay, value: 1, target: enemy}

  # Cheap now, paid out later, and shared with whoever stands beside the target.
  time_bomb:
    name: Time Bomb
    art: art/cards/bomb.svg
    rarity: uncommon
    ticks: 4
    reach: 6
    effects: [{action: apply, status: fuse, value: 13, target: enemy}]
    upgrade:
      effects: [{action: apply, status: fuse, value: 18, target: enemy}]

  # A burst of speed that costs neither time nor a card.
  quicksilver:
    name: Quicksilver
    art: art/cards/potion.svg
    rarity: uncommon
    ticks: 0
    exhaust: true
    effects:
      - {action: apply, status: haste, value: 2}
      - {action: draw}
    upgrade:
      effects:
        - {action: apply, status: haste, value: 3}
        - {action: draw}

  # Buys time against the whole room, and shakes its nerve.
  tolling_bell:
    name: Tolling Bell
    art: art/cards/tolling_bell.svg
    rarity: uncommon
    ticks: 4
    reach: ranged
    effects:
      - {action: delay, value: 5, target: all_enemies}
      - {action: apply, status: fear, target: all_enemies}
    upgrade:
      effects:
        - {action: delay, value: 7, target: all_enemies}
        - {action: apply, status: fear, target: all_enemies}

  # Trades the worst card in the hand for a new one.
  second_wind:
    name: Second Wind
    art: art/cards/second_wind.svg
    rarity: uncommon
    ticks: 3
    effects:
      - {action: exhaust, pick: chosen}
      - {action: block, value: 7}
      - {action: draw}
    upgrade:
      effects:
        - {action: exhaust, pick: chosen}
        - {action: block, value: 10}
        - {action: draw}

  # Best early, with a full hand, in a long fight.
  field_repairs:
    name: Field Repairs
    art: art/cards/field_repairs.svg
    rarity: uncommon
    ticks: 3
    exhaust: true
    effects:
      - {action: upgrade, pick: all}
      - {action: draw}
    upgrade: {ticks: 1}

  # One tick exactly, kept through a Skip until a line-up needs it.
  bide:
    name: Bide
    art: art/cards/bide.svg
    rarity: uncommon
    ticks: 1
    retain: true
    effects: [{action: block, value: 3}]
    upgrade:
      effects: [{action: block, value: 5}]

  # Grows with the clock, up to a cap.
  eleventh_hour:
    name: Eleventh Hour
    art: art/cards/eleventh_hour.svg
    rarity: rare
    ticks: 8
    effects: [{action: damage, value: 13 + tick * 0.15, max: 32, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 17 + tick * 0.15, max: 40, target: enemy}]

  # Remembers every Clash of the fight.
  reckoning:
    name: Reckoning
    art: art/cards/reckoning.svg
    rarity: rare
    ticks: 7
    effects: [{action: damage, value: 10 + clashes * 3, max: 36, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 13 + clashes * 4, max: 48, target: enemy}]

  # A Skip that takes no time, once.
  clean_slate:
    name: Clean Slate
    art: art/cards/clean_slate.svg
    rarity: rare
    ticks: 0
    exhaust: true
    retain: true
    effects:
      - {action: discard, pick: all}
      - {action: draw, value: 6}
    upgrade:
      effects:
        - {action: discard, pick: all}
        - {action: draw, value: 7}

  # ---- Made by other cards ----

  # Damage between ticks. An instant cannot Clash.
  throwing_knife:
    name: Throwing Knife
    art: art/cards/throwing_knife.svg
    ticks: 0
    reach: 8
    exhaust: true
    effects: [{action: damage, value: 4, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 6, target: enemy}]

  # Kept until an attack needs moving onto the right tick.
  stolen_second:
    name: Stolen Second
    art: art/cards/stolen_second.svg
    ticks: 0
    reach: ranged
    exhaust: true
    retain: true
    effects: [{action: delay, value: 2, target: enemy}]
    upgrade:
      effects: [{action: delay, value: 3, target: enemy}]

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  fuse:
    name: Fuse
    art: art/statuses/fuse.svg
    kind: debuff
    text: When this runs out, it and everything beside it lose {stacks} health.
    duration: 12
    triggers:
      - when: expire
        reach: 0.5
        effects:
          - {action: lose_hp, value: stacks, target: nearby}
          - {action: lose_hp, value: stacks}
