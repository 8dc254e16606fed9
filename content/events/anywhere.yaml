# yaml-language-server: $schema=../../schema/pack.schema.json
# Events of more than one act. A choice's tooltip is made from its effects, unless it has a `hint`.
events:
  shrine_of_hours:
    name: The Shrine of Hours
    art: art/events/shrine_of_hours.svg
    text: >-
      Twelve candles stand round a stone bowl, and eleven are burning. Climbers have left here the
      things that slowed them down.
    choices:
      - label: Leave a habit behind
        cost: {hp: 7}
        effects: [{action: remove_card}]
        text: It hurts less than you expected.
      - label: Light the twelfth candle
        condition: curses > 0
        cost: {gold: 25}
        effects: [{action: remove_card, type: curse, pick: all}]
        text: For a moment it is a new day.
      - label: Empty the bowl
        effects: [{action: gain_gold, value: 110}, {action: add_card, card: burden}]
        text: The coins are far heavier than they look.
      - {label: Walk on}

  the_gambler:
    name: Tick or Tock
    art: art/events/tick_or_tock.svg
    condition: gold >= 40
    text: >-
      A masked figure holds a stopped watch under a cup. "When I lift it, which comes first? Ninety
      if you are right. And then we might talk about this ring."
    choices:
      - label: Stake 40 gold
        cost: {gold: 40}
        hint: "50%: win 90 gold, which you may then stake on a rare relic. 50%: nothing."
        outcomes:
          - {chance: 50%, text: Tick. You called it., goto: winning}
          - {text: Tock. The mask seems to smile.}
      - label: Stake your pulse
        cost: {hp: 9}
        hint: "50%: win 90 gold, which you may then stake on a rare relic. 50%: nothing."
        outcomes:
          - {chance: 50%, text: "Tick, says your wrist.", goto: winning}
          - {text: "Tock. For a moment, nothing in you moves."}
      - {label: Keep what you have}
    pages:
      winning:
        text: Ninety gold lie on the table. "Or once more, for something that money does not buy?"
        choices:
          - {label: Take the gold, effects: [{action: gain_gold, value: 90}]}
          - label: Once more
            outcomes:
              - {chance: 50%, text: Tick again., effects: [{action: gain_relic, rarity: rare}]}
              - {text: "Tock. Table, cup and gambler are gone."}

  ticking_chest:
    name: The Ticking Chest
    art: art/events/ticking_chest.svg
    text: It is the only thing in the tower that ticks, and it ticks faster as you come near.
    choices:
      - label: Pick the lock
        condition: class.dexterity == 1
        outcomes:
          - {chance: 60%, text: The ticking stops., effects: [{action: gain_relic, rarity: common}]}
          - {text: A needle finds your thumb., effects: [{action: lose_hp, value: 8}]}
      - label: Smash it
        cost: {hp: 13}
        effects: [{action: gain_relic, rarity: common}]
        text: Most of the blast goes past you.
      - label: Try the skeleton key
        condition: relic.skeleton_key == 1
        effects: [{action: offer_relics, value: 2}]
      - label: Pocket the detonator
        effects: [{action: gain_item, item: blasting_cap}]
        text: The chest, offended, stays shut.

  still_fountain:
    name: The Still Fountain
    art: art/events/fountain.svg
    text: The water hangs in the air where it was when the clock stopped. It can be picked.
    choices:
      - label: Drink
        effects:
          - {action: heal, value: target.max_hp * 30%, target: party}
          - {action: add_card, card: lost_time}
        text: You look up refreshed, and cannot say how much later.
      - {label: Pick a few drops, effects: [{action: gain_item, item: quicksilver}]}
      - label: Reach through for the coins
        cost: {hp: 6}
        effects: [{action: gain_gold, value: 65}]
        text: Still water has edges.

  the_challenger:
    name: The Challenger
    art: art/events/challenger.svg
    acts: [undercroft, gearworks]
    condition: fights >= 3
    text: >-
      A veteran of the upper floors sits on the stairs with a relic on her knee. "My old sparring
      partner is through there. He is rather above your level."
    choices:
      - label: Take the challenge
        condition: act == 1
        fight: toll_collector
        levels: 6
        rewards: elite
      - label: Take the challenge
        condition: act == 2
        fight: chain_gang
        levels: 6
        rewards: elite
      - {label: Pay for a lesson, cost: {gold: 35}, effects: [{action: gain_xp, value: 20}]}
      - {label: Edge past}

  forgotten_prisoner:
    name: The Forgotten Prisoner
    art: art/events/prisoner.svg
    acts: [undercroft, gearworks]
    text: '"They said I would be let out in the morning," says a voice behind the bars.'
    choices:
      - label: Bend the bars
        condition: class.strength == 1
        cost: {hp: 8}
        effects: [{action: recruit}]
      - {label: Bribe the lock, cost: {gold: 55}, effects: [{action: recruit}]}
      - label: Ask what the guards are afraid of
        effects: [{action: apply, status: edge, value: 4, fights: 4}]
        text: You promise to come back in the morning.

  pawnbroker:
    name: The Pawnbroker
    art: art/events/pawnbroker.svg
    acts: [undercroft, gearworks]
    text: >-
      "Nothing falls due until tomorrow," she says through the grille, "and look how that is going.
      Of course, my nephew may not see it that way."
    choices:
      - label: Borrow
        effects: [{action: gain_gold, value: 130}, {action: set_flag, flag: debt}]
        hint: >-
          Gain 130 gold. If her bailiff finds you in a later act, which is likely, he will want 150.
      - label: Pawn an item
        requires: items > 0
        effects: [{action: lose_item}, {action: gain_gold, value: 60}]
      - label: Redeem a stranger's pledge
        cost: {gold: 85}
        effects: [{action: gain_relic, rarity: common}]
      - {label: Just looking}

  bailiff:
    name: The Bailiff
    art: art/events/bailiff.svg
    acts: [gearworks, orrery]
    condition: flag.debt == 1
    weight: 12
    text: He fills the stair from wall to wall. "Auntie says it is tomorrow somewhere."
    choices:
      - label: Pay in full
        cost: {gold: 150}
        effects: [{action: upgrade_card}]
        text: He stamps your receipt, and one thing besides.
      - {label: Let him take his pick, requires: relics >= 2, effects: [{action: lose_relic}]}
      - {label: Pay in teeth, cost: {hp: max_hp * 25%}}
      - label: Ask for more time
        effects: [{action: add_card, value: 2, card: arrears}]
        text: He has plenty, at interest.

  barber_surgeon:
    name: The Barber-Surgeon
    art: art/events/barber_surgeon.svg
    text: One chair, one basin, one razor. The price list runs in both directions.
    choices:
      - label: Be stitched
        requires: hp < max_hp
        cost: {gold: 50}
        effects: [{action: heal, value: 22}]
      - label: Be bled
        cost: {hp: 12}
        effects: [{action: gain_gold, value: 70}]
        text: He has a customer upstairs who is particular.
      - label: Have something off
        cost: {max_hp: 7}
        effects: [{action: remove_card, value: 2}]
        text: You will hardly miss it.
      - {label: Keep your beard}

  tattooist:
    name: The Needle and the Lamp
    art: art/events/tattooist.svg
    text: >-
      She inks fighters' habits into their skin, so that the hand remembers. "One each. Hold still."
    choices:
      - label: On the knuckles, to come first
        cost: {hp: 5}
        effects: [{action: add_trait, trait: innate}, {action: upgrade_card, pick: random}]
      - label: On the palm, to be kept
        cost: {gold: 30}
        effects: [{action: add_trait, value: 2, trait: retain}]
      - {label: "In chalk, to be done once", effects: [{action: add_trait, trait: exhaust}]}
      - {label: Keep your skin}

  night_apothecary:
    name: The Night Apothecary
    art: art/events/night_apothecary.svg
    text: >-
      The sign says OPEN TILL DAWN, and he has come to regret it. One bottle on the counter has no
      label.
    choices:
      - {label: Buy from the shelf, cost: {gold: 30}, effects: [{action: offer_items, value: 3}]}
      - label: Have one distilled
        requires: items > 0
        effects: [{action: lose_item}, {action: gain_item, only: {rarity: rare}}]
      - label: Try the unlabelled one
        outcomes:
          - {chance: 60%, text: He writes down "tonic"., effects: [{action: gain_max_hp, value: 7}]}
          - {text: He writes down "drains"., effects: [{action: lose_hp, value: 10}]}
      - {label: Let him sleep}

  sin_eater:
    name: The Sin-Eater
    art: art/events/sin_eater.svg
    condition: curses > 0
    weight: 3
    text: >-
      A very thin man sits at a very long table, with a napkin tucked in. He looks at what you are
      carrying, and swallows.
    choices:
      - label: Let him eat
        cost: {hp: 4}
        effects: [{action: remove_card, type: curse}]
        text: He is not a tidy eater.
      - label: Learn to stomach them
        effects: [{action: gain_max_hp, value: curses * 6}]
        text: It is mostly a matter of chewing.
      - label: Finish his plate
        effects: [{action: add_card, type: curse}, {action: gain_relic, rarity: uncommon}]

  shared_fire:
    name: One Blanket
    art: art/events/shared_fire.svg
    condition: companions > 0
    weight: 2
    text: >-
      There is a dry corner, half a loaf and one blanket. Everybody is being very polite about it.
    choices:
      - label: Give it to them
        requires: wounded > 0
        cost: {hp: 6}
        effects:
          - {action: heal, value: target.max_hp, target: companions}
          - {action: gain_xp, value: 10}
      - label: Take it yourself
        effects:
          - {action: heal, value: 14}
          - {action: lose_hp, value: target.hp * 50%, target: companions}
        text: Nobody says anything.
      - label: Spar to keep warm
        cost: {hp: 5}
        effects:
          - {action: lose_hp, value: target.hp * 25%, target: companions}
          - {action: upgrade_card}
      - {label: Press on}

  brass_egg:
    name: The Brass Egg
    art: art/events/brass_egg.svg
    acts: [undercroft, gearworks]
    text: >-
      In a nest of watch springs lies an egg, warm, and ticking slightly out of time with
      everything.
    choices:
      - label: Carry it
        effects: [{action: add_card, card: false_start}, {action: set_flag, flag: egg}]
        hint: >-
          Gain the curse False Start. In a later act it is likely to hatch, which lifts the curse
          and offers a rare relic.
      - {label: Break it for the jewels, effects: [{action: gain_gold, value: 45}]}
      - label: Take a spring from the nest
        effects: [{action: apply, status: haste, value: 2, fights: 3}]

  the_hatching:
    name: The Hatching
    art: art/events/the_hatching.svg
    acts: [gearworks, orrery]
    condition: flag.egg == 1
    weight: 12
    effects: [{action: remove_card, card: false_start, pick: oldest}]
    text: >-
      Your pack strikes the hour. Out of it climbs a wet brass bird, which decides that you are its
      mother.
    choices:
      - {label: Send it to find something shiny, effects: [{action: gain_relic, rarity: rare}]}
      - label: Teach it to call the attacks
        effects: [{action: apply, status: edge, value: 5}]
        text: It is never wrong, and never quiet.
      - label: Sell it to a collector
        effects: [{action: gain_gold, value: 170}]
        text: It will be very well dusted.

  pattern_library:
    name: The Pattern Library
    art: art/events/library.svg
    acts: [gearworks, orrery]
    text: Every part of the tower was drawn before it was cast. So, it seems, were you.
    choices:
      - {label: Study the drawings, effects: [{action: offer_cards, value: 5}]}
      - label: Open the chained volume
        cost: {max_hp: 5}
        effects: [{action: offer_cards, value: 3, rarity: rare}]
      - label: Correct your own page
        condition: class.intelligence == 1
        effects: [{action: remove_card}]

  slow_mirror:
    name: The Slow Mirror
    art: art/events/mirror.svg
    acts: [gearworks, orrery]
    text: Your reflection arrives a few seconds after you do, and looks surprised.
    choices:
      - label: Take what it is holding
        cost: {hp: 8}
        effects: [{action: copy_card}]
        text: It does not let go at once.
      - label: Change places
        effects: [{action: transform_card, value: 2, pick: random}]
        text: You are almost sure that you are the same one.
      - label: Leave before it does
        effects: [{action: remove_card}, {action: apply, status: slow, value: 2, fights: 2}]
        text: Part of you is still catching up.
      - {label: Look away}

  tomorrows_auction:
    name: The Estate Sale
    art: art/events/tomorrows_auction.svg
    acts: [gearworks, orrery]
    condition: gold >= 50
    text: >-
      The effects of a climber who will die tomorrow are going under the hammer. Bids are sealed,
      and the house keeps them all.
    choices:
      - label: Bid 50
        cost: {gold: 50}
        outcomes:
          - chance: 35%
            text: Nobody else liked the stains.
            effects: [{action: gain_relic, rarity: rare}]
          - {text: It goes to a moth in a shawl.}
      - label: Bid 110
        cost: {gold: 110}
        outcomes:
          - {chance: 70%, text: "Yours, by a penny.", effects: [{action: gain_relic, rarity: rare}]}
          - {text: Beaten by a penny.}
      - label: Buy the lot outright
        cost: {gold: 190}
        effects: [{action: offer_relics, value: 2, rarity: rare}]
        text: The boots, you notice, are your size.
      - {label: Sit on your hands}
