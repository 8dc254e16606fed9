# yaml-language-server: $schema=../../schema/pack.schema.json
# The uncommon and rare cards of Intelligence, which every build with that class is offered.
cards:
  # Stops one clock, a boss's too, and past the limit on delays.
  deep_freeze:
    name: Deep Freeze
    art: art/cards/frozen_foe.svg
    class: intelligence
    rarity: uncommon
    ticks: 5
    reach: ranged
    exhaust: true
    effects: [{action: freeze, value: 9, target: enemy}]
    upgrade:
      effects:
        - {action: freeze, value: 9, target: enemy}
        - {action: apply, status: exposed, target: enemy}

  # Gathers the room for blades and kegs, and grinds it for as long as it is held.
  vortex:
    name: Vortex
    art: art/cards/vortex.svg
    class: intelligence
    rarity: uncommon
    ticks: 10
    reach: ranged
    numbers: {pulse: 6}
    on_start: [{action: pull, value: 20, target: all_enemies}]
    during:
      every: 3
      effects: [{action: damage, value: var.pulse, type: aether, target: all_enemies}]
    effects: [{action: damage, value: var.pulse, type: aether, target: all_enemies}]
    rules_text: >-
      Wind-up: pull all enemies close. Every 3 ticks, and on landing, deal {var.pulse} aether damage
      to them.
    upgrade: {numbers: {pulse: 8}}

  # Makes Skip a move worth lining up.
  third_eye:
    name: Third Eye
    art: art/cards/third_eye.svg
    class: intelligence
    rarity: uncommon
    ticks: 1
    type: power
    exhaust: true
    numbers: {block: 6}
    effects: [{action: apply, status: third_eye, value: var.block}]
    upgrade: {numbers: {block: 8}, innate: true}

  # It has to leave its friends first, while it is still a legal target.
  charm:
    name: Charm
    art: art/cards/charm.svg
    class: intelligence
    rarity: uncommon
    ticks: 5
    reach: ranged
    exhaust: true
    numbers: {health: 36}
    requires: target.hp <= var.health
    effects:
      - {action: leave_faction, faction: monsters, target: enemy}
      - {action: join_faction, faction: heroes, target: enemy}
    rules_text: An enemy with at most {var.health} health joins your side, unless it is a boss.
    upgrade: {numbers: {health: 48}, retain: true}

  # The answer to the blow that is too heavy to Clash.
  sow_discord:
    name: Sow Discord
    art: art/cards/sow_discord.svg
    class: intelligence
    rarity: uncommon
    ticks: 5
    reach: ranged
    exhaust: true
    effects:
      - condition: target.allies > 0
        action: redirect
        onto: its_ally
        target: enemy
        else: [{action: redirect, onto: itself, target: enemy}]
    rules_text: Turn the target's attack on its nearest ally, or on itself if it has none.
    upgrade: {ticks: 2, retain: true}

  # Follows the cold, or a stagger.
  shatter:
    name: Shatter
    art: art/cards/shatter.svg
    class: intelligence
    rarity: uncommon
    ticks: 6
    reach: ranged
    numbers: {damage: 9, brittle: 19}
    effects:
      - condition: {any: [target.status.slow > 0, target.frozen > 0, target.staggered == 1]}
        action: damage
        value: var.brittle
        type: rime
        target: enemy
        else: [{action: damage, value: var.damage, type: rime, target: enemy}]
    rules_text: >-
      Deal {var.damage} rime damage, or {var.brittle} if the target is Slow, frozen or staggered.
    upgrade: {numbers: {damage: 11, brittle: 25}}

  # A long spell's power now. The rest of the hand pays, which suits cards that like to be long.
  overload:
    name: Overload
    art: art/cards/overload.svg
    class: intelligence
    rarity: uncommon
    ticks: 4
    reach: ranged
    numbers: {damage: 13}
    effects:
      - {action: damage, value: var.damage, type: storm, target: enemy}
      - {action: raise_cost, pick: all, lasts: until_played}
    upgrade: {numbers: {damage: 17}}

  # The opposite of a Clash: strongest when the enemy is furthest from acting.
  borrowed_time:
    name: Borrowed Time
    art: art/cards/borrowed_time.svg
    class: intelligence
    rarity: uncommon
    ticks: 7
    reach: ranged
    numbers: {damage: 14}
    effects: [{action: damage, value: var.damage + target.ticks_left, type: aether, target: enemy}]
    upgrade:
      effects:
        - {action: delay, value: 3, target: enemy}
        - {action: damage, value: var.damage + target.ticks_left, type: aether, target: enemy}

  # Puts every enemy on one tick, for one sweep or one guard to answer.
  conjunction:
    name: Conjunction
    art: art/cards/conjunction.svg
    class: intelligence
    rarity: uncommon
    ticks: 5
    reach: ranged
    exhaust: true
    effects:
      - {action: set_ticks, value: var.wait, target: all_enemies}
      - {action: draw}
    numbers: {wait: 8}
    rules_text: Every enemy's move lands exactly {var.wait} ticks from now. Draw 1 card.
    upgrade: {ticks: 1, retain: true}

  # Scrapes off a wound or a Strike, and writes something better over it.
  palimpsest:
    name: Palimpsest
    art: art/cards/palimpsest.svg
    class: intelligence
    rarity: uncommon
    ticks: 2
    effects:
      - {action: exhaust, pick: chosen}
      - {action: create_card, from: pool, among: 3, pick: asked}
    upgrade:
      effects:
        - {action: exhaust, pick: chosen}
        - {action: create_card, from: pool, among: 3, pick: asked}
        - {action: upgrade, pick: same}

  # A second clock that strikes by itself, and pays a deck that can wait.
  thunderhead:
    name: Thunderhead
    art: art/cards/thunderhead.svg
    class: intelligence
    rarity: rare
    ticks: 6
    type: power
    exhaust: true
    numbers: {damage: 4}
    effects: [{action: apply, status: thunderhead, value: var.damage}]
    upgrade: {numbers: {damage: 6}, innate: true}

  # Each long card buys a run of short ones.
  archmage:
    name: Archmage
    art: art/cards/archmage.svg
    class: intelligence
    rarity: rare
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: archmage, value: 3}]
    upgrade: {ticks: 1}

  # Takes a share of what is left, so it belongs at the start of a long fight.
  unmake:
    name: Unmake
    art: art/cards/unmake.svg
    class: intelligence
    rarity: rare
    ticks: 9
    reach: ranged
    exhaust: true
    effects: [{action: lose_hp, value: target.hp * 30%, min: 45, max: 150, target: enemy}]
    upgrade: {innate: true, ticks: 7}

  # The next attack happens twice, so it should be the longest one.
  echo_spell:
    name: Echo Spell
    art: art/cards/echo_spell.svg
    class: intelligence
    rarity: rare
    ticks: 1
    effects: [{action: apply, status: echoing}]
    upgrade: {ticks: 0, retain: true}

statuses:
  third_eye:
    name: Third Eye
    art: art/statuses/third_eye.svg
    kind: buff
    triggers:
      - {when: skip, effects: [{action: block, value: stacks}, {action: apply, status: focus}]}

  thunderhead:
    name: Thunderhead
    art: art/statuses/thunderhead.svg
    kind: buff
    rules_text: >-
      Every 9 ticks, deal {stacks} storm damage to a random enemy. Each bolt deals 2 more than the
      last.
    triggers:
      - when: interval
        every: 9
        reach: ranged
        effects:
          - {action: damage, value: stacks, type: storm, target: random_enemy}
          - {action: apply, status: thunderhead, value: 2}

  archmage:
    name: Archmage
    art: art/statuses/archmage.svg
    kind: buff
    triggers:
      - when: card_played
        condition: card.ticks >= 7
        effects: [{action: reduce_cost, value: stacks, pick: all, lasts: until_played}]

  echoing:
    name: Echoing
    art: art/statuses/echoing.svg
    kind: buff
    rules_text: Your next attack is played twice.
    max_stacks: 1
    triggers:
      - when: card_played
        only: {type: attack}
        spend: 1
        effects: [{action: play_card, pick: event, target: enemy}]
