# yaml-language-server: $schema=../../schema/pack.schema.json
# Relics about gold, items, rests and the deck between fights.
relics:
  coin_purse:
    name: Coin Purse
    art: art/relics/coin_purse.svg
    rarity: common
    text: Paid by the job, not by the hour.
    triggers:
      - when: fight_end
        condition: [won == 1, tick <= 45]
        effects: [{run: {action: gain_gold, value: 20}}]

  waste_basket:
    name: Waste Basket
    art: art/relics/waste_basket.svg
    rarity: common
    text: Knowing what to leave out is half of the craft.
    run_triggers:
      - when: cards_declined
        nth: 2
        effects: [{action: upgrade_card, pick: random}]
    rules_text: Every second time that you decline an offer of cards, upgrade a random card.

  tinkers_belt:
    name: Tinker's Belt
    art: art/relics/tinkers_belt.svg
    rarity: common
    text: A loop for every emergency.
    run_modifiers: {item_slots: 2}
    run_triggers:
      - when: elite_won
        effects: [{action: gain_item}]

  corkscrew:
    name: Corkscrew
    art: art/relics/corkscrew.svg
    rarity: common
    text: Everybody turns at the pop.
    triggers:
      - when: item_used
        reach: ranged
        effects: [{action: freeze, value: 4, target: all_enemies}]
    run_triggers:
      - when: pickup
        effects: [{action: gain_item}]

  alembic:
    name: Alembic
    art: art/relics/alembic.svg
    rarity: uncommon
    text: It turns a night's sleep into something useful.
    rest_options:
      - label: Distil
        art: art/relics/alembic.svg
        effects: [{action: gain_item, value: 2}, {action: heal, value: max_hp * 10%}]

  pruning_shears:
    name: Pruning Shears
    art: art/relics/pruning_shears.svg
    rarity: uncommon
    text: Cut back hard, and it flowers sooner.
    rest_options:
      - label: Prune
        art: art/relics/pruning_shears.svg
        effects: [{action: remove_card}, {action: upgrade_card, pick: random}]

  skeleton_key:
    name: Skeleton Key
    art: art/relics/skeleton_key.svg
    rarity: uncommon
    text: It opens tills, and the drawer under the till.
    run_modifiers: {shop_prices: -20%}
    run_triggers:
      - when: treasure
        effects: [{action: gain_item, value: 2}]

  signet_ring:
    name: Signet Ring
    art: art/relics/signet_ring.svg
    rarity: uncommon
    text: Somebody still honours this seal.
    run_modifiers: {deploy_limit: 1}
    triggers:
      - when: kill
        of: allies
        effects: [{action: apply, status: might, value: 2, target: all_allies}]
    run_triggers:
      - when: pickup
        effects: [{action: recruit}]

  compass:
    name: Compass
    art: art/relics/compass.svg
    rarity: uncommon
    text: It points up.
    modifiers: {level: 2}
    run_modifiers: {xp: 25%}

  wax_cylinder:
    name: Wax Cylinder
    art: art/relics/wax_cylinder.svg
    rarity: rare
    text: Performed once, and ready ever after.
    condition: trait.exhaust > 0
    run_triggers:
      - when: pickup
        effects: [{action: add_trait, trait: instant, value: 2, only: {trait: exhaust}, pick: asked}]
    rules_text: On pickup, choose 2 cards that exhaust. They are instants for the rest of the run.
