# yaml-language-server: $schema=../../schema/pack.schema.json
# Events of the last act.
events:
  the_clock_face:
    name: Behind the Clock Face
    art: art/events/stopped_clock.svg
    acts: [orrery]
    text: From in here the hands can be moved, a little, by somebody willing to be moved with them.
    choices:
      - label: Turn them back
        cost: {max_hp: 12}
        effects: [{action: heal, value: max_hp * 60%}]
        text: Your wounds have not happened yet. Nor has some of your growing.
      - label: Turn them forward
        cost: {hp: 14}
        effects: [{action: upgrade_card, value: 3, pick: random}]
        text: You remember years of practice.
      - {label: Leave them be}

  fallen_star:
    name: The Fallen Star
    art: art/events/fallen_star.svg
    acts: [orrery]
    text: It has dropped off its brass arm and burned a shaft through nine floors. It is still warm.
    choices:
      - label: Swallow a splinter
        cost: {hp: 10}
        effects: [{action: gain_stat, value: 2, stat: arcane}]
      - label: Temper your blade in it
        cost: {hp: 10}
        effects: [{action: gain_stat, value: 2, stat: strength}]
      - label: Close your wounds on it
        effects: [{action: heal, value: max_hp * 25%}, {action: apply, status: weak, fights: 3}]
        text: It works. Your hands shake for some time.
      - {label: Climb round}

  your_own_footprints:
    name: Your Own Footprints
    art: art/events/own_footprints.svg
    acts: [orrery]
    text: They lead to a body in your coat. It has been tonight for a very long time.
    choices:
      - label: Go through your pockets
        effects: [{action: gain_relic, rarity: rare}, {action: add_card, type: curse}]
      - {label: See what went wrong, effects: [{action: remove_card}]}
      - label: Say the names of the fallen
        condition: fallen > 0
        effects: [{action: gain_max_hp, value: fallen * 8}]

  horoscope:
    name: The Horoscope
    art: art/events/horoscope.svg
    acts: [orrery]
    text: >-
      "The planets have stopped," says the astrologer, up a ladder, "so I can put them where you
      like. When would you care to have been born?"
    choices:
      - label: Under the Hare
        cost: {max_hp: 10}
        effects: [{action: apply, status: haste, value: 2}]
      - label: Under the Ox
        effects:
          - {action: gain_stat, value: 3, stat: strength}
          - {action: apply, status: slow, value: 2}
      - label: Under the Owl
        effects: [{action: gain_stat, value: 3, stat: arcane}, {action: apply, status: exposed}]
      - {label: Keep your birthday}

  the_eclipse:
    name: The Eclipse
    art: art/events/the_eclipse.svg
    acts: [orrery]
    text: >-
      A brass moon has stuck in front of a brass sun. The shadow on the floor is perfectly round,
      and it is hungry.
    choices:
      - label: Step into it
        requires: hp >= 30
        cost: {hp: hp * 50%}
        effects: [{action: offer_relics, value: 2, rarity: boss}]
      - label: Empty your purse into it
        requires: gold >= 40
        effects: [{action: gain_max_hp, value: gold div 12}, {action: lose_gold, value: gold}]
      - label: Feed it a memory
        effects: [{action: remove_card, pick: random}, {action: gain_item}]
        text: You cannot think what it was.
      - {label: Walk round the edge}

  tethered_comet:
    name: The Tethered Comet
    art: art/events/tethered_comet.svg
    acts: [orrery]
    text: >-
      It strains at its chain like a dog that has heard the gate. Whoever rides it comes back
      changed, if not improved.
    choices:
      - label: Ride it
        cost: {hp: 8}
        effects: [{action: transform_card, pick: all, rarity: starter, type: attack}]
        text: You are gone for seventy-six years, and back before the dust settles.
      - {label: Comb its tail, cost: {hp: 6}, effects: [{action: gain_item, value: 2}]}
      - label: Slip its chain
        effects: [{action: apply, status: haste, value: 3, fights: 2}]
        text: Some of its hurry rubs off.
