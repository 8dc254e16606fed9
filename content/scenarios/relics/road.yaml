# yaml-language-server: $schema=../../../schema/pack.schema.json
# What each relic of content/relics/road.yaml does.
scenarios:
  relic_corkscrew:
    text: Using an item stops the enemies.
    player: {hp: 200, items: [quicksilver], relics: [corkscrew], deck: [guard]}
    lineup: [pell]
    steps:
      - use: quicksilver
      - expect: [pell.frozen > 0]

  relic_signet_ring:
    text: An ally's kill strengthens the company.
    player: {hp: 200, relics: [signet_ring], deck: [guard]}
    lineup: [{id: pell, hp: 1}, {id: pell, distance: 9}, {id: training_dummy, factions: [heroes]}]
    steps:
      - skip
      - expect: [player.status.might == 0]
      - skip
      - expect: [player.status.might > 0, training_dummy.status.might > 0]

  relic_compass:
    text: Two levels toward a gap.
    player: {hp: 200, relics: [compass], deck: [guard]}
    lineup: [pell]
    steps:
      - expect: [player.level == 3]

run_scenarios:
  relic_coin_purse:
    text: A quick win pays, and a slow one does not.
    relics: [coin_purse]
    gold: 0
    deck: [strike]
    steps:
      - {fight: rotten_pell, rewards: none}
      - play: strike
      - expect: [gold == 20]
      - {fight: rotten_pell, rewards: none}
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - play: strike
      - expect: [fights == 2, gold == 20]

  relic_waste_basket:
    text: Every second refusal upgrades a card.
    relics: [waste_basket]
    deck: [strike]
    steps:
      - effects: {action: offer_cards, value: 3}
      - continue
      - expect: [upgraded == 0]
      - effects: {action: offer_cards, value: 3}
      - continue
      - expect: [upgraded == 1]

  relic_tinkers_belt:
    text: A fourth and a fifth item find room.
    relics: [tinkers_belt]
    items: [quicksilver, quicksilver, quicksilver]
    steps:
      - effects: {action: gain_item, value: 2}
      - expect: [items == 5]

  relic_alembic:
    text: A rest can be spent on items.
    relics: [alembic]
    steps:
      - enter: rest
      - choose: Distil
      - expect: [items == 2]

  relic_pruning_shears:
    text: A rest can be spent on thinning the deck.
    relics: [pruning_shears]
    deck: [strike, guard]
    steps:
      - enter: rest
      - choose: Prune
      - pick: strike
      - expect: [deck == 1]

  relic_skeleton_key:
    text: Treasure rooms hold items too.
    relics: [skeleton_key]
    steps:
      - enter: treasure
      - expect: [items == 2]

  relic_wax_cylinder:
    text: Two cards that exhaust become instants for good.
    deck: [strike, strike, guard]
    steps:
      - effects: {action: add_trait, trait: exhaust, card: strike, pick: all}
      - effects: {action: gain_relic, relic: wax_cylinder}
      - expect: [trait.instant == 2]

encounters:
  rotten_pell: {name: Rotten Pell, lineup: [{id: pell, hp: 1}]}
