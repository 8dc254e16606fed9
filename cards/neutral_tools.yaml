# yaml-language-server: $schema=../schema/pack.schema.json
# Tools for the hand and the deck, and odd gear, offered to every build.
cards:
  # Works once a fight, and only as well as there is time for.
  bandage:
    name: Bandage
    art: art/cards/bandage.svg
    rarity: common
    ticks: {min: 4, max: 12}
    exhaust: true
    effects: [{action: heal, value: card.ticks / 2, target: ally}]
    upgrade: {retain: true, effects: [{action: heal, value: 2 + card.ticks / 2, target: ally}]}

  # Magic for builds that have none, which passes armor shields.
  torch:
    name: Torch
    art: art/cards/torch.svg
    rarity: common
    ticks: 4
    effects:
      - {action: damage, value: 8, type: fire, target: enemy}
      - {action: apply, status: burn, value: 2, target: enemy}
      - {action: apply, status: fear, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 10, type: fire, target: enemy}
        - {action: apply, status: burn, value: 2, target: all_enemies}
        - {action: apply, status: fear, target: all_enemies}

  # One tick for a wider hand, and so more ways to add up to a Clash.
  catch_breath:
    name: Catch Breath
    art: art/cards/catch_breath.svg
    rarity: common
    ticks: 1
    effects: [{action: draw, value: 1}]
    upgrade:
      effects: [{action: draw, value: 2}]

  # Fills a gap of any length, and the longer the gap the better the find.
  sift:
    name: Sift
    art: art/cards/sift.svg
    rarity: common
    ticks: {min: 1, max: 6}
    rules_text: >-
      Costs 1 to 6 ticks, as you choose. Look at that many cards of your draw pile, and take one.
    effects: [{action: move_card, from: draw, among: card.ticks, pick: asked, pile: hand}]
    upgrade:
      rules_text: >-
        Costs 1 to 6 ticks. Look at that many cards of your draw pile, take one, and gain that
        much block.
      effects:
        - {action: move_card, from: draw, among: card.ticks, pick: asked, pile: hand}
        - {action: block, value: card.ticks}

  # A quicker Skip that keeps what is good, and counts as discarding.
  change_of_plan:
    name: Change of Plan
    art: art/cards/change_of_plan.svg
    rarity: common
    ticks: 2
    effects:
      - {action: discard, value: 3, pick: asked, optional: true, as: dropped}
      - {action: draw, value: var.dropped}
    upgrade:
      effects:
        - {action: discard, value: 3, pick: asked, optional: true, as: dropped}
        - {action: draw, value: var.dropped}
        - {action: block, value: var.dropped * 2}

  # A second turn for the best card, since what is on top replaces this one.
  retrace:
    name: Retrace
    art: art/cards/retrace.svg
    rarity: common
    ticks: 2
    effects:
      - {action: block, value: 3}
      - {action: move_card, from: discard, pick: asked, pile: draw_top}
    upgrade: {ticks: 1, retain: true}

  # One quick Clash in each fight, at any enemy, and then out of the way.
  brickbat:
    name: Brickbat
    art: art/cards/brickbat.svg
    rarity: common
    ticks: 3
    reach: 10
    exhaust: true
    numbers: {damage: 12}
    effects: [{action: damage, value: var.damage, type: crushing, target: enemy}]
    upgrade: {retain: true, numbers: {damage: 17}}

  # Worth a place in the hand, until the blow comes that needs all of it.
  pot_lid:
    name: Pot Lid
    art: art/cards/pot_lid.svg
    rarity: common
    ticks: 3
    numbers: {held: 3, block: 6}
    triggers: [{when: interval, every: 8, effects: [{action: block, value: var.held}]}]
    effects: [{action: block, value: var.block}]
    upgrade: {retain: true, numbers: {held: 4}}

  # Trades the worst card in the hand for a new one.
  second_wind:
    name: Fresh Legs
    art: art/cards/second_wind.svg
    rarity: uncommon
    ticks: 3
    numbers: {block: 6}
    effects:
      - {action: exhaust, pick: chosen}
      - {action: block, value: var.block}
      - {action: draw}
    upgrade: {numbers: {block: 9}}

  # Best early, with a full hand, in a long fight.
  field_repairs:
    name: Field Repairs
    art: art/cards/field_repairs.svg
    rarity: uncommon
    ticks: 5
    exhaust: true
    effects: [{action: upgrade, pick: all}, {action: draw}]
    upgrade: {innate: true, effects: [{action: draw, value: 2}, {action: upgrade, pick: all}]}

  # The copy keeps all that the card has gained.
  tracing_paper:
    name: Tracing Paper
    art: art/cards/tracing_paper.svg
    rarity: uncommon
    ticks: 1
    exhaust: true
    effects: [{action: copy_card, pick: chosen}]
    upgrade:
      effects:
        - {action: copy_card, pick: chosen}
        - {action: reduce_cost, value: 3, pick: same}

  # Everything now, and the ticks afterwards.
  catnap:
    name: Catnap
    art: art/cards/catnap.svg
    rarity: uncommon
    ticks: 1
    numbers: {block: 10}
    effects: [{action: block, value: var.block}, {action: draw, value: 2}]
    recovery: 5
    upgrade: {recovery: 3, numbers: {block: 11}}

  # Makes a Skip a move worth choosing.
  tea_break:
    name: Tea Break
    art: art/cards/tea_break.svg
    rarity: uncommon
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: tea_break, value: 7}]
    upgrade: {innate: true, effects: [{action: apply, status: tea_break, value: 10}]}

  # One of three strangers, picked for the fight in hand.
  pedlars_pack:
    name: Pedlar's Pack
    art: art/cards/pedlars_pack.svg
    rarity: uncommon
    ticks: 2
    exhaust: true
    effects:
      - {action: create_card, from: pool, among: 3, pick: asked}
      - {action: reduce_cost, value: 1, pick: same}
    upgrade:
      effects:
        - {action: create_card, from: pool, among: 3, pick: asked}
        - {action: reduce_cost, value: 1, pick: same}
        - {action: upgrade, pick: same}

  # A use for the long card that there is no time to play.
  throw_the_book:
    name: Throw the Book
    art: art/cards/throw_the_book.svg
    rarity: uncommon
    ticks: 4
    reach: 8
    clashable: false
    effects:
      - {action: discard, pick: chosen}
      - {action: damage, value: same.ticks * 2, type: crushing, target: enemy}
      - {action: draw}
    upgrade:
      effects:
        - {action: discard, pick: chosen}
        - {action: damage, value: same.ticks * 2.5, type: crushing, target: enemy}
        - {action: draw}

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

  # For a thin deck, or one that races through itself.
  full_circle:
    name: Full Circle
    art: art/cards/full_circle.svg
    rarity: rare
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: full_circle, value: 21}]
    upgrade: {effects: [{action: apply, status: full_circle, value: 21}, {action: shuffle}]}

  # Do without the best card for a while, and have it twice for nothing.
  time_capsule:
    name: Time Capsule
    art: art/cards/time_capsule.svg
    rarity: rare
    ticks: 1
    exhaust: true
    numbers: {wait: 12}
    rules_text: >-
      Exhaust a chosen card. In {var.wait} ticks, add 2 copies of it to your hand, each instant
      until played.
    effects:
      - {action: exhaust, pick: chosen}
      - after: var.wait
        effects:
          - {action: copy_card, pick: same, copies: 2}
          - {action: set_cost, value: 0, pick: same, lasts: until_played}
    upgrade: {numbers: {wait: 6}}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  tea_break:
    name: Tea Break
    art: art/statuses/tea_break.svg
    kind: buff
    triggers:
      - when: skip
        effects: [{action: block, value: stacks}, {action: apply, status: momentum, value: 2}]

  full_circle:
    name: Full Circle
    art: art/statuses/full_circle.svg
    kind: buff
    triggers:
      - when: shuffle
        reach: ranged
        effects: [{action: lose_hp, value: stacks, target: all_enemies}]
