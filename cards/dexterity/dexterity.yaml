# yaml-language-server: $schema=../../schema/pack.schema.json
# Dexterity lines things up: short cards, instants, crits, and attacks with more power than damage.
# It cannot heal or raise shields, and it hurries enemies where Intelligence delays them.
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
    upgrade:
      power: 18 + self.strength
      effects: [{action: damage, value: 4, target: enemy}]

  # Two chances to crit, and two shields spent.
  twin_daggers:
    name: Twin Daggers
    art: art/cards/twin_daggers.svg
    class: dexterity
    rarity: common
    ticks: 5
    effects: [{action: damage, value: 4, hits: 2, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 5, hits: 2, target: enemy}]

  # Reaches the second rank, and a Clash widens the hand.
  lunge:
    name: Lunge
    art: art/cards/lunge.svg
    class: dexterity
    rarity: common
    ticks: 6
    reach: 5
    effects:
      - {action: damage, value: 9, target: enemy}
      - {condition: clashed > 0, action: draw}
    upgrade:
      effects:
        - {action: damage, value: 12, target: enemy}
        - {condition: clashed > 0, action: draw}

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
    upgrade: {retain: true}

  # Much block for a moment: all in the timing.
  dodge:
    name: Dodge
    art: art/cards/dodge.svg
    class: dexterity
    rarity: common
    ticks: 2
    effects: [{action: block, value: 9, duration: 4}]
    upgrade:
      effects: [{action: block, value: 13, duration: 4}]

  # A short card that meets every attack in the room.
  knife_fan:
    name: Knife Fan
    art: art/cards/knife_fan.svg
    class: dexterity
    rarity: common
    ticks: 6
    reach: 10
    effects: [{action: damage, value: 7, penetration: 50%, target: all_enemies}]
    upgrade:
      effects: [{action: damage, value: 10, penetration: 50%, target: all_enemies}]

  # Mends a line-up that is one tick short, and refills the hand during a stagger.
  flick:
    name: Flick
    art: art/cards/flick.svg
    class: dexterity
    rarity: common
    ticks: 1
    effects:
      - {action: damage, value: 2, target: enemy}
      - {condition: target.staggered == 1, action: draw}
    upgrade:
      effects:
        - {action: damage, value: 4, target: enemy}
        - {condition: target.staggered == 1, action: draw}

  # Stores damage in the hand, to be spent between ticks.
  sleight_of_hand:
    name: Sleight of Hand
    art: art/cards/sleight_of_hand.svg
    class: dexterity
    rarity: common
    ticks: 2
    effects: [{action: create_card, card: throwing_knife, value: 2}]
    upgrade:
      effects: [{action: create_card, card: throwing_knife, value: 3}]

  # Opens a short window in which every hit counts for more.
  lacerate:
    name: Lacerate
    art: art/cards/lacerate.svg
    class: dexterity
    rarity: common
    ticks: 5
    effects:
      - {action: damage, value: 6, target: enemy}
      - {action: apply, status: bleed, value: 2, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 8, target: enemy}
        - {action: apply, status: bleed, value: 3, target: enemy}

  # Drags an archer into reach of the knives.
  grappling_hook:
    name: Grappling Hook
    art: art/cards/grappling_hook.svg
    class: dexterity
    rarity: common
    ticks: 4
    reach: ranged
    effects:
      - {action: damage, value: 5, target: enemy}
      - {action: pull, value: 20, target: enemy}
      - {action: apply, status: weak, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 8, target: enemy}
        - {action: pull, value: 20, target: enemy}
        - {action: apply, status: weak, target: enemy}

  # Four hits for Bleed and crits, and the next cards come sooner.
  flurry:
    name: Flurry
    art: art/cards/flurry.svg
    class: dexterity
    rarity: uncommon
    ticks: 8
    effects:
      - {action: damage, value: 3, hits: 4, target: enemy}
      - {action: apply, status: haste}
    upgrade:
      effects:
        - {action: damage, value: 4, hits: 4, target: enemy}
        - {action: apply, status: haste}

  # Waits in the hand for a stagger.
  backstab:
    name: Backstab
    art: art/cards/backstab.svg
    class: dexterity
    rarity: uncommon
    ticks: 4
    retain: true
    requires: target.staggered == 1
    effects: [{action: damage, value: 14, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 19, target: enemy}]

  # For the moment when too many attacks land together.
  smoke_bomb:
    name: Smoke Bomb
    art: art/cards/smoke_bomb.svg
    class: dexterity
    rarity: uncommon
    ticks: 3
    reach: ranged
    effects:
      - {action: apply, status: blind, target: all_enemies}
      - {action: block, value: 4}
    upgrade:
      effects:
        - {action: apply, status: blind, target: all_enemies}
        - {action: block, value: 8}

  # The whole front rank slows down and bleeds.
  caltrops:
    name: Caltrops
    art: art/cards/caltrops.svg
    class: dexterity
    rarity: uncommon
    ticks: 3
    reach: 5
    effects:
      - {action: apply, status: bleed, value: 2, target: all_enemies}
      - {action: apply, status: slow, target: all_enemies}
    upgrade:
      effects:
        - {action: apply, status: bleed, value: 3, target: all_enemies}
        - {action: apply, status: slow, target: all_enemies}

  # Lets short cards Clash with the attacks of later acts.
  steady_hand:
    name: Steady Hand
    art: art/cards/steady_hand.svg
    class: dexterity
    rarity: uncommon
    ticks: 3
    type: power
    exhaust: true
    effects:
      - {action: apply, status: aim, value: 2}
      - {action: apply, status: edge, value: 4}
    upgrade:
      effects:
        - {action: apply, status: aim, value: 2}
        - {action: apply, status: edge, value: 8}

  # Cuts one card to the length that a Clash needs, for the rest of the fight.
  quickstep:
    name: Quickstep
    art: art/cards/quickstep.svg
    class: dexterity
    rarity: uncommon
    ticks: 0
    exhaust: true
    effects:
      - {action: reduce_cost, value: 2, pick: chosen}
      - {action: draw}
    upgrade:
      effects:
        - {action: reduce_cost, value: 3, pick: chosen}
        - {action: draw}

  # Rewards landing early: a near miss is as good as a hit.
  stop_thrust:
    name: Stop Thrust
    art: art/cards/stop_thrust.svg
    class: dexterity
    rarity: uncommon
    ticks: 5
    effects:
      - {action: damage, value: 5, target: enemy}
      - {condition: target.attacking == 1, action: damage, value: 6, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 7, target: enemy}
        - {condition: target.attacking == 1, action: damage, value: 8, target: enemy}

  # Short cards become their own defence.
  footwork:
    name: Footwork
    art: art/cards/footwork.svg
    class: dexterity
    rarity: uncommon
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: footwork, value: 2}]
    upgrade:
      effects: [{action: apply, status: footwork, value: 3}]

  # Pays by the card, so the shortest cards pay best.
  thousand_cuts:
    name: Thousand Cuts
    art: art/cards/thousand_cuts.svg
    class: dexterity
    rarity: rare
    ticks: 5
    type: power
    exhaust: true
    effects: [{action: apply, status: thousand_cuts, value: 2}]
    upgrade:
      effects: [{action: apply, status: thousand_cuts, value: 3}]

  # One hit for each other card held, so instants are better played after it.
  full_hand:
    name: Full Hand
    art: art/cards/full_hand.svg
    class: dexterity
    rarity: rare
    ticks: 7
    effects: [{action: damage, value: 4, hits: hand, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 5, hits: hand, target: enemy}]

  # Eight ticks in which almost nothing gets through, once.
  shadow_cloak:
    name: Shadow Cloak
    art: art/cards/shadow_cloak.svg
    class: dexterity
    rarity: rare
    ticks: 2
    exhaust: true
    effects: [{action: apply, status: stealth}]
    upgrade: {retain: true}

  # Crits come oftener, and each opens a wound for the hits that follow.
  killer_instinct:
    name: Killer Instinct
    art: art/cards/killer_instinct.svg
    class: dexterity
    rarity: rare
    ticks: 3
    type: power
    exhaust: true
    effects:
      - {action: apply, status: aim, value: 2}
      - {action: apply, status: killer_instinct, value: 2}
    upgrade:
      effects:
        - {action: apply, status: aim, value: 2}
        - {action: apply, status: killer_instinct, value: 3}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  footwork:
    name: Footwork
    art: art/statuses/evasion.svg
    kind: buff
    triggers:
      - when: card_played
        condition: [card.ticks <= 4, card.type.attack == 1]
        effects: [{action: block, value: stacks}]

  thousand_cuts:
    name: Thousand Cuts
    art: art/statuses/flurry.svg
    kind: buff
    triggers:
      - when: card_played
        reach: ranged
        effects: [{action: lose_hp, value: stacks, target: random_enemy}]

  stealth:
    name: Stealth
    art: art/statuses/stealth.svg
    kind: buff
    duration: 8
    max_stacks: 1
    modifiers: {defense: 100%}

  killer_instinct:
    name: Killer Instinct
    art: art/statuses/critical.svg
    kind: buff
    triggers:
      - when: crit
        effects: [{action: apply, status: bleed, value: stacks, target: enemy}]
