# yaml-language-server: $schema=../schema/pack.schema.json
# An item is written like a card, is carried between fights, and is gone once used. They are for
# emergencies, so most are instants that act on the clock. content/run.yaml says how often they are found.
items:
  # ---- Common ----

  mending_draught:
    name: Mending Draught
    art: art/items/mending_draught.svg
    rarity: common
    text: It tastes of pennies.
    ticks: 4
    effects: [{action: heal, value: 10}]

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
      - {action: apply, status: weak, target: enemy}

  feast_cracker:
    name: Feast Cracker
    art: art/items/feast_cracker.svg
    rarity: common
    text: It goes off exactly when you pull it.
    ticks: {min: 1, max: 12}
    reach: ranged
    power: 60
    effects: [{action: damage, value: 4, target: enemy}]

  umbrella:
    name: Umbrella
    art: art/items/umbrella.svg
    rarity: common
    text: Good for one downpour.
    effects: [{action: block, value: 25, duration: 5}]

  treacle:
    name: Treacle
    art: art/items/treacle.svg
    rarity: common
    text: It gets into everything.
    reach: ranged
    effects: [{action: apply, status: slow, value: 3, duration: 25, target: all_enemies}]

  smelling_salts:
    name: Smelling Salts
    art: art/items/smelling_salts.svg
    rarity: common
    text: Nobody needs a second sniff.
    numbers: {haste: 2}
    effects:
      - {action: cleanse, value: 99}
      - {action: apply, status: haste, value: var.haste}
    rules_text: Lose all debuffs. Gain {var.haste} Haste.

  lump_of_rosin:
    name: Lump of Rosin
    art: art/items/lump_of_rosin.svg
    rarity: common
    text: For a grip that cannot slip.
    effects: [{action: apply, status: rosined}]

  fish_hook:
    name: Fish Hook
    art: art/items/fish_hook.svg
    rarity: common
    text: It always comes up with the right one.
    effects:
      - {action: move_card, from: draw, pick: asked}
      - {action: reduce_cost, value: 3, pick: same, lasts: until_played}

  jar_of_fireflies:
    name: Jar of Fireflies
    art: art/items/jar_of_fireflies.svg
    rarity: common
    text: They have been shaken, and want a word with somebody.
    effects: [{action: summon, actor: wisp, value: 2, level: self.level}]

  bottled_thunder:
    name: Bottled Thunder
    art: art/items/bottled_thunder.svg
    rarity: common
    text: The longer the wait, the louder.
    reach: ranged
    effects: [{action: lose_hp, value: target.ticks_left * 2, max: 40, target: enemy}]

  pepper_snuff:
    name: Pepper Snuff
    art: art/items/pepper_snuff.svg
    rarity: common
    text: Something has to give.
    effects: [{action: apply, status: momentum, value: 15}]

  # ---- Uncommon ----

  quicksilver:
    name: Mercury Phial
    art: art/items/quicksilver.svg
    rarity: uncommon
    text: It is always a moment ahead of the bottle.
    effects: [{action: reduce_cost, value: 2, pick: all}]

  smoke_pellet:
    name: Smoke Pellet
    art: art/items/smoke_pellet.svg
    rarity: uncommon
    text: Every chimney sweep carries one.
    ticks: 3
    effects: [{action: flee}]

  loose_spanner:
    name: Loose Spanner
    art: art/items/loose_spanner.svg
    rarity: uncommon
    text: For the works.
    reach: ranged
    effects: [{action: interrupt, target: enemy}]

  splinter_of_winter:
    name: Splinter of Winter
    art: art/items/splinter_of_winter.svg
    rarity: uncommon
    text: It has been the same afternoon inside it for years.
    reach: ranged
    effects: [{action: freeze, value: 7, target: all_enemies}]

  black_coffee:
    name: Black Coffee
    art: art/items/black_coffee.svg
    rarity: uncommon
    text: It is done before you have decided to do it.
    effects: [{action: set_cost, value: 0, pick: chosen, lasts: until_played}]

  ivory_baton:
    name: Ivory Baton
    art: art/items/ivory_baton.svg
    rarity: uncommon
    text: All together, please, on my count.
    reach: ranged
    numbers: {wait: 10}
    effects: [{action: set_ticks, value: var.wait, target: all_enemies}]
    rules_text: Every enemy's move lands {var.wait} ticks from now.

  glass_hammer:
    name: Glass Hammer
    art: art/items/glass_hammer.svg
    rarity: uncommon
    text: One of the two will break. Both, usually.
    ticks: 2
    effects: [{action: break_poise, value: 2, target: enemy}]

  knotted_string:
    name: Knotted String
    art: art/items/knotted_string.svg
    rarity: uncommon
    text: So that you remember how you were.
    effects:
      - let: {then: self.hp}
      - {after: 15, effects: [{action: heal, value: var.then - self.hp}]}
    rules_text: In 15 ticks, regain all the health that you have lost by then.

  emery_dust:
    name: Emery Dust
    art: art/items/emery_dust.svg
    rarity: uncommon
    text: It never quite comes out again.
    reach: ranged
    effects: [{action: apply, status: sanded, value: 2, target: enemy}]

  straw_effigy:
    name: Straw Effigy
    art: art/items/straw_effigy.svg
    rarity: uncommon
    text: It has your eyes, drawn on.
    triggers:
      - before: hp_lost
        condition: event.amount >= 15
        cancel: true

  # ---- Rare ----

  spare_second:
    name: Spare Second
    art: art/items/spare_second.svg
    rarity: rare
    text: Somebody saved it for later.
    triggers:
      - before: death
        cancel: true
        effects: [{action: heal, value: 15}]

  hand_mirror:
    name: Hand Mirror
    art: art/items/hand_mirror.svg
    rarity: rare
    text: Seven years' bad luck, for somebody.
    reach: ranged
    effects: [{action: redirect, onto: itself, target: all_enemies}]
    rules_text: Every enemy attack that is under way at a single target is turned on its own maker.

  thirteenth_hour:
    name: Thirteenth Hour
    art: art/items/thirteenth_hour.svg
    rarity: rare
    text: It is not on the dial, and it must be given back.
    effects:
      - {action: set_cost, value: 0, pick: all, lasts: until_played}
      - {action: apply, status: slow, value: 2}

  carbon_leaf:
    name: Carbon Leaf
    art: art/items/carbon_leaf.svg
    rarity: rare
    text: Twice more, and nobody can tell which was first.
    numbers: {cut: 3}
    effects:
      - {action: copy_card, pick: chosen, copies: 2}
      - {action: reduce_cost, value: var.cut, pick: same}
    rules_text: Add 2 copies of a chosen card to your hand. They cost {var.cut} ticks less.

statuses:
  rosined:
    name: Rosined
    art: art/statuses/rosined.svg
    kind: buff
    duration: 20
    max_stacks: 1
    modifiers: {clash_window: 3, power: 6}

  sanded:
    name: Sanded
    art: art/statuses/sanded.svg
    kind: debuff
    modifiers: {ticks: 1}
