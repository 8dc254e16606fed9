# yaml-language-server: $schema=../schema/pack.schema.json
# Clutter. A card leaves the hand only when it is played or skipped, so each of these costs time.
# Wounds last for one fight; curses stay in the deck until they are removed.
cards:
  # Fills a place in the hand until the next Skip.
  wound:
    name: Wound
    art: art/cards/wound.svg
    type: wound
    unplayable: true

  # Can be scraped off, for three ticks and a little skin.
  slag:
    name: Slag
    art: art/cards/rust.svg
    ticks: 3
    type: wound
    exhaust: true
    effects: [{action: lose_hp, value: 1}]

  # Passes quickly, but the blows that follow lack the power to Clash.
  doubt:
    name: Doubt
    art: art/cards/doubt.svg
    ticks: 2
    type: curse
    effects: [{action: apply, status: weak}]

  # Always in the first hand.
  dread:
    name: Dread
    art: art/cards/dread.svg
    type: curse
    unplayable: true
    innate: true

  # A Skip does not shift it. Only eight ticks of work do.
  burden:
    name: Burden
    art: art/cards/burden.svg
    ticks: 8
    type: curse
    retain: true
    exhaust: true
    effects: [{action: block, value: 2}]

  # Gone at once, but paid for over the next few cards.
  lost_time:
    name: Lost Time
    art: art/cards/lost_time.svg
    ticks: 0
    type: curse
    exhaust: true
    effects: [{action: apply, status: slow, value: 2}]
