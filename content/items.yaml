# yaml-language-server: $schema=../schema/pack.schema.json
# An item is written like a card, is carried between fights, and is gone once used. None is found or
# sold until `rules.run` gives a reward an `item_chance`, or the shop `items`.
items:
  mending_draught:
    name: Mending Draught
    art: art/items/mending_draught.svg
    rarity: common
    text: It tastes of pennies.
    ticks: 2
    effects:
      - {action: heal, value: 14}

  blasting_cap:
    name: Blasting Cap
    art: art/items/blasting_cap.svg
    rarity: common
    text: The fuse is honest, more or less.
    reach: ranged
    effects:
      - after: 6
        effects: [{action: lose_hp, value: 12, target: all_enemies}]

  pinch_of_sand:
    name: Pinch of Sand
    art: art/items/pinch_of_sand.svg
    rarity: common
    text: Bad for eyes, and worse for gears.
    reach: ranged
    effects:
      - {action: delay, value: 5, target: enemy}

  quicksilver:
    name: Quicksilver
    art: art/items/quicksilver.svg
    rarity: uncommon
    text: It is always a moment ahead of the bottle.
    effects:
      - {action: reduce_cost, value: 2, pick: all}

  smoke_pellet:
    name: Smoke Pellet
    art: art/items/smoke_pellet.svg
    rarity: uncommon
    text: Every chimney sweep carries one.
    ticks: 3
    effects:
      - {action: flee}

  spare_second:
    name: Spare Second
    art: art/items/spare_second.svg
    rarity: rare
    text: Somebody saved it for later.
    triggers:
      - before: death
        cancel: true
        effects: [{action: heal, value: 15}]
