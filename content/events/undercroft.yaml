# yaml-language-server: $schema=../../schema/pack.schema.json
# Events of the first act.
events:
  dry_well:
    name: The Dry Well
    art: art/events/dry_well.svg
    acts: [undercroft]
    text: Far below, among a century of wishes, something glints.
    choices:
      - label: Make a wish
        cost: {gold: 15}
        effects: [{action: transform_card}]
        text: It is granted, more or less.
      - label: Climb down
        cost: {hp: 5}
        hint: At the bottom, fight for a relic or leave with 40 gold.
        goto: bottom
      - label: Lower the hound
        condition: companion.war_hound == 1
        effects: [{action: gain_gold, value: 55}]
        text: He comes up with a purse, very pleased with himself.
      - {label: Leave}
    pages:
      bottom:
        text: The rope is shorter than the well. The glint is a relic, and the mud is moving.
        choices:
          - {label: Fight for it, fight: flooded_crypt, rewards: treasure}
          - {label: Grab some coins and climb, effects: [{action: gain_gold, value: 40}]}

  fallen_climber:
    name: The Fallen Climber
    art: art/events/corpse.svg
    acts: [undercroft]
    text: She got this far. A sealed letter is addressed to "the smith, further up".
    choices:
      - label: Carry the letter
        effects: [{action: set_flag, flag: letter}, {action: gain_xp, value: 10}]
        hint: >-
          Gain 10 experience. If you meet the smith in the Gearworks, he will upgrade two cards for
          nothing.
      - {label: Read her notebook, effects: [{action: offer_cards, value: 3}]}
      - label: Take everything
        effects: [{action: gain_relic, rarity: common}, {action: add_card, card: dread}]

  bell_ringers:
    name: The Bell Ringers
    art: art/events/bell_ringers.svg
    acts: [undercroft]
    text: >-
      Six ghosts haul on ropes that lead to no bells. They are one short, and keep perfect time. It
      would help to have Clashed a few times.
    choices:
      - label: Take the seventh rope
        outcomes:
          - chance: 35% + clashes * 3%
            text: You come in exactly on the beat.
            effects: [{action: upgrade_card, value: 2, pick: random}]
          - text: You are early, and the rope takes you to the ceiling.
            effects: [{action: lose_hp, value: 9}]
      - {label: Listen, effects: [{action: add_card, card: tolling_bell}]}
      - {label: Leave them to it}

  sleeping_watch:
    name: The Sleeping Watchman
    art: art/events/sleeping_watch.svg
    acts: [undercroft]
    text: >-
      The watchman sleeps with a purse at his feet, a flask on his belt and a relic round his neck.
      Behind him, the rest of the guard are only resting their eyes.
    choices:
      - {label: Lift the purse, effects: [{action: gain_gold, value: 25}], goto: belt}
      - label: Wake him, and warn him of thieves
        effects: [{action: gain_xp, value: 15}]
        text: He tells you about every fight that he was ever in.
    pages:
      belt:
        text: The snoring falters, and goes on.
        choices:
          - label: Unhook the flask
            hint: "75%: gain an item, and you may try for the relic. 25%: a fight, with no reward."
            outcomes:
              - {chance: 75%, effects: [{action: gain_item}], goto: neck}
              - {text: It is on a chain. The chain is on a bell., fight: ossuary, rewards: none}
          - {label: Tiptoe away}
      neck:
        text: Only the relic is left. His chin is on it.
        choices:
          - label: Ease it out
            outcomes:
              - chance: 50%
                text: You leave a stone in its place.
                effects: [{action: gain_relic}]
              - {text: One eye opens., fight: ossuary, levels: 2, rewards: none}
          - {label: Tiptoe away}

  rat_parliament:
    name: The Parliament of Rats
    art: art/events/rat_parliament.svg
    acts: [undercroft]
    text: >-
      Four hundred rats are debating whether to eat you. The Speaker, on a cheese, indicates that
      members are open to persuasion.
    choices:
      - label: Give them something to chew
        effects: [{action: remove_card, pick: asked, among: 3}]
      - label: Buy the majority
        cost: {gold: 45}
        effects: [{action: gain_item, value: 2}]
        text: You are voted a pension, in kind.
      - {label: Dissolve the house, fight: rats_in_the_cellar, levels: 4, rewards: treasure}

  bone_organ:
    name: The Bone Organ
    art: art/events/bone_organ.svg
    acts: [undercroft]
    text: >-
      Every pipe was once somebody who meant to reach the top. There is a gap in the tenor, about
      the size of a rib.
    choices:
      - label: Fill the gap
        cost: {max_hp: 6}
        effects: [{action: offer_cards, value: 3, rarity: uncommon, upgraded: true}]
        text: They sing you everything that they knew.
      - label: Play the dead march
        effects: [{action: upgrade_card, value: 2}, {action: add_card, card: deathwatch}]
        text: Something small follows you out, keeping time.
      - {label: Close the lid}

  drowned_stair:
    name: The Drowned Stair
    art: art/events/drowned_stair.svg
    acts: [undercroft]
    text: >-
      The way goes down into black water, and comes up forty yards on. A ferrywoman waits in a
      coffin, with one oar.
    choices:
      - label: Pay the fare
        cost: {gold: 25}
        effects: [{action: gain_xp, value: 15}]
        text: She has carried everyone, and tells you where they went wrong.
      - label: Swim, and search the bottom
        cost: {hp: 10}
        effects: [{action: gain_gold, value: 40}, {action: gain_item}]
      - label: Wade in your armor
        effects: [{action: gain_relic, rarity: common}, {action: add_card, card: rusted_hinge}]
        text: You tread on something useful, and squeak ever after.
