# Every piece of the run's language, over small_run, arranged so that random play meets it all.
rules:
  run:
    item_slots: 2
    shop: {items: 2}
    rewards: {fight: {item_chance: 60%}}
    on_level_up:
      - let: {boon: roll(2..6)}
      - choose:
          - {label: Hardier, effects: [{action: gain_max_hp, value: var.boon}]}
          - label: Leaner
            effects:
              - {action: remove_card, value: 2, pick: asked, optional: true, among: 4, as: gone}
              - {action: gain_gold, value: var.gone * 10}
          - label: Wider
            condition: deck < 30
            effects:
              - {action: add_card, from: pool, among: 3, pick: asked, value: 2}
              - {action: add_trait, trait: retain, only: {not: {type: curse}}}
      - {action: heal, value: var.boon}

acts:
  cellar:
    extends: cellar
    on_start:
      - {action: gain_relic, relic: ledger}
      - {action: add_card, card: notch}
      - {action: add_card, card: sift}
      - {action: add_card, card: wind}
      - {action: gain_item, item: smoke}

cards:
  notch:
    ticks: 3
    counters: {notches: 0, upgrades: 0}
    effects:
      - {action: damage, value: 4 + card.counter.notches, target: enemy}
      - {action: add_counter, counter: notches, lasts: run}
      - run: {action: gain_max_hp}
  sift:
    ticks: 2
    effects:
      - {action: discard, value: 2, pick: asked, optional: true}
      - run: {choose: [{label: Coin, effects: [{action: gain_gold}]}, {label: Kit, effects: [{action: gain_item}]}]}
  wind:
    ticks: {min: 2, max: 4}
    effects: [{action: damage, value: card.ticks * 2, target: enemy}]

items:
  dart: {rarity: common, reach: ranged, effects: [{action: damage, value: 5, target: enemy}]}
  smoke: {rarity: uncommon, effects: [{action: flee}]}

relics:
  ledger:
    triggers:
      - when: fight_start
        effects: [{choose: [{label: Brace, effects: [{action: block, value: 3}]}, {label: Wait, effects: []}]}]
      - {when: card_played, nth: 4, lasts: run, effects: [{action: block, value: 1}]}
    run_triggers:
      - {before: gold_gained, nth: 2, set: event.amount + 1}
      - {before: card_gained, only: {type: curse}, limit: 1, cancel: true}
      - when: card_gained
        only: {type: attack}
        effects:
          - choose:
              - {label: Hone, effects: [{action: upgrade_card, pick: event}]}
              - {label: Swap, effects: [{action: remove_card, pick: oldest}, {action: copy_card, pick: event, chance: 30%}]}
      - {when: cards_declined, effects: [{action: offer_cards, value: 2}]}
