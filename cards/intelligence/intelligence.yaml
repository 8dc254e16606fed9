# yaml-language-server: $schema=../../schema/pack.schema.json
# Intelligence bends the timescale: it moves the enemy's attack onto its own card. Its magic works
# at range and passes armor shields. It has little health, and cannot crit or break poise.
cards:
  # Magic at any range, which armor shields do not stop.
  bolt:
    name: Bolt
    art: art/cards/bolt.svg
    class: intelligence
    rarity: starter
    ticks: 9
    reach: ranged
    effects: [{action: damage, value: 10, type: storm, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 14, type: storm, target: enemy}]

  # Half of a Bolt at short range, with an even chance to stop a move of any power.
  stunbolt:
    name: Stunbolt
    art: art/cards/stunbolt.svg
    class: intelligence
    rarity: starter
    ticks: 6
    reach: 4
    effects:
      - {action: damage, value: 5, type: storm, target: enemy}
      - {action: daze, value: 4, chance: 50%, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 7, type: storm, target: enemy}
        - {action: daze, value: 4, chance: 50%, target: enemy}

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
      effects: [{action: delay, value: 5, target: enemy}]

  # Stretches the moves that the enemy begins next. Rime is the answer to molten bodies.
  ice_lance:
    name: Ice Lance
    art: art/cards/ice_lance.svg
    class: intelligence
    rarity: common
    ticks: 7
    reach: ranged
    effects:
      - {action: damage, value: 9, type: rime, target: enemy}
      - {action: apply, status: slow, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 12, type: rime, target: enemy}
        - {action: apply, status: slow, target: enemy}

  # Full power against one enemy, and half against the rest.
  chain_lightning:
    name: Chain Lightning
    art: art/cards/chain_lightning.svg
    class: intelligence
    rarity: common
    ticks: 10
    reach: ranged
    effects:
      - {action: damage, value: 7, type: storm, target: enemy}
      - {action: damage, value: 7, type: storm, target: all_enemies}
    upgrade:
      effects:
        - {action: damage, value: 9, type: storm, target: enemy}
        - {action: damage, value: 9, type: storm, target: all_enemies}

  # A short spell that feeds the long one after it.
  static_touch:
    name: Static Touch
    art: art/cards/static_touch.svg
    class: intelligence
    rarity: common
    ticks: 3
    effects:
      - {action: damage, value: 4, type: storm, target: enemy}
      - {action: apply, status: charged, value: 2}
    upgrade:
      effects:
        - {action: damage, value: 6, type: storm, target: enemy}
        - {action: apply, status: charged, value: 2}

  # Block that keeps pace with the spells.
  arcane_ward:
    name: Arcane Ward
    art: art/cards/arcane_ward.svg
    class: intelligence
    rarity: common
    ticks: 5
    effects: [{action: block, value: 7 + self.arcane}]
    upgrade:
      effects: [{action: block, value: 10 + self.arcane}]

  # Every attack in the hand is a tick shorter for the rest of the fight.
  quicken:
    name: Quicken
    art: art/cards/quicken.svg
    class: intelligence
    rarity: common
    ticks: 3
    effects: [{action: reduce_cost, pick: all, only: {type: attack}}]
    upgrade: {ticks: 1}

  # Does damage while it sets up the next card.
  time_slip:
    name: Time Slip
    art: art/cards/time_slip.svg
    class: intelligence
    rarity: common
    ticks: 5
    reach: ranged
    effects:
      - {action: damage, value: 6, type: aether, target: enemy}
      - {action: delay, value: 2, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 8, type: aether, target: enemy}
        - {action: delay, value: 3, target: enemy}

  # Brings an attack's power down to where a spell can meet it.
  wither:
    name: Wither
    art: art/cards/wither.svg
    class: intelligence
    rarity: common
    ticks: 4
    reach: ranged
    effects:
      - {action: damage, value: 4, type: aether, target: enemy}
      - {action: apply, status: weak, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 7, type: aether, target: enemy}
        - {action: apply, status: weak, target: enemy}

  # Slow growth for quiet ticks.
  study:
    name: Study
    art: art/cards/spellbook.svg
    class: intelligence
    rarity: common
    ticks: 4
    effects:
      - {action: apply, status: focus, value: 1}
      - {action: draw}
    upgrade:
      effects:
        - {action: apply, status: focus, value: 2}
        - {action: draw}

  # Pushes back the moves of all who stand close.
  frost_nova:
    name: Frost Nova
    art: art/cards/frost_nova.svg
    class: intelligence
    rarity: common
    ticks: 8
    reach: 5
    effects:
      - {action: damage, value: 7, type: rime, target: all_enemies}
      - {action: delay, value: 2, target: all_enemies}
    upgrade:
      effects:
        - {action: damage, value: 10, type: rime, target: all_enemies}
        - {action: delay, value: 3, target: all_enemies}

  # Takes one enemy out of the fight for a while, once.
  deep_freeze:
    name: Deep Freeze
    art: art/cards/frozen_foe.svg
    class: intelligence
    rarity: uncommon
    ticks: 5
    reach: ranged
    exhaust: true
    effects:
      - {action: daze, value: 12, target: enemy}
      - {action: apply, status: slow, value: 2, target: enemy}
    upgrade:
      effects:
        - {action: daze, value: 18, target: enemy}
        - {action: apply, status: slow, value: 2, target: enemy}

  # Gathers the room for bombs, kegs and blades.
  vortex:
    name: Vortex
    art: art/cards/vortex.svg
    class: intelligence
    rarity: uncommon
    ticks: 8
    reach: ranged
    effects:
      - {action: damage, value: 9, type: aether, target: all_enemies}
      - {action: pull, value: 20, target: all_enemies}
    upgrade:
      effects:
        - {action: damage, value: 12, type: aether, target: all_enemies}
        - {action: pull, value: 20, target: all_enemies}

  # Makes Skip a move worth lining up.
  third_eye:
    name: Third Eye
    art: art/cards/third_eye.svg
    class: intelligence
    rarity: uncommon
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: third_eye, value: 6}]
    upgrade:
      effects: [{action: apply, status: third_eye, value: 9}]

  # A weakened enemy changes sides. It has to leave its friends first, while it is still a legal
  # target.
  charm:
    name: Charm
    art: art/cards/charm.svg
    class: intelligence
    rarity: uncommon
    ticks: 7
    reach: ranged
    exhaust: true
    requires: target.hp <= 30
    effects:
      - {action: leave_faction, faction: monsters, target: enemy}
      - {action: join_faction, faction: heroes, target: enemy}
    upgrade: {requires: target.hp <= 45}

  # An enemy without friends fights whoever is nearest, and that is seldom the player.
  sow_discord:
    name: Sow Discord
    art: art/cards/sow_discord.svg
    class: intelligence
    rarity: uncommon
    ticks: 6
    reach: ranged
    exhaust: true
    effects:
      - {action: leave_faction, faction: monsters, target: enemy}
      - {action: draw}
    upgrade: {ticks: 3}

  # Must follow the cold before it wears off.
  shatter:
    name: Shatter
    art: art/cards/shatter.svg
    class: intelligence
    rarity: uncommon
    ticks: 6
    reach: ranged
    effects: [{action: damage, value: 9 + target.status.slow * 5, type: rime, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 12 + target.status.slow * 6, type: rime, target: enemy}]

  # A long spell's power now, with the ticks owed afterwards.
  overload:
    name: Overload
    art: art/cards/overload.svg
    class: intelligence
    rarity: uncommon
    ticks: 5
    reach: ranged
    effects:
      - {action: damage, value: 15, type: storm, target: enemy}
      - {action: apply, status: slow}
    upgrade:
      effects:
        - {action: damage, value: 20, type: storm, target: enemy}
        - {action: apply, status: slow}

  # Throws one attacker out of reach, and blocks the other.
  repel:
    name: Repel
    art: art/cards/repel.svg
    class: intelligence
    rarity: uncommon
    ticks: 5
    reach: 5
    effects:
      - {action: push, value: 4, target: enemy}
      - {action: block, value: 6}
    upgrade:
      effects:
        - {action: push, value: 4, target: enemy}
        - {action: block, value: 10}

  # The opposite of a Clash: strongest when the enemy is furthest from acting.
  borrowed_time:
    name: Borrowed Time
    art: art/cards/borrowed_time.svg
    class: intelligence
    rarity: uncommon
    ticks: 8
    reach: ranged
    effects: [{action: damage, value: 7 + target.ticks_left, max: 22, type: aether, target: enemy}]
    upgrade:
      effects:
        - {action: damage, value: 11 + target.ticks_left, max: 28, type: aether, target: enemy}

  # A second clock that strikes by itself.
  thunderhead:
    name: Thunderhead
    art: art/cards/thunderhead.svg
    class: intelligence
    rarity: rare
    ticks: 6
    type: power
    exhaust: true
    effects: [{action: apply, status: thunderhead, value: 5}]
    upgrade:
      effects: [{action: apply, status: thunderhead, value: 7}]

  # Every attack is a tick shorter from now on.
  archmage:
    name: Archmage
    art: art/cards/archmage.svg
    class: intelligence
    rarity: rare
    ticks: 6
    type: power
    exhaust: true
    effects:
      - {action: apply, status: archmage}
      - {action: apply, status: focus, value: 2}
    upgrade: {ticks: 3}

  # Takes a share of what is left, so it belongs at the start of a long fight.
  unmake:
    name: Unmake
    art: art/cards/unmake.svg
    class: intelligence
    rarity: rare
    ticks: 8
    reach: ranged
    exhaust: true
    effects: [{action: lose_hp, value: target.hp * 0.2, min: 18, max: 70, target: enemy}]
    upgrade:
      effects: [{action: lose_hp, value: target.hp * 0.25, min: 24, max: 90, target: enemy}]

  # The next attack happens twice, so it should be the longest one.
  echo_spell:
    name: Echo Spell
    art: art/cards/echo_spell.svg
    class: intelligence
    rarity: rare
    ticks: 3
    effects: [{action: apply, status: echoing}]
    upgrade: {ticks: 1}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  charged:
    name: Charged
    art: art/statuses/charged.svg
    kind: buff
    duration: 14
    max_stacks: 8
    modifiers: {arcane: 1}

  third_eye:
    name: Third Eye
    art: art/statuses/focus.svg
    kind: buff
    triggers:
      - when: skip
        effects:
          - {action: block, value: stacks}
          - {action: apply, status: focus}

  thunderhead:
    name: Thunderhead
    art: art/statuses/charged.svg
    kind: buff
    triggers:
      - when: interval
        every: 9
        reach: ranged
        effects: [{action: damage, value: stacks, type: storm, target: random_enemy}]

  archmage:
    name: Archmage
    art: art/statuses/haste.svg
    kind: buff
    max_stacks: 2
    modifiers: {ticks: -1}
    only: {type: attack}

  echoing:
    name: Echoing
    art: art/statuses/echo.svg
    kind: buff
    text: After your next attack, its target loses as much health again as the attack took.
    max_stacks: 1
    triggers:
      - when: card_played
        condition: card.type.attack == 1
        effects:
          - {action: lose_hp, value: amount, target: enemy}
          - {action: apply, status: echoing, value: -1}
