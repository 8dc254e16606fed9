# yaml-language-server: $schema=../../schema/pack.schema.json
# Dexterity's uncommon and rare cards, which any build with the class is offered.
cards:
  # Many small hits for Bleed and crits, for just as long as there is time.
  flurry:
    name: Flurry
    art: art/cards/flurry.svg
    class: dexterity
    rarity: uncommon
    ticks: {min: 3, max: 11}
    numbers: {cut: 4}
    during: {every: 2, effects: [{action: damage, value: var.cut, target: enemy}]}
    effects: [{action: damage, value: var.cut + 3, target: enemy}]
    upgrade: {numbers: {cut: 5}}

  # Waits in the hand for a stagger.
  backstab:
    name: From Behind
    art: art/cards/backstab.svg
    class: dexterity
    rarity: uncommon
    ticks: 3
    retain: true
    effects:
      - condition: target.staggered == 1
        action: damage
        value: 24
        target: enemy
        else: [{action: damage, value: 8, target: enemy}]
    upgrade: {ticks: 1}

  # For the moment when too many attacks land together.
  smoke_bomb:
    name: Smoke Bomb
    art: art/cards/smoke_bomb.svg
    class: dexterity
    rarity: uncommon
    ticks: 3
    reach: ranged
    on_start: [{action: apply, status: blind, target: all_enemies}]
    effects: [{action: block, value: 3 + 3 * self.enemies}]
    upgrade:
      on_start:
        - {action: apply, status: blind, target: all_enemies}
        - {action: block, value: 3 + 4 * self.enemies}
      effects: []

  # Pays for every move that an enemy begins, so crowds and hurried enemies pay most.
  caltrops:
    name: Crow's Feet
    art: art/cards/caltrops.svg
    class: dexterity
    rarity: uncommon
    ticks: 1
    numbers: {spikes: 10}
    effects: [{action: apply, status: strewn, value: var.spikes}]
    upgrade: {numbers: {spikes: 13}}

  # Lets short cards Clash with the attacks of later acts.
  steady_hand:
    name: Steady Hand
    art: art/cards/steady_hand.svg
    class: dexterity
    rarity: uncommon
    ticks: 3
    type: power
    exhaust: true
    numbers: {power: 3}
    effects:
      - {action: apply, status: aim, value: 2}
      - {action: apply, status: edge, value: var.power}
    upgrade: {innate: true, numbers: {power: 6}}

  # Cuts one card to the length that a Clash needs, for the rest of the fight.
  quickstep:
    name: Quickstep
    art: art/cards/quickstep.svg
    class: dexterity
    rarity: uncommon
    ticks: 0
    exhaust: true
    effects: [{action: reduce_cost, value: 1, pick: chosen}, {action: draw}]
    upgrade:
      retain: true
      effects: [{action: reduce_cost, value: 2, pick: chosen}, {action: draw}]

  # Rewards landing just early: a near miss is nearly as good as a Clash.
  stop_thrust:
    name: Stop Thrust
    art: art/cards/stop_thrust.svg
    class: dexterity
    rarity: uncommon
    ticks: 5
    numbers: {damage: 9, window: 3, bonus: 5}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - condition: [target.attacking == 1, target.ticks_left <= var.window]
        effects: &stopped
          - {action: damage, value: var.bonus, target: enemy}
          - {action: apply, status: weak, target: enemy}
        else: [{condition: clashed > 0, effects: *stopped}]
    rules_text: >-
      Deal {var.damage} damage. If this Clashes, or the target's attack is within {var.window} ticks, deal
      {var.bonus} more and apply Weak.
    upgrade: {numbers: {window: 5, bonus: 7}}

  # Short attacks and thrown knives become their own defence.
  footwork:
    name: Light Feet
    art: art/cards/footwork.svg
    class: dexterity
    rarity: uncommon
    ticks: 2
    type: power
    exhaust: true
    numbers: {block: 4}
    effects: [{action: apply, status: footwork, value: var.block}]
    upgrade: {numbers: {block: 6}}

  # Calls an attack on early, and is ready for it.
  red_rag:
    name: Red Rag
    art: art/cards/red_rag.svg
    class: dexterity
    rarity: uncommon
    ticks: 2
    reach: ranged
    effects:
      - {action: hasten, value: 3, as: hurried, target: enemy}
      - {action: block, value: 5 + var.hurried * 3}
    upgrade:
      effects:
        - {action: hasten, value: 5, as: hurried, target: enemy}
        - {action: block, value: 5 + var.hurried * 3}

  # One attack that cannot be met is given to somebody else.
  wrong_foot:
    name: Wrong Foot
    art: art/cards/wrong_foot.svg
    class: dexterity
    rarity: uncommon
    ticks: 2
    reach: ranged
    exhaust: true
    rules_text: Turn the target's attack on its nearest ally. If it has none, it loses 1 poise.
    effects:
      - condition: target.allies > 0
        action: redirect
        onto: its_ally
        target: enemy
        else: [{action: break_poise, target: enemy}]
    upgrade: {ticks: 0, retain: true}

  # The card that was just right is there to be played again.
  up_the_sleeve:
    name: Up the Sleeve
    art: art/cards/up_the_sleeve.svg
    class: dexterity
    rarity: uncommon
    ticks: 0
    exhaust: true
    retain: true
    effects:
      - {action: move_card, pick: previous, only: {not: {trait: exhaust}}, pile: hand}
      - {action: reduce_cost, value: 2, pick: same, lasts: until_played}
    upgrade:
      effects:
        - {action: move_card, pick: previous, only: {not: {trait: exhaust}}, pile: hand}
        - {action: reduce_cost, value: 5, pick: same, lasts: until_played}

  # Pays by the card, so the shortest cards pay best.
  thousand_cuts:
    name: Small Change
    art: art/cards/thousand_cuts.svg
    class: dexterity
    rarity: rare
    ticks: 3
    type: power
    exhaust: true
    numbers: {cut: 3}
    effects: [{action: apply, status: thousand_cuts, value: var.cut}]
    upgrade: {numbers: {cut: 4}}

  # One hit for each other card held, so instants are better played after it.
  full_hand:
    name: Full Hand
    art: art/cards/full_hand.svg
    class: dexterity
    rarity: rare
    ticks: 8
    effects: [{action: damage, value: 4, hits: hand, target: enemy}]
    upgrade: {on_start: [{action: draw, value: 2}]}

  # Eight ticks in which almost nothing gets through, once.
  shadow_cloak:
    name: Shadow Cloak
    art: art/cards/shadow_cloak.svg
    class: dexterity
    rarity: rare
    ticks: 2
    exhaust: true
    effects: [{action: apply, status: stealth}]
    upgrade: {ticks: 0, retain: true}

  # Every crit is another knife, which may crit in its turn.
  killer_instinct:
    name: Killer Instinct
    art: art/cards/killer_instinct.svg
    class: dexterity
    rarity: rare
    ticks: 1
    type: power
    exhaust: true
    numbers: {knives: 1}
    effects:
      - {action: apply, status: aim, value: 2}
      - {action: apply, status: might, value: 2}
      - {action: apply, status: killer_instinct, value: var.knives}
    upgrade: {numbers: {knives: 2}}

  # A whole hand of short cards, between one tick and the next.
  blink_of_an_eye:
    name: Blink of an Eye
    art: art/cards/blink_of_an_eye.svg
    class: dexterity
    rarity: rare
    ticks: 0
    exhaust: true
    retain: true
    numbers: {longest: 5}
    effects:
      - action: set_cost
        value: 0
        pick: all
        only: {condition: card.ticks <= var.longest}
        lasts: until_played
    upgrade: {numbers: {longest: 7}}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  strewn:
    name: Crow's Feet
    art: art/statuses/strewn.svg
    kind: buff
    duration: 20
    triggers:
      - when: action_begun
        of: enemies
        effects: [{action: lose_hp, value: stacks, target: enemy}]

  footwork:
    name: Light Feet
    art: art/statuses/evasion.svg
    kind: buff
    triggers:
      - when: card_played
        condition: [card.ticks <= 4, card.type.attack == 1]
        effects: [{action: block, value: stacks}]

  thousand_cuts:
    name: Small Change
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
    art: art/statuses/killer_instinct.svg
    kind: buff
    triggers: [{when: crit, effects: [{action: create_card, card: throwing_knife, value: stacks}]}]
