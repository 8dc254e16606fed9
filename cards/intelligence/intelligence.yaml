# yaml-language-server: $schema=../../schema/pack.schema.json
# Intelligence bends the timescale: it moves the enemy's attack onto its own card. Its magic works
# at range and passes armor shields. It has little health, and cannot crit or break poise. These are
# its starter and common cards.
cards:
  # Magic at any range, which armor shields do not stop.
  bolt:
    name: Bolt
    art: art/cards/bolt.svg
    class: intelligence
    rarity: starter
    ticks: 9
    reach: ranged
    numbers: {damage: 10}
    effects: [{action: damage, value: var.damage, type: storm, target: enemy}]
    upgrade: {numbers: {damage: 14}}

  # Half of a Bolt at short range, with an even chance to stop a move of any power.
  stunbolt:
    name: Stunbolt
    art: art/cards/stunbolt.svg
    class: intelligence
    rarity: starter
    ticks: 6
    reach: 4
    numbers: {damage: 5}
    effects:
      - {action: damage, value: var.damage, type: storm, target: enemy}
      - {action: daze, value: 4, chance: 50%, target: enemy}
    upgrade: {numbers: {damage: 7}, reach: ranged}

  # Moves an attack onto the tick of the next card.
  hesitate:
    name: Hesitate
    art: art/cards/hourglass.svg
    class: intelligence
    rarity: starter
    ticks: 2
    reach: ranged
    effects: [{action: delay, value: 3, target: enemy}]
    upgrade:
      ticks: {min: 1, max: 5}
      effects: [{action: delay, value: 5, target: enemy}]

  # Stretches the moves that the enemy begins next. Rime is the answer to molten bodies.
  ice_lance:
    name: Ice Lance
    art: art/cards/ice_lance.svg
    class: intelligence
    rarity: common
    ticks: 7
    reach: ranged
    numbers: {damage: 16}
    effects:
      - {action: damage, value: var.damage, type: rime, target: enemy}
      - {action: apply, status: slow, target: enemy}
    upgrade:
      numbers: {damage: 20}
      effects:
        - {action: damage, value: var.damage, type: rime, target: enemy}
        - {action: apply, status: slow, target: all_enemies}

  # Meets one attack, and reaches the rest of the room a moment later.
  chain_lightning:
    name: Chain Lightning
    art: art/cards/chain_lightning.svg
    class: intelligence
    rarity: common
    ticks: 8
    reach: ranged
    numbers: {damage: 13, leap: 7}
    effects:
      - {action: damage, value: var.damage, type: storm, target: enemy}
      - {after: 3, effects: [{action: damage, value: var.leap, type: storm, target: other_enemies}]}
    upgrade:
      effects:
        - {action: damage, value: var.damage, type: storm, target: enemy}
        - {after: 3, effects: [{action: damage, value: var.leap, type: storm, target: all_enemies}]}

  # Opens a short window for pulses, knives and later effects to land in.
  static_touch:
    name: Static Touch
    art: art/cards/static_touch.svg
    class: intelligence
    rarity: common
    ticks: 3
    numbers: {damage: 8, charge: 4}
    effects:
      - {action: damage, value: var.damage, type: storm, target: enemy}
      - {action: apply, status: charged, value: var.charge}
    upgrade: {numbers: {charge: 6}, reach: ranged}

  # One guard for this blow and one for the next, if they are the right way apart.
  arcane_ward:
    name: Arcane Ward
    art: art/cards/arcane_ward.svg
    class: intelligence
    rarity: common
    ticks: 4
    numbers: {block: 8}
    effects:
      - {action: block, value: var.block}
      - {after: 12, effects: [{action: block, value: 3 + self.arcane}]}
    upgrade:
      numbers: {block: 11}
      on_start: [{action: block, value: var.block}]
      effects: [{after: 12, effects: [{action: block, value: 3 + self.arcane}]}]

  # Brings a long card in on the tick of a short one.
  quicken:
    name: Quicken
    art: art/cards/quicken.svg
    class: intelligence
    rarity: common
    ticks: 1
    numbers: {cut: 4}
    effects: [{action: reduce_cost, value: var.cut, pick: chosen, lasts: until_played}]
    upgrade: {numbers: {cut: 6}, retain: true}

  # Does damage while it sets up the next card.
  time_slip:
    name: Time Slip
    art: art/cards/time_slip.svg
    class: intelligence
    rarity: common
    ticks: 5
    reach: ranged
    numbers: {damage: 10}
    effects:
      - {action: damage, value: var.damage, type: aether, target: enemy}
      - {action: delay, value: 2, target: enemy}
    upgrade:
      numbers: {damage: 12}
      effects:
        - {action: damage, value: var.damage, type: aether, target: enemy}
        - choose:
            - {label: Later, effects: [{action: delay, value: 3, target: enemy}]}
            - {label: Sooner, effects: [{action: hasten, value: 3, target: enemy}]}

  # Brings an attack's power down to where a spell can meet it, and feeds on any other debuff.
  wither:
    name: Wither
    art: art/cards/wither.svg
    class: intelligence
    rarity: common
    ticks: 5
    reach: ranged
    numbers: {damage: 6}
    effects:
      - action: damage
        value: var.damage + target.statuses.debuff * 3
        type: aether
        target: enemy
      - {action: apply, status: weak, target: enemy}
    upgrade:
      numbers: {damage: 7}
      effects:
        - {action: apply, status: weak, target: enemy}
        - action: damage
          value: var.damage + target.statuses.debuff * 3
          type: aether
          target: enemy

  # Turns a quiet stretch of any length into lasting strength.
  study:
    name: Study
    art: art/cards/spellbook.svg
    class: intelligence
    rarity: common
    ticks: {min: 2, max: 12}
    effects:
      - {action: apply, status: focus, value: card.ticks div 2 + 1}
      - {action: draw}
    upgrade:
      effects:
        - {action: apply, status: focus, value: card.ticks div 2 + 1}
        - {action: block, value: card.ticks}
        - {action: draw}

  # Pushes back the moves of all who stand close.
  frost_nova:
    name: Frost Nova
    art: art/cards/frost_nova.svg
    class: intelligence
    rarity: common
    ticks: 8
    reach: 5
    numbers: {damage: 12}
    effects:
      - {action: damage, value: var.damage, type: rime, target: all_enemies}
      - {action: delay, value: 2, target: all_enemies}
    upgrade:
      numbers: {damage: 14}
      on_start: [{action: delay, value: 3, target: all_enemies}]
      effects: [{action: damage, value: var.damage, type: rime, target: all_enemies}]

  # Throws one attacker out of reach, and blocks the other.
  repel:
    name: Repel
    art: art/cards/repel.svg
    class: intelligence
    rarity: common
    ticks: 5
    reach: 5
    numbers: {block: 10}
    effects:
      - {action: push, value: 4, target: enemy}
      - {action: block, value: var.block}
    upgrade: {numbers: {block: 13}}

  # Cheap now, and it moves every clock later: count that in before lining up a Clash.
  hailstorm:
    name: Hailstorm
    art: art/cards/hailstorm.svg
    class: intelligence
    rarity: common
    ticks: 3
    reach: ranged
    numbers: {damage: 14}
    effects:
      - after: 10
        effects:
          - {action: damage, value: var.damage, type: rime, target: all_enemies}
          - {action: delay, value: 2, target: all_enemies}
    upgrade: {numbers: {damage: 18}}

  # Takes one hit of any size, so the light ones must be out of the way first.
  paper_double:
    name: Paper Double
    art: art/cards/paper_double.svg
    class: intelligence
    rarity: common
    ticks: 4
    exhaust: true
    effects: [{action: summon, actor: paper_double}]
    rules_text: Summon a Paper Double, which stands in front of you and takes the next hit.
    upgrade: {ticks: 2, retain: true}

statuses:
  charged:
    name: Charged
    art: art/statuses/charged.svg
    kind: buff
    duration: 10
    triggers: [{before: damage_dealt, set: event.amount + stacks}]
