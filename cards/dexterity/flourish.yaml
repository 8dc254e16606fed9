# yaml-language-server: $schema=../../schema/pack.schema.json
# The Duelist's Flourish: runs of short cards, paid for their order and their number.
cards:
  # A stamp of the foot between two cuts.
  appel:
    name: Appel
    art: art/cards/appel.svg
    class: dexterity
    specialization: duelist
    rarity: common
    tags: [flourish]
    ticks: 2
    numbers: {block: 6}
    effects:
      - {action: block, value: var.block}
      - {condition: previous.type.attack == 1, action: apply, status: verve, value: 3}
    upgrade: {numbers: {block: 9}}

  # Twice as good straight after a skill.
  backhand:
    name: Backhand
    art: art/cards/backhand.svg
    class: dexterity
    specialization: duelist
    rarity: common
    tags: [flourish]
    ticks: 3
    numbers: {damage: 7}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: previous.type.skill == 1, action: damage, value: var.damage, target: enemy}
    upgrade: {numbers: {damage: 9}}

  # The end of a run of short cards, for the whole room.
  moulinet:
    name: Moulinet
    art: art/cards/moulinet.svg
    class: dexterity
    specialization: duelist
    rarity: common
    tags: [flourish]
    ticks: 4
    reach: 5
    effects: [{action: damage, value: 4, hits: count.card_played.within.15, target: all_enemies}]
    upgrade: {retain: true, ticks: 3}

  # A run of cards ends behind a wall, and the bow itself takes a moment.
  take_a_bow:
    name: Take a Bow
    art: art/cards/take_a_bow.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    tags: [flourish]
    ticks: 1
    recovery: 2
    effects: [{action: block, value: 4 * count.card_played.within.15}]
    upgrade: {recovery: 0}

  # A heavy blow that a quick run of cards makes short.
  envoi:
    name: Envoi
    art: art/cards/envoi.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    tags: [flourish]
    ticks: 14 - 2 * count.card_played.within.12
    numbers: {damage: 14}
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade: {retain: true, numbers: {damage: 18}}

  # For Intelligence: every tick cut from its cost is another hit.
  fleche:
    name: Flèche
    art: art/cards/fleche.svg
    class: dexterity
    specialization: duelist
    rarity: uncommon
    tags: [flourish]
    ticks: 6
    numbers: {damage: 7}
    rules_text: Deal {var.damage} damage, and again for each tick that this costs below 6.
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {action: damage, value: var.damage, hits: 6 - card.ticks, target: enemy}
    upgrade: {numbers: {damage: 9}}

  # Asks for the hand to be played from longest to shortest.
  cadenza:
    name: Cadenza
    art: art/cards/cadenza.svg
    class: dexterity
    specialization: duelist
    rarity: rare
    tags: [flourish]
    ticks: 5
    type: power
    exhaust: true
    rules_text: >-
      After each card that costs less than the one before, gain 1 Verve, and an enemy loses health
      equal to your Verve.
    effects: [{action: apply, status: cadenza}]
    upgrade: {innate: true, ticks: 3}

  # The last few short attacks, all over again and all at once.
  reprise:
    name: Reprise
    art: art/cards/reprise.svg
    class: dexterity
    specialization: duelist
    rarity: rare
    tags: [flourish]
    ticks: 3
    numbers: {cards: 3}
    effects:
      - action: play_card
        value: var.cards
        from: discard
        pick: top
        only: {type: attack, condition: card.ticks <= 5}
        target: enemy
    upgrade: {retain: true, numbers: {cards: 4}}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  cadenza:
    name: Cadenza
    art: art/statuses/cadenza.svg
    kind: buff
    triggers:
      - when: card_played
        condition: card.ticks < previous.ticks
        effects:
          - {action: apply, status: verve, value: stacks}
          - {action: lose_hp, value: self.status.verve, target: enemy}
