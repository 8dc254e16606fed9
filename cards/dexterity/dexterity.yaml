# yaml-language-server: $schema=../../schema/pack.schema.json
# Dexterity lines things up: short cards, instants, crits, and attacks with more power than damage.
# It cannot heal or raise shields, and it hurries enemies where Intelligence delays them. These are
# its starters and commons.
cards:
  # Half of it slips past an armor shield.
  stab:
    name: Stab
    art: art/cards/stab.svg
    class: dexterity
    rarity: starter
    ticks: 4
    power: 7 + self.strength
    effects: [{action: damage, value: 5, penetration: 50%, target: enemy}]
    upgrade:
      power: 10 + self.strength
      effects: [{action: damage, value: 7, penetration: 50%, target: enemy}]

  # Hardly a scratch, but it Clashes with far heavier attacks.
  parry:
    name: Parry
    art: art/cards/parry.svg
    class: dexterity
    rarity: starter
    ticks: 3
    power: 13 + self.strength
    effects: [{action: damage, value: 2, target: enemy}]
    upgrade: {ticks: {min: 2, max: 4}, power: 17 + self.strength}

  # The first blade takes no time, so it can finish an enemy whose blow is about to land.
  twin_daggers:
    name: Twin Daggers
    art: art/cards/twin_daggers.svg
    class: dexterity
    rarity: common
    ticks: 4
    numbers: {cut: 8}
    on_start: [{action: damage, value: var.cut, target: enemy}]
    effects: [{action: damage, value: var.cut, target: enemy}]
    upgrade: {numbers: {cut: 10}}

  # Meets an attack that is nearly due, and is paid for afterwards.
  lunge:
    name: Lunge
    art: art/cards/lunge.svg
    class: dexterity
    rarity: common
    ticks: 3
    recovery: 3
    reach: 5
    numbers: {damage: 12}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: clashed > 0, action: draw}
    upgrade: {recovery: 2, numbers: {damage: 14}}

  # Draws an attack two ticks early, onto the card that is waiting for it.
  feint:
    name: Feint
    art: art/cards/feint.svg
    class: dexterity
    rarity: common
    ticks: 0
    reach: 5
    effects:
      - {action: hasten, value: 2, target: enemy}
      - {action: apply, status: exposed, target: enemy}
      - {action: block, value: 6}
    rules_text: Hasten the target by 2 ticks and apply Exposed. Gain 6 block.
    upgrade: {retain: true, reach: ranged}

  # Much block for a moment: all in the timing.
  dodge:
    name: Dodge
    art: art/cards/dodge.svg
    class: dexterity
    rarity: common
    ticks: 2
    numbers: {block: 14}
    effects: [{action: block, value: var.block, duration: 3}]
    upgrade: {ticks: {min: 2, max: 6}, numbers: {block: 17}}

  # A short card that meets every attack in the room.
  knife_fan:
    name: Knife Fan
    art: art/cards/knife_fan.svg
    class: dexterity
    rarity: common
    ticks: 6
    reach: 10
    effects: [{action: damage, value: 10, penetration: 50%, target: all_enemies}]
    upgrade:
      effects:
        - {action: damage, value: 13, penetration: 50%, target: all_enemies}
        - {condition: clashed > 0, action: create_card, card: throwing_knife}

  # Mends a line-up that is one tick short, and refills the hand during a stagger.
  flick:
    name: Flick
    art: art/cards/flick.svg
    class: dexterity
    rarity: common
    ticks: 1
    numbers: {damage: 4}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: target.staggered == 1, action: draw}
    upgrade: {reach: ranged, power: 8 + self.strength, numbers: {damage: 6}}

  # Stores damage in the hand, to be spent between ticks.
  sleight_of_hand:
    name: Sleight of Hand
    art: art/cards/sleight_of_hand.svg
    class: dexterity
    rarity: common
    ticks: 2
    numbers: {knives: 3}
    effects: [{action: create_card, card: throwing_knife, value: var.knives}]
    upgrade: {numbers: {knives: 4}}

  # Opens a short window in which every hit counts for more, an ally's too.
  lacerate:
    name: Lacerate
    art: art/cards/lacerate.svg
    class: dexterity
    rarity: common
    ticks: 5
    effects:
      - {action: damage, value: 11, target: enemy}
      - {action: apply, status: bleed, value: 5, target: enemy}
    upgrade:
      on_start: [{action: apply, status: bleed, value: 6, target: enemy}]
      effects: [{action: damage, value: 11, target: enemy}]

  # Drags an archer into reach of the knives, and spoils its shot.
  grappling_hook:
    name: Grappling Hook
    art: art/cards/grappling_hook.svg
    class: dexterity
    rarity: common
    ticks: 4
    reach: ranged
    effects:
      - {action: damage, value: 8, target: enemy}
      - {action: pull, value: 20, target: enemy}
      - {action: apply, status: weak, target: enemy}
    upgrade:
      on_start:
        - {action: pull, value: 20, target: enemy}
        - {action: apply, status: weak, target: enemy}
      effects: [{action: damage, value: 10, target: enemy}]

  # Block for a blow that is too near for a Guard, and a way to drop a card.
  tumble:
    name: Tumble
    art: art/cards/tumble.svg
    class: dexterity
    rarity: common
    ticks: 3
    numbers: {block: 5, cards: 1}
    on_start: [{action: block, value: var.block}]
    effects: [{action: draw, value: var.cards}, {action: discard, pick: asked}]
    upgrade: {numbers: {block: 6, cards: 2}}

  # Slips in behind a long card, and is as heavy as that was slow.
  off_hand:
    name: Off Hand
    art: art/cards/off_hand.svg
    class: dexterity
    rarity: common
    ticks: 3
    effects: [{action: damage, value: 7 + previous.ticks, target: enemy}]
    upgrade: {retain: true, ticks: 2}
