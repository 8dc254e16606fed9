# yaml-language-server: $schema=../../schema/pack.schema.json
# The start of every run: some gifts are free, some have a price, and some push toward a build.
events:
  foot_of_the_tower:
    name: The Foot of the Tower
    art: art/events/stranger.svg
    weight: 0
    among: 4
    text: >-
      The old keeper has wound nothing for years, but he still minds the door. "It stopped a minute
      short of midnight," he says, "and it has been tonight ever since. Take something with you."
    choices:
      - {label: His flask, effects: [{action: gain_max_hp, value: 7}]}
      - {label: His advice, effects: [{action: offer_cards, value: 3, rarity: uncommon}]}
      - {label: His file, effects: [{action: upgrade_card}]}
      - {label: His shears, effects: [{action: remove_card}]}
      - {label: His satchel, effects: [{action: gain_item, value: 2}]}
      - label: The thing he will not look at
        effects: [{action: gain_relic, rarity: uncommon}, {action: add_card, card: doubt}]
      - label: A year of his wages
        effects: [{action: gain_gold, value: 160}, {action: add_card, card: arrears}]
      - label: His last lesson
        cost: {max_hp: 7}
        effects: [{action: offer_cards, value: 3, rarity: rare}]
      - label: What the last climber left
        cost: {gold: gold}
        effects: [{action: offer_relics, value: 3, rarity: common}]
      - label: The key to the top drawer
        cost: {max_hp: 12}
        effects: [{action: gain_relic, rarity: boss}]
      - {label: A different past, cost: {hp: 12}, effects: [{action: transform_card, value: 2}]}
      - {label: His lodger, cost: {gold: 50}, effects: [{action: recruit}]}
      - label: The long pendulum
        effects:
          - action: add_card
            pick: asked
            among: 3
            upgraded: true
            only: {type: attack, condition: card.ticks >= 7}
        hint: Choose one of 3 upgraded attacks that cost 7 ticks or more.
      - label: The second hand
        effects:
          - action: add_card
            pick: asked
            among: 3
            upgraded: true
            only: {condition: card.ticks <= 3}
        hint: Choose one of 3 upgraded cards that cost 3 ticks or fewer.
      - label: His one good habit
        cost: {hp: 8}
        effects: [{action: offer_cards, value: 3, type: power}]
