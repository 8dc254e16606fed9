# yaml-language-server: $schema=../../schema/pack.schema.json
# Strength overpowers: long cards with the power to Clash with anything, poise broken outright, and
# armor. These are also offered when it is the secondary class. Starters and commons.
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
    numbers: {damage: 23}
    effects:
      - {action: damage, value: var.damage, type: crushing, target: enemy}
      - {action: apply, status: slow, target: enemy}
    upgrade: {ticks: {min: 11, max: 13}, numbers: {damage: 27}}

  # Clashes with every attack in reach that lands on its tick.
  cleave:
    name: Wide Sweep
    art: art/cards/cleave.svg
    class: strength
    rarity: common
    ticks: 9
    numbers: {damage: 14}
    effects: [{action: damage, value: var.damage, target: all_enemies}]
    upgrade: {reach: 6, numbers: {damage: 16}}

  # Its block is there at once, so it answers a blow that is too near for a Guard.
  shield_bash:
    name: Shield Bash
    art: art/cards/shield_bash.svg
    class: strength
    rarity: common
    ticks: 6
    numbers: {damage: 8, block: 8}
    on_start: [{action: block, value: var.block}]
    effects: [{action: damage, value: var.damage, target: enemy}]
    upgrade: {numbers: {damage: 11, block: 10}}

  # While another enemy holds the front, the one kicked spends its attack walking back.
  kick:
    name: Kick
    art: art/cards/kick.svg
    class: strength
    rarity: common
    ticks: 6
    effects:
      - {action: damage, value: 13, target: enemy}
      - {action: push, value: 2, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: 16, target: enemy}
        - {action: push, value: 5, target: enemy}

  # Lasts long enough to cover a heavy swing begun after it.
  shield_wall:
    name: Shield Wall
    art: art/cards/shield_wall.svg
    class: strength
    rarity: common
    ticks: 6
    effects: [{action: block, value: 17, duration: 28, target: all_allies}]
    upgrade:
      effects: [{action: block, value: 22, duration: 28, target: all_allies}]

  # Weak attacks have less power, so more of them can be Clashed.
  war_cry:
    name: Battle Roar
    art: art/cards/war_cry.svg
    class: strength
    rarity: common
    ticks: 2
    reach: ranged
    effects:
      - {action: apply, status: weak, target: all_enemies}
      - {action: apply, status: fear, target: all_enemies}
    upgrade:
      effects:
        - {action: apply, status: weak, target: all_enemies}
        - {action: apply, status: fear, target: all_enemies}
        - {action: apply, status: fury, value: 2}

  # Fills the gap before an attack, which moves its tick and raises its power.
  wind_up:
    name: Crank Up
    art: art/cards/wind_up.svg
    class: strength
    rarity: common
    ticks: {min: 1, max: 4}
    effects: [{action: apply, status: momentum, value: card.ticks * 2 + 2}]
    upgrade: {ticks: {min: 1, max: 6}, retain: true}

  # The card to hold for the ticks after a stagger.
  follow_through:
    name: Follow Through
    art: art/cards/follow_through.svg
    class: strength
    rarity: common
    ticks: 7
    numbers: {damage: 13, more: 18}
    effects:
      - {action: damage, value: var.damage, target: enemy}
      - {condition: target.staggered == 1, action: damage, value: var.more, target: enemy}
    upgrade: {retain: true, numbers: {more: 25}}

  # Strips shields and block first, so it is best just after the enemy has raised them.
  sunder:
    name: Split the Shield
    art: art/cards/shattered_shield.svg
    class: strength
    rarity: common
    ticks: 7
    numbers: {damage: 18}
    effects:
      - {action: break_shield, value: 3, target: enemy}
      - {action: break_block, value: target.block, target: enemy}
      - {action: damage, value: var.damage, type: crushing, target: enemy}
    upgrade:
      effects:
        - {action: break_shield, value: 3, target: enemy}
        - {action: break_block, value: target.block, target: enemy}
        - {action: damage, value: var.damage, type: crushing, target: enemy}
        - {action: apply, status: exposed, target: enemy}

  # A heavy blow that can meet a quick attack. Thrown at any other time, it leaves you open.
  haymaker:
    name: Haymaker
    art: art/cards/haymaker.svg
    class: strength
    rarity: common
    ticks: 4
    numbers: {damage: 14, recovery: 6}
    effects: [{action: damage, value: var.damage, target: enemy}]
    recovery: var.recovery - clashed * 99
    upgrade: {numbers: {damage: 18}}

  # Passes time in safety, while poison, fuses or allies do the work.
  hunker_down:
    name: Hunker Down
    art: art/cards/hunker_down.svg
    class: strength
    rarity: common
    ticks: {min: 5, max: 10}
    on_start: [{action: block, value: card.ticks * 2 + 5}]
    effects: []
    upgrade: {ticks: {min: 2, max: 14}}
