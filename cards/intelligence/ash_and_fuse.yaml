# yaml-language-server: $schema=../../schema/pack.schema.json
# The Pyromancer's other build burns cards. A Petard goes off when it is exhausted: by its own fuse,
# or sooner as another card's fuel.
cards:
  # Goes off by itself, or when anything else exhausts it.
  petard:
    name: Petard
    art: art/cards/petard.svg
    unplayable: true
    retain: true
    type: skill
    tags: [petard]
    numbers: {damage: 10}
    rules_text: >-
      Exhausts itself after 12 ticks in your hand. When exhausted, it deals {var.damage} fire damage
      to all enemies.
    triggers:
      - {when: interval, every: 12, effects: [{action: exhaust, pick: this}]}
      - when: exhausted
        reach: ranged
        effects:
          - action: damage
            value: var.damage + self.status.saltpetre
            type: fire
            target: all_enemies
    upgrade: {numbers: {damage: 14}}

  # Area damage on a long fuse, and fuel that costs no card.
  pack_powder:
    name: Pack Powder
    art: art/cards/pack_powder.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [ash_and_fuse]
    ticks: 3
    numbers: {block: 5}
    effects:
      - {action: block, value: var.block}
      - {action: create_card, card: petard}
    upgrade:
      ticks: 5
      effects:
        - {action: block, value: var.block}
        - {action: create_card, card: petard, value: 2}

  # Long cards burn best.
  burnt_offering:
    name: Burnt Offering
    art: art/cards/burnt_offering.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [ash_and_fuse]
    ticks: 6
    reach: ranged
    numbers: {damage: 11}
    effects:
      - {action: damage, value: var.damage, type: fire, target: enemy}
      - {action: exhaust, pick: chosen}
      - {action: apply, status: burn, value: same.ticks div 3, target: enemy}
      - {action: draw}
    rules_text: >-
      Deal {var.damage} fire damage. Exhaust a chosen card, and apply 1 Burn for every 3 ticks it
      cost. Draw 1 card.
    upgrade: {numbers: {damage: 15}}

  # Sets a Petard off on the tick when the blast is needed.
  cut_the_fuse:
    name: Cut the Fuse
    art: art/cards/cut_the_fuse.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [ash_and_fuse]
    ticks: 2
    reach: ranged
    effects:
      - {action: block, value: var.block}
      - {action: exhaust, pick: chosen}
      - condition: same.tag.petard > 0
        effects: [{action: delay, value: var.delay, target: all_enemies}]
        else: [{action: draw}]
    numbers: {block: 3, delay: 3}
    rules_text: >-
      Gain {var.block} block. Exhaust a chosen card. If it is a Petard, delay all enemies by
      {var.delay} ticks. Otherwise, draw 1 card.
    upgrade: {retain: true}

  # Thickest just after something has burnt.
  ash_veil:
    name: Ash Veil
    art: art/cards/ash_veil.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [ash_and_fuse]
    ticks: 3
    numbers: {block: 7}
    effects: [{action: block, value: var.block + count.card_exhausted.within.15 * 4}]
    upgrade: {numbers: {block: 10}}

  # Keeps a fire alive until it is worth more as fuel.
  dry_tinder:
    name: Dry Tinder
    art: art/cards/dry_tinder.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [ash_and_fuse]
    ticks: 1
    reach: ranged
    numbers: {burn: 8, blaze: 12}
    effects: [{action: apply, status: burn, value: var.burn, target: all_enemies}]
    triggers:
      - when: exhausted
        reach: ranged
        effects: [{action: apply, status: burn, value: var.blaze, target: all_enemies}]
    upgrade: {numbers: {burn: 10, blaze: 15}}

  # Eats the hand from the oldest card on: choose the cost that stops short of the one to keep.
  pyre:
    name: Pyre
    art: art/cards/pyre.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    tags: [ash_and_fuse]
    ticks: {min: 4, max: 13}
    reach: ranged
    numbers: {damage: 15}
    during:
      every: 3
      effects:
        - condition: hand > 0
          effects:
            - {action: exhaust, pick: oldest}
            - {action: damage, value: var.damage, type: fire, target: enemy}
            - {action: draw}
    effects: []
    rules_text: >-
      Costs 4 to 13 ticks. Every 3 ticks until it lands, exhaust your oldest card, deal {var.damage}
      fire damage and draw.
    upgrade: {numbers: {damage: 19}}

  # Each Clash lights a fuse.
  bandolier:
    name: Bandolier
    art: art/cards/bandolier.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    tags: [ash_and_fuse]
    ticks: 1
    type: power
    exhaust: true
    effects: [{action: apply, status: bandolier}]
    upgrade:
      effects:
        - {action: create_card, card: petard}
        - {action: apply, status: bandolier}

  # What burns makes the next cards quicker, so a Petard changes the sums as it goes off.
  updraft:
    name: Updraft
    art: art/cards/updraft.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    tags: [ash_and_fuse]
    ticks: 4
    type: power
    exhaust: true
    numbers: {block: 3}
    effects: [{action: apply, status: updraft, value: var.block}]
    upgrade: {numbers: {block: 4}}

  # Every card burnt makes every later blast larger.
  chain_reaction:
    name: Chain Reaction
    art: art/cards/chain_reaction.svg
    class: intelligence
    specialization: pyromancer
    rarity: rare
    tags: [ash_and_fuse]
    ticks: 3
    type: power
    exhaust: true
    effects:
      - {action: create_card, card: petard}
      - {action: apply, status: chain_reaction, value: 2}
    upgrade:
      effects:
        - {action: create_card, card: petard, value: 2}
        - {action: apply, status: chain_reaction, value: 2}

  # The longest card in the game, until enough has been burnt to call it down.
  meteor:
    name: Meteor
    art: art/cards/meteor.svg
    class: intelligence
    specialization: pyromancer
    rarity: rare
    tags: [ash_and_fuse]
    ticks: 20 - exhaust_pile * 2
    reach: ranged
    numbers: {damage: 32, burn: 3}
    rules_text: >-
      Costs 2 less for each exhausted card. Deal {var.damage} fire damage and apply {var.burn} Burn
      to all enemies.
    effects:
      - {action: damage, value: var.damage, type: fire, target: all_enemies}
      - {action: apply, status: burn, value: var.burn, target: all_enemies}
    upgrade: {numbers: {damage: 40}, retain: true}

  # Fuel that comes back, and is stronger for each death.
  phoenix:
    name: Phoenix
    art: art/cards/phoenix.svg
    class: intelligence
    specialization: pyromancer
    rarity: rare
    tags: [ash_and_fuse]
    ticks: 6
    reach: ranged
    exhaust: true
    counters: {flame: 14}
    numbers: {growth: 5}
    effects: [{action: damage, value: card.counter.flame, type: fire, target: enemy}]
    triggers:
      - when: interval
        every: 15
        in: exhaust
        effects:
          - {action: add_counter, counter: flame, value: var.growth}
          - {action: move_card, pick: this}
    rules_text: >-
      Deal {card.counter.flame} fire damage. 15 ticks after this is exhausted, it returns to your
      hand and deals {var.growth} more.
    upgrade: {numbers: {growth: 8}}

statuses:
  bandolier:
    name: Bandolier
    art: art/statuses/bandolier.svg
    kind: buff
    triggers: [{when: clash, effects: [{action: create_card, card: petard, value: stacks}]}]

  updraft:
    name: Updraft
    art: art/statuses/updraft.svg
    kind: buff
    triggers:
      - when: card_exhausted
        effects: [{action: block, value: stacks}]
      - when: card_exhausted
        nth: 5
        effects: [{action: apply, status: haste}]

  chain_reaction:
    name: Chain Reaction
    art: art/statuses/chain_reaction.svg
    kind: buff
    rules_text: Whenever a card is exhausted, your Petards deal {stacks} more damage this fight.
    triggers: [{when: card_exhausted, effects: [{action: apply, status: saltpetre, value: stacks}]}]

  saltpetre:
    name: Saltpetre
    art: art/statuses/saltpetre.svg
    kind: buff
    rules_text: Your Petards deal {stacks} more damage.

  # No card gives this any more, but saves and mods may name it.
  phoenix:
    name: Phoenix
    art: art/statuses/phoenix.svg
    kind: buff
    text: >-
      The next time that a hit leaves you at half health or less, heal {stacks} and give all enemies
      5 Burn.
    triggers:
      - when: damaged
        reach: ranged
        condition: self.hp * 2 <= self.max_hp
        effects:
          - {action: heal, value: stacks}
          - {action: apply, status: burn, value: 5, target: all_enemies}
          - {action: apply, status: phoenix, value: -stacks}
