# yaml-language-server: $schema=../../schema/pack.schema.json
# The Chronomancer hoards Stolen Seconds and spends them to put attacks where they are wanted.
cards:
  # Shortens the card that has waited longest.
  pendulum:
    name: Pendulum
    art: art/cards/pendulum.svg
    class: intelligence
    specialization: chronomancer
    rarity: starter
    ticks: 6
    reach: ranged
    effects:
      - {action: damage, value: 9, type: aether, target: enemy}
      - {action: reduce_cost, pick: oldest}
    upgrade:
      effects:
        - {action: damage, value: 12, type: aether, target: enemy}
        - {action: reduce_cost, pick: oldest}

  # Gains more ticks than it costs.
  rewind:
    name: Rewind
    art: art/cards/rewind.svg
    class: intelligence
    specialization: chronomancer
    rarity: common
    ticks: 4
    reach: ranged
    effects:
      - {action: delay, value: 6, target: enemy}
      - {action: block, value: 3}
    upgrade:
      effects:
        - {action: delay, value: 8, target: enemy}
        - {action: block, value: 5}

  # One Clash pays for the next.
  paradox:
    name: Paradox
    art: art/cards/paradox.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    ticks: 8
    reach: ranged
    effects:
      - {action: damage, value: 12, type: aether, target: enemy}
      - {condition: clashed > 0, action: create_card, card: stolen_second, value: 2}
    upgrade:
      effects:
        - {action: damage, value: 16, type: aether, target: enemy}
        - {condition: clashed > 0, action: create_card, card: stolen_second, value: 2}

  # Every second spent comes back as damage.
  shattered_hourglass:
    name: Shattered Hourglass
    art: art/cards/shattered_hourglass.svg
    class: intelligence
    specialization: chronomancer
    rarity: uncommon
    ticks: 7
    reach: ranged
    effects: [{action: damage, value: 8 + exhaust_pile * 2, max: 30, type: aether, target: enemy}]
    upgrade:
      effects:
        - {action: damage, value: 11 + exhaust_pile * 2, max: 40, type: aether, target: enemy}

  # Ten free ticks, once.
  stopped_time:
    name: Stopped Time
    art: art/cards/stopped_time.svg
    class: intelligence
    specialization: chronomancer
    rarity: rare
    ticks: 2
    reach: ranged
    exhaust: true
    effects:
      - {action: delay, value: 10, target: all_enemies}
      - {action: apply, status: haste, value: 2}
    upgrade: {ticks: 0}
