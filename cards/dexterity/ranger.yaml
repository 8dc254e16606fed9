# yaml-language-server: $schema=../../schema/pack.schema.json
# The Ranger's Volley: make Arrows, keep them or spend them, and keep the enemy far away. The other
# build is in traps.yaml.
cards:
  # The farther the target, the harder it hits.
  longbow:
    name: Longbow
    art: art/cards/longbow.svg
    class: dexterity
    specialization: ranger
    rarity: starter
    ticks: 8
    reach: ranged
    tags: [arrow]
    effects: [{action: damage, value: 9 + target.distance, target: enemy}]
    upgrade:
      ticks: {min: 7, max: 9}
      effects: [{action: damage, value: 12 + target.distance, target: enemy}]

  # Made by other cards. Unlike a knife it takes time, so it can Clash and is replaced.
  quiver_arrow:
    name: Arrow
    art: art/cards/quiver_arrow.svg
    ticks: 2
    reach: ranged
    tags: [arrow]
    retain: true
    exhaust: true
    numbers: {damage: 5}
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade: {numbers: {damage: 7}}

  # Turns a quiet moment of any length into Arrows.
  fletch:
    name: Fletch
    art: art/cards/fletch.svg
    class: dexterity
    specialization: ranger
    rarity: common
    tags: [volley]
    ticks: {min: 2, max: 8}
    on_start: [{action: block, value: 7}]
    effects: [{action: create_card, card: quiver_arrow, value: card.ticks div 2}]
    upgrade:
      effects: [{action: create_card, card: quiver_arrow+, value: card.ticks div 2}]

  # Held until the right tick, and poor value if that comes soon.
  full_draw:
    name: Full Draw
    art: art/cards/full_draw.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: {min: 6, max: 12}
    reach: ranged
    tags: [arrow, volley]
    effects:
      - {action: damage, value: card.ticks * 2 + 2, target: enemy}
      - {condition: card.ticks >= 10, action: create_card, card: quiver_arrow}
    upgrade:
      ticks: {min: 4, max: 14}
      effects:
        - {action: damage, value: card.ticks * 2 + 5, target: enemy}
        - {condition: card.ticks >= 10, action: create_card, card: quiver_arrow}

  # Nothing stops it: not a shield, an armored body, or the enemy in front.
  piercing_arrow:
    name: Piercing Arrow
    art: art/cards/piercing_arrow.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 6
    reach: ranged
    tags: [arrow, volley]
    numbers: {damage: 7, behind: 5}
    effects:
      - action: damage
        value: var.damage + count.card_played.tag.arrow * 2
        type: piercing
        penetration: 100%
        target: enemy
      - {action: lose_hp, value: var.behind, target: other_enemies}
    upgrade: {numbers: {damage: 10, behind: 7}}

  # Sends one of a crowd to the back, where a Longbow wants it.
  parting_shot:
    name: Parting Shot
    art: art/cards/parting_shot.svg
    class: dexterity
    specialization: ranger
    rarity: common
    ticks: 5
    reach: ranged
    tags: [arrow, volley]
    numbers: {metres: 3}
    effects:
      - {action: push, value: var.metres, target: enemy}
      - {action: damage, value: 3 + target.distance, target: enemy}
    upgrade: {numbers: {metres: 6}}

  # Marks one enemy for the arrows that follow.
  hunting_hawk:
    name: Hunting Hawk
    art: art/cards/hawk.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    tags: [volley]
    ticks: 2
    reach: ranged
    effects:
      - {action: apply, status: marked, target: enemy}
      - {action: create_card, card: quiver_arrow}
    upgrade:
      effects:
        - {action: apply, status: marked, target: all_enemies}
        - {action: create_card, card: quiver_arrow}

  # The farther it flies, the later and the harder it comes down.
  lofted_shot:
    name: Lofted Shot
    art: art/cards/lofted_shot.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 3
    reach: ranged
    tags: [arrow, volley]
    numbers: {damage: 11}
    effects:
      - after: target.distance
        action: damage
        value: var.damage + target.distance * 2
        target: enemy
    upgrade: {numbers: {damage: 16}}

  # Each arrow corrects the next, as long as there is never a long pause.
  walk_the_shots:
    name: Walk the Shots
    art: art/cards/walk_the_shots.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    tags: [volley]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: walk_the_shots}]
    upgrade: {innate: true, ticks: 1}

  # Worth more the longer it is left, but the hand holds only ten.
  gather_arrows:
    name: Gather Arrows
    art: art/cards/gather_arrows.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    tags: [volley]
    ticks: 1
    exhaust: true
    effects:
      - {action: create_card, card: quiver_arrow, value: 3}
      - {action: move_card, from: exhaust, pick: all, only: {card: quiver_arrow}, pile: hand}
    upgrade: {retain: true, ticks: 0}

  # For Strength: it takes a strong arm, and its Clash shakes even a boss.
  war_bow:
    name: War Bow
    art: art/cards/war_bow.svg
    class: dexterity
    specialization: ranger
    rarity: uncommon
    ticks: 10
    reach: ranged
    tags: [arrow, volley]
    effects:
      - {action: damage, value: 15 + self.strength * 2, target: enemy}
      - {condition: clashed > 0, action: break_poise, target: enemy}
    upgrade: {ticks: {min: 8, max: 11}}

  # How long can the aim be held without being hurt?
  bullseye:
    name: Bullseye
    art: art/cards/bullseye.svg
    class: dexterity
    specialization: ranger
    rarity: rare
    ticks: {min: 6, max: 20}
    reach: ranged
    tags: [arrow, volley]
    rules_text: >-
      Deal 1.5 piercing damage for each tick spent. If you lost no health while aiming, do it again.
    on_start: [{let: {hurt: count.hp_lost}}]
    effects:
      - {action: damage, value: card.ticks * 1.5, type: piercing, target: enemy}
      - condition: count.hp_lost == var.hurt
        action: damage
        value: card.ticks * 1.5
        type: piercing
        target: enemy
    upgrade:
      rules_text: >-
        First gain 10 block. Deal 1.5 piercing damage for each tick spent. If you lost no health
        while aiming, do it again.
      on_start: [{action: block, value: 10}, {let: {hurt: count.hp_lost}}]

  # Every arrow that has been saved up, on one tick.
  empty_the_quiver:
    name: Empty the Quiver
    art: art/cards/empty_the_quiver.svg
    class: dexterity
    specialization: ranger
    rarity: rare
    tags: [volley]
    ticks: 4
    reach: ranged
    effects: [{action: play_card, pick: all, only: {tag: arrow}, target: enemy}]
    upgrade: {retain: true, on_start: [{action: create_card, card: quiver_arrow}]}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  marked:
    name: Marked
    art: art/statuses/mark.svg
    kind: debuff
    duration: 30
    max_stacks: 1
    modifiers: {damage_taken: 75%}
    only: {tag: arrow}

  walk_the_shots:
    name: Walk the Shots
    art: art/statuses/walk_the_shots.svg
    kind: buff
    triggers:
      - when: card_played
        only: {tag: arrow}
        effects: [{action: apply, status: zeroed, value: stacks}]

  zeroed:
    name: Zeroed
    art: art/statuses/zeroed.svg
    kind: buff
    duration: 12
    modifiers: {damage_dealt: 15%}
    only: {tag: arrow}
