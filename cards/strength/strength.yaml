# yaml-language-server: $schema=../../schema/pack.schema.json
# Strength overpowers: long cards with the power to Clash with anything, poise broken outright, and
# armor. It has no instants and cannot move an enemy on the timescale.
cards:
  # Heavy enough for most early attacks, and a Clash opens the enemy up.
  axeblade:
    name: Axeblade
    art: art/cards/axeblade.svg
    class: strength
    rarity: starter
    ticks: 10
    effects:
      - {action: damage, value: 12, target: enemy}
      - {condition: clashed > 0, action: apply, status: exposed, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 16, target: enemy}
        - {condition: clashed > 0, action: apply, status: exposed, target: enemy}

  # The short card that long ones are lined up with. Crushing damage ignores an armored body.
  gauntlet_punch:
    name: Gauntlet Punch
    art: art/cards/gauntlet_punch.svg
    class: strength
    rarity: starter
    ticks: 3
    effects: [{action: damage, value: 3, type: crushing, target: enemy}]
    upgrade:
      effects: [{action: damage, value: 5, type: crushing, target: enemy}]

  # Twelve ticks is a long time to be committed. What survives it is slower.
  hammer_blow:
    name: Hammer Blow
    art: art/cards/hammer_blow.svg
    class: strength
    rarity: common
    ticks: 12
    effects:
      - {action: damage, value: 19, type: crushing, target: enemy}
      - {action: apply, status: slow, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 25, type: crushing, target: enemy}
        - {action: apply, status: slow, target: enemy}

  # Clashes with every attack in reach that lands on its tick.
  cleave:
    name: Cleave
    art: art/cards/cleave.svg
    class: strength
    rarity: common
    ticks: 9
    effects: [{action: damage, value: 10, target: all_enemies}]
    upgrade:
      effects: [{action: damage, value: 13, target: all_enemies}]

  # Answers one enemy while bracing for another.
  shield_bash:
    name: Shield Bash
    art: art/cards/shield_bash.svg
    class: strength
    rarity: common
    ticks: 6
    effects:
      - {action: damage, value: 5, target: enemy}
      - {action: block, value: 5}
    upgrade:
      effects:
        - {action: damage, value: 7, target: enemy}
        - {action: block, value: 7}

  # While another enemy holds the front, the one kicked spends its attack walking back.
  kick:
    name: Kick
    art: art/cards/kick.svg
    class: strength
    rarity: common
    ticks: 6
    effects:
      - {action: damage, value: 7, target: enemy}
      - {action: push, value: 2, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 10, target: enemy}
        - {action: push, value: 2, target: enemy}

  # Lasts long enough to cover a heavy swing begun after it.
  shield_wall:
    name: Shield Wall
    art: art/cards/shield_wall.svg
    class: strength
    rarity: common
    ticks: 8
    effects: [{action: block, value: 14, duration: 28, target: all_allies}]
    upgrade:
      effects: [{action: block, value: 19, duration: 28, target: all_allies}]

  # Weak attacks have less power, so more of them can be Clashed.
  war_cry:
    name: War Cry
    art: art/cards/war_cry.svg
    class: strength
    rarity: common
    ticks: 3
    reach: ranged
    effects:
      - {action: apply, status: weak, target: all_enemies}
      - {action: apply, status: fear, target: all_enemies}
    upgrade: {ticks: 1}

  # Splits one blow over two cards, which moves its tick and raises its power.
  wind_up:
    name: Wind Up
    art: art/cards/wind_up.svg
    class: strength
    rarity: common
    ticks: 2
    effects: [{action: apply, status: momentum, value: 5}]
    upgrade:
      effects: [{action: apply, status: momentum, value: 8}]

  # The card to hold for the ticks after a stagger.
  follow_through:
    name: Follow Through
    art: art/cards/follow_through.svg
    class: strength
    rarity: common
    ticks: 8
    effects:
      - {action: damage, value: 9, target: enemy}
      - {condition: target.staggered == 1, action: damage, value: 7, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 12, target: enemy}
        - {condition: target.staggered == 1, action: damage, value: 9, target: enemy}

  # Strips armor shields first, so the blow is not wasted on one.
  sunder:
    name: Sunder
    art: art/cards/shattered_shield.svg
    class: strength
    rarity: common
    ticks: 7
    effects:
      - {action: break_shield, value: 3, target: enemy}
      - {action: damage, value: 9, type: crushing, target: enemy}
    upgrade:
      effects:
        - {action: break_shield, value: 3, target: enemy}
        - {action: damage, value: 13, type: crushing, target: enemy}

  # Takes poise without a Clash, if there are fourteen ticks to spare.
  anvil_strike:
    name: Anvil Strike
    art: art/cards/anvil_strike.svg
    class: strength
    rarity: uncommon
    ticks: 14
    effects:
      - {action: damage, value: 19, type: crushing, target: enemy}
      - {action: break_poise, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 26, type: crushing, target: enemy}
        - {action: break_poise, target: enemy}

  # Three hits wear down shields, and add up to one power.
  whirlwind:
    name: Whirlwind
    art: art/cards/whirlwind.svg
    class: strength
    rarity: uncommon
    ticks: 11
    effects:
      - {action: damage, value: 4, hits: 3, target: all_enemies}
      - {action: block, value: 4}
    upgrade:
      effects:
        - {action: damage, value: 5, hits: 3, target: all_enemies}
        - {action: block, value: 6}

  # A shield waits for as long as it takes, and stops a physical hit of any size.
  iron_helm:
    name: Iron Helm
    art: art/cards/iron_helm.svg
    class: strength
    rarity: uncommon
    ticks: 7
    effects: [{action: shield}]
    upgrade: {ticks: 4}

  # Doubles once the enemy is half dead.
  executioner:
    name: Executioner
    art: art/cards/executioner.svg
    class: strength
    rarity: uncommon
    ticks: 11
    effects:
      - {action: damage, value: 15, target: enemy}
      - {condition: target.hp * 2 <= target.max_hp, action: damage, value: 12, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 19, target: enemy}
        - {condition: target.hp * 2 <= target.max_hp, action: damage, value: 16, target: enemy}

  # More damage than its cost should buy, because a wild swing cannot Clash.
  flail:
    name: Flail
    art: art/cards/flail.svg
    class: strength
    rarity: uncommon
    ticks: 9
    effects: [{action: damage, value: 6, hits: 3, target: random_enemy}]
    upgrade:
      effects: [{action: damage, value: 8, hits: 3, target: random_enemy}]

  # The one way that Strength reaches the back rank, which then stays in reach.
  bull_charge:
    name: Bull Charge
    art: art/cards/bull_charge.svg
    class: strength
    rarity: uncommon
    ticks: 9
    reach: 10
    effects:
      - {action: damage, value: 13, target: enemy}
      - {action: pull, value: 10, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 18, target: enemy}
        - {action: pull, value: 10, target: enemy}

  # A few ticks now for more damage and power all fight.
  temper:
    name: Temper
    art: art/cards/temper.svg
    class: strength
    rarity: uncommon
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: might, value: 3}]
    upgrade:
      effects: [{action: apply, status: might, value: 5}]

  # Clashes with attacks that nothing else can.
  overpower:
    name: Overpower
    art: art/cards/overpower.svg
    class: strength
    rarity: uncommon
    ticks: 9
    power: 40
    effects:
      - {action: damage, value: 11, target: enemy}
      - {condition: clashed > 0, action: apply, status: weak, target: enemy}
    upgrade:
      power: 60
      effects:
        - {action: damage, value: 15, target: enemy}
        - {condition: clashed > 0, action: apply, status: weak, target: enemy}

  # Staggers the whole room, after the longest wind-up that Strength has.
  earthquake:
    name: Earthquake
    art: art/cards/earthquake.svg
    class: strength
    rarity: rare
    ticks: 18
    reach: 10
    effects:
      - {action: damage, value: 28, type: crushing, target: all_enemies}
      - {action: break_poise, target: all_enemies}
    upgrade:
      effects:
        - {action: damage, value: 36, type: crushing, target: all_enemies}
        - {action: break_poise, target: all_enemies}

  # Every attack becomes slower and much heavier, so every line-up changes.
  colossus:
    name: Colossus
    art: art/cards/colossus.svg
    class: strength
    rarity: rare
    ticks: 3
    type: power
    exhaust: true
    effects: [{action: apply, status: colossus}]
    upgrade: {ticks: 1}

  # Turns each stagger into damage for the whole room.
  aftershock:
    name: Aftershock
    art: art/cards/aftershock.svg
    class: strength
    rarity: rare
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: aftershock, value: 10}]
    upgrade:
      effects: [{action: apply, status: aftershock, value: 14}]

  # One well-timed blow staggers even a boss.
  skullcracker:
    name: Skullcracker
    art: art/cards/skullcracker.svg
    class: strength
    rarity: rare
    ticks: 13
    effects:
      - {action: damage, value: 24, type: crushing, target: enemy}
      - {condition: clashed > 0, action: break_poise, value: 2, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 31, type: crushing, target: enemy}
        - {condition: clashed > 0, action: break_poise, value: 2, target: enemy}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  colossus:
    name: Colossus
    art: art/statuses/might.svg
    kind: buff
    modifiers: {ticks: 2, damage_dealt: 70%}
    only: {type: attack}

  aftershock:
    name: Aftershock
    art: art/statuses/momentum.svg
    kind: buff
    triggers:
      - when: stagger_dealt
        reach: ranged
        effects: [{action: damage, value: stacks, type: crushing, target: all_enemies}]
