# yaml-language-server: $schema=../schema/pack.schema.json
# Rooms without a fight. A choice's tooltip is made from its effects, unless a `hint` hides them.
events:
  # ---- The start of every run ----
  foot_of_the_tower:
    name: The Foot of the Tower
    art: art/events/stranger.svg
    weight: 0
    text: >-
      The old keeper has wound nothing for years, but he still minds the door. "It stopped a minute
      short of midnight," he says, "and it has been tonight ever since. Take something with you."
    choices:
      - {label: His flask, effects: [{action: gain_max_hp, value: 6}]}
      - {label: His advice, effects: [{action: offer_cards, value: 3, rarity: uncommon}]}
      - {label: His file, effects: [{action: upgrade_card}]}
      - label: The thing he will not look at
        effects: [{action: gain_relic, rarity: uncommon}, {action: add_card, card: doubt}]

  # ---- Anywhere ----
  shrine_of_hours:
    name: The Shrine of Hours
    art: art/events/shrine_of_hours.svg
    text: >-
      Twelve candles stand round a stone bowl, and eleven are burning. Climbers have left here the
      things that slowed them down.
    choices:
      - label: Leave a habit behind
        cost: {hp: 5}
        effects: [{action: remove_card}]
        text: It hurts less than you expected.
      - label: Light the twelfth candle
        condition: curses > 0
        effects: [{action: remove_card, type: curse, pick: all}]
        text: For a moment it is a new day.
      - label: Empty the bowl
        effects: [{action: gain_gold, value: 110}, {action: add_card, card: burden}]
        text: The coins are far heavier than they look.
      - {label: Walk on}

  the_gambler:
    name: Tick or Tock
    art: art/events/tick_or_tock.svg
    condition: gold >= 30
    text: A masked figure holds a stopped watch under a cup. "When I lift it, which comes first?"
    choices:
      - label: Stake 30 gold
        cost: {gold: 30}
        outcomes:
          - {chance: 55%, text: Tick. You called it., goto: winning}
          - {text: Tock. The mask seems to smile.}
      - {label: Keep your money}
    pages:
      winning:
        text: Sixty gold lie on the table. "Or once more, for something that money does not buy?"
        choices:
          - {label: Take the gold, effects: [{action: gain_gold, value: 60}]}
          - label: Once more
            outcomes:
              - {chance: 50%, text: Tick again., effects: [{action: gain_relic}]}
              - {text: "Tock. Table, cup and gambler are gone."}

  ticking_chest:
    name: The Ticking Chest
    art: art/events/ticking_chest.svg
    text: It is the only thing in the tower that ticks, and it ticks faster as you come near.
    choices:
      - label: Pick the lock
        condition: class.dexterity == 1
        outcomes:
          - {chance: 75%, text: The ticking stops., effects: [{action: gain_relic, rarity: common}]}
          - {text: A needle finds your thumb., effects: [{action: lose_hp, value: 6}]}
      - label: Smash it
        cost: {hp: 11}
        effects: [{action: gain_relic, rarity: common}]
        text: Most of the blast goes past you.
      - label: Try the skeleton key
        condition: relic.skeleton_key == 1
        effects: [{action: offer_relics, value: 2}]
      - label: Prise off the fittings
        effects: [{action: gain_gold, value: 25}]

  still_fountain:
    name: The Still Fountain
    art: art/events/fountain.svg
    text: The water hangs in the air where it was when the clock stopped. It can be picked.
    choices:
      - {label: Drink, effects: [{action: heal, value: target.max_hp * 20%, target: party}]}
      - {label: Fill a bottle, effects: [{action: add_card, card: quicksilver}]}
      - label: Step inside
        effects: [{action: gain_max_hp, value: 9}, {action: add_card, card: lost_time}]
        text: You come out stronger, and cannot say how much later.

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
      - {label: Pay for a lesson, cost: {gold: 35}, effects: [{action: gain_xp, value: 26}]}
      - {label: Edge past}

  # ---- The Undercroft ----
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
      - {label: Climb down, requires: hp > 15, goto: bottom}
      - label: Lower the hound
        condition: companion.war_hound == 1
        effects: [{action: gain_gold, value: 55}]
        text: He comes up with a purse, very pleased with himself.
      - {label: Leave}
    pages:
      bottom:
        text: The rope is shorter than the well. The glint is a relic, and the mud is moving.
        effects: [{action: lose_hp, value: 4}]
        choices:
          - {label: Fight for it, fight: flooded_crypt, rewards: treasure}
          - {label: Grab some coins and climb, effects: [{action: gain_gold, value: 35}]}

  forgotten_prisoner:
    name: The Forgotten Prisoner
    art: art/events/prisoner.svg
    acts: [undercroft, gearworks]
    text: '"They said I would be let out in the morning," says a voice behind the bars.'
    choices:
      - label: Bend the bars
        condition: class.strength == 1
        cost: {hp: 5}
        effects: [{action: recruit}]
      - {label: Bribe the lock, cost: {gold: 55}, effects: [{action: recruit}]}
      - label: Ask what the guards are afraid of
        effects: [{action: apply, status: edge, value: 4, fights: 4}]
        text: You promise to come back in the morning.

  fallen_climber:
    name: The Fallen Climber
    art: art/events/corpse.svg
    acts: [undercroft]
    text: She got this far. A sealed letter is addressed to "the smith, further up".
    choices:
      - label: Carry the letter
        hint: Somebody higher in the tower may be grateful.
        effects: [{action: set_flag, flag: letter}, {action: gain_xp, value: 10}]
      - {label: Read her notebook, effects: [{action: offer_cards, value: 3}]}
      - label: Take everything
        effects: [{action: gain_relic, rarity: common}, {action: add_card, card: dread}]

  bell_ringers:
    name: The Bell Ringers
    art: art/events/bell_ringers.svg
    acts: [undercroft]
    text: Six ghosts haul on ropes that lead to no bells. They are one short, and keep perfect time.
    choices:
      - label: Take the seventh rope
        outcomes:
          - chance: 35% + clashes * 3%
            text: You come in exactly on the beat.
            effects: [{action: upgrade_card, value: 2, pick: random}]
          - text: You are early, and the rope takes you to the ceiling.
            effects: [{action: lose_hp, value: 6}]
      - {label: Listen, effects: [{action: add_card, card: tolling_bell}]}
      - {label: Leave them to it}

  # ---- The Gearworks ----
  last_smith:
    name: The Last Smith
    art: art/events/forge.svg
    acts: [gearworks]
    weight: 2
    text: He has been finishing the same horseshoe all night, and would welcome other work.
    choices:
      - label: Give him the letter
        condition: flag.letter == 1
        effects: [{action: upgrade_card, value: 2}, {action: gain_max_hp, value: 4}]
        text: He reads it twice, and will not take your money.
      - {label: Pay for his best, cost: {gold: 60}, effects: [{action: upgrade_card, value: 2}]}
      - {label: Work the bellows, cost: {hp: 6}, effects: [{action: upgrade_card}]}
      - {label: Warm your hands, effects: [{action: heal, value: 6}]}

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

  scrap_market:
    name: The Scrap Market
    art: art/events/scrap_market.svg
    acts: [gearworks]
    text: Raiders have spread a blanket with what they pulled out of the walls. They take trade.
    choices:
      - label: Swap a relic, unseen
        requires: relics >= 2
        effects: [{action: lose_relic}, {action: offer_relics, value: 3}]
      - {label: Hire a guard, cost: {gold: 80}, effects: [{action: recruit, companion: arbalist}]}
      - {label: Take the blanket, fight: raiders_camp, rewards: elite}
      - {label: Move along}

  the_great_gear:
    name: The Great Gear
    art: art/events/great_gear.svg
    acts: [gearworks]
    text: A wheel the size of a village is jammed by one small, bright object.
    choices:
      - label: Pull it out
        effects: [{action: gain_relic}, {action: lose_hp, value: max_hp * 18%}]
        text: The wheel turns by one tooth. You were nearly quick enough.
      - label: Put your shoulder to the wheel
        cost: {hp: 8}
        effects: [{action: gain_stat, stat: strength}]
        text: It does not move, but you are the better for trying.
      - {label: Climb through the spokes}

  # ---- The Orrery ----
  slow_mirror:
    name: The Slow Mirror
    art: art/events/mirror.svg
    acts: [gearworks, orrery]
    text: Your reflection arrives a few seconds after you do, and looks surprised.
    choices:
      - {label: Take what it is holding, effects: [{action: copy_card}]}
      - label: Change places
        effects: [{action: transform_card, value: 2}]
        text: You are almost sure that you are the same one.
      - {label: Look away}

  the_clock_face:
    name: Behind the Clock Face
    art: art/events/stopped_clock.svg
    acts: [orrery]
    text: From in here the hands can be moved, a little, by somebody willing to be moved with them.
    choices:
      - label: Turn them back
        cost: {max_hp: 8}
        effects: [{action: heal, value: max_hp}]
        text: Your wounds have not happened yet.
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
        effects: [{action: gain_stat, stat: arcane, value: 2}]
      - label: Temper your blade in it
        effects: [{action: apply, status: might, value: 3, fights: 3}]
      - {label: Sleep beside it, effects: [{action: heal, value: max_hp * 15%}]}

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
        effects: [{action: gain_max_hp, value: fallen * 6}]
