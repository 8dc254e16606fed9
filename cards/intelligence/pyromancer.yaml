# yaml-language-server: $schema=../../schema/pack.schema.json
# The Pyromancer keeps a fire fed: Burn lasts, and grows, as long as it is renewed every ten ticks.
cards:
  # Short enough to keep a fire alive between long spells.
  kindle:
    name: Kindle
    art: art/cards/kindle.svg
    class: intelligence
    specialization: pyromancer
    rarity: starter
    ticks: 4
    reach: ranged
    numbers: {damage: 4, burn: 2}
    power: var.damage + 2 + self.arcane
    effects:
      - {action: damage, value: var.damage, type: fire, target: enemy}
      - {action: apply, status: burn, value: var.burn, target: enemy}
    upgrade: {numbers: {damage: 5, burn: 3}, retain: true}

  # Just short enough to land before the fire goes out, and it spreads.
  fireball:
    name: Fireball
    art: art/cards/fireball.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [open_flame]
    ticks: 9
    reach: ranged
    numbers: {damage: 19, burn: 2}
    effects:
      - {action: damage, value: var.damage, type: fire, target: enemy}
      - {action: apply, status: burn, value: var.burn, target: all_enemies}
    upgrade: {numbers: {damage: 25}, on_start: [{action: apply, status: burn, target: all_enemies}]}

  # Invites the blow that it blocks, which keeps the fire alive while you defend.
  flame_wall:
    name: Flame Wall
    art: art/cards/flame_wall.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [open_flame]
    ticks: 4
    numbers: {block: 12, burn: 3}
    effects:
      - {action: block, value: var.block}
      - {action: apply, status: flame_wall, value: var.burn}
    upgrade: {numbers: {block: 15, burn: 4}}

  # Fills a gap of any length, and the fire cannot go out meanwhile.
  bellows:
    name: Bellows
    art: art/cards/bellows.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [open_flame]
    ticks: {min: 4, max: 13}
    reach: ranged
    numbers: {burn: 7}
    on_start: [{action: block, value: 8}]
    during: {every: 3, effects: [{action: apply, status: burn, value: var.burn, target: enemy}]}
    effects: []
    upgrade:
      during:
        every: 3
        effects:
          - {action: apply, status: burn, value: var.burn, target: enemy}
          - {action: block, value: 3}

  # Draws on a fire without putting it out.
  flare_up:
    name: Flare Up
    art: art/cards/flare_up.svg
    class: intelligence
    specialization: pyromancer
    rarity: common
    tags: [open_flame]
    ticks: 2
    reach: ranged
    effects:
      - {action: apply, status: burn, value: 4, target: enemy}
      - {action: lose_hp, value: target.status.burn, target: enemy}
    upgrade:
      effects:
        - {action: apply, status: burn, value: 4, target: all_enemies}
        - {action: lose_hp, value: target.status.burn, target: all_enemies}

  # Cashes the fire in for one blow of great power.
  combust:
    name: Combust
    art: art/cards/combust.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    tags: [open_flame]
    ticks: 5
    reach: ranged
    numbers: {damage: 2}
    effects:
      - {action: damage, value: var.damage + target.status.burn * 4, type: fire, target: enemy}
      - {action: apply, status: burn, value: -target.status.burn, target: enemy}
    upgrade:
      retain: true
      effects:
        - {action: damage, value: var.damage + target.status.burn * 4, type: fire, target: enemy}
        - {action: apply, status: burn, value: -target.status.burn, target: enemy}

  # Passes a fire on before its host dies.
  wildfire:
    name: Wildfire
    art: art/cards/wildfire.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    tags: [open_flame]
    ticks: 3
    reach: ranged
    numbers: {burn: 8}
    effects:
      - {action: apply, status: burn, value: var.burn, target: enemy}
      - {let: {fire: target.status.burn}}
      - {action: apply, status: burn, value: var.fire, target: other_enemies}
    rules_text: Apply {var.burn} Burn. Then all other enemies gain as much Burn as the target has.
    upgrade: {numbers: {burn: 10}}

  # The larger the fire the better the guard, but it does not feed it.
  hearthside:
    name: Hearthside
    art: art/cards/hearthside.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    tags: [open_flame]
    ticks: 3
    numbers: {block: 8}
    effects: [{action: block, value: var.block + self.enemies.status.burn}]
    upgrade:
      effects:
        - {action: apply, status: burn, target: all_enemies}
        - {action: block, value: var.block + self.enemies.status.burn}
      reach: ranged

  # Every one of Dexterity's short cards throws a spark.
  flint_and_steel:
    name: Flint and Steel
    art: art/cards/flint_and_steel.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    tags: [open_flame]
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: flint_and_steel}]
    upgrade: {ticks: 1, innate: true}

  # Strength's staggers hold the target still for it. Its own Clash will do too.
  branding_iron:
    name: Branding Iron
    art: art/cards/branding_iron.svg
    class: intelligence
    specialization: pyromancer
    rarity: uncommon
    tags: [open_flame]
    ticks: 7
    numbers: {damage: 15}
    effects:
      - {action: damage, value: var.damage, type: fire, target: enemy}
      - condition: target.staggered == 1
        action: apply
        status: burn
        value: target.status.burn
        target: enemy
    upgrade:
      numbers: {damage: 19}
      on_start: [{action: apply, status: burn, value: 2, target: enemy}]

  # The fire stops being the damage, and becomes what every small hit is multiplied by.
  white_heat:
    name: White Heat
    art: art/cards/white_heat.svg
    class: intelligence
    specialization: pyromancer
    rarity: rare
    tags: [open_flame]
    ticks: 3
    type: power
    exhaust: true
    reach: ranged
    numbers: {burn: 4}
    effects:
      - {action: apply, status: burn, value: var.burn, target: all_enemies}
      - {action: apply, status: white_heat}
    upgrade: {innate: true, numbers: {burn: 6}}

statuses:
  flame_wall:
    name: Flame Wall
    art: art/statuses/flame_wall.svg
    kind: buff
    max_stacks: 6
    duration: 15
    triggers:
      - {when: attacked, effects: [{action: apply, status: burn, value: stacks, target: enemy}]}

  flint_and_steel:
    name: Flint and Steel
    art: art/statuses/flint_and_steel.svg
    kind: buff
    hears_own_card: false
    triggers:
      - when: card_played
        condition: card.ticks <= 3
        effects: [{action: apply, status: burn, value: stacks, target: enemy}]

  white_heat:
    name: White Heat
    art: art/statuses/white_heat.svg
    kind: buff
    rules_text: Your hits deal 1 more damage for each Burn on their target.
    triggers: [{before: damage_dealt, set: event.amount + target.status.burn}]
    max_stacks: 1
