# yaml-language-server: $schema=../../schema/pack.schema.json
# One way through each event, with what it costs and what it bars.
run_scenarios:
  event_foot_of_the_tower:
    max_hp: 70
    steps:
      - event: foot_of_the_tower
      - choose: His flask
      - expect: [max_hp > 70]
      - event: foot_of_the_tower
      - choose: His last lesson
      - expect: [offered == 3]
      - event: foot_of_the_tower
      - choose: The long pendulum
      - expect: [offered == 3]
      - event: foot_of_the_tower
      - choose: The second hand
      - expect: [offered == 3]
      - event: foot_of_the_tower
      - choose: What the last climber left
      - expect: [gold == 0, offered == 3]

  event_shrine_of_hours:
    gold: 0
    steps:
      - event: shrine_of_hours
      - choose: Empty the bowl
      - expect: [gold > 0, curses == 1]
      - event: shrine_of_hours
      - choose: Light the twelfth candle
      - expect: [curses == 0]

  event_the_gambler:
    gold: 40
    seed: 1
    steps:
      - event: the_gambler
      - choose: Stake 40 gold
      - expect: [gold == 0]
      - choose: Take the gold
      - expect: [gold > 40]

  event_ticking_chest:
    hp: 5
    steps:
      - event: ticking_chest
      - {choose: Smash it, refused: true}
      - choose: Pocket the detonator
      - expect: [item.blasting_cap == 1, hp == 5]

  event_still_fountain:
    hp: 20
    steps:
      - event: still_fountain
      - choose: Drink
      - expect: [hp > 20, card.lost_time == 1]

  event_the_challenger:
    gold: 0
    steps:
      - event: the_challenger
      - {choose: Pay for a lesson, refused: true}
      - choose: Take the challenge
      - expect_fight: [player.enemies > 0]

  event_forgotten_prisoner:
    gold: 100
    steps:
      - event: forgotten_prisoner
      - choose: Bribe the lock
      - expect: [companions == 1, gold < 100]

  event_pawnbroker:
    gold: 0
    steps:
      - event: pawnbroker
      - {choose: Pawn an item, refused: true}
      - choose: Borrow
      - expect: [gold > 100, flag.debt == 1]

  event_bailiff:
    gold: 0
    flags: {debt: 1}
    steps:
      - event: bailiff
      - {choose: Pay in full, refused: true}
      - choose: Ask for more time
      - expect: [card.arrears == 2]

  event_barber_surgeon:
    gold: 0
    hp: 40
    steps:
      - event: barber_surgeon
      - {choose: Be stitched, refused: true}
      - choose: Be bled
      - expect: [hp < 40, gold > 0]
      - event: barber_surgeon
      - choose: Be stitched
      - expect: [hp > 40]

  event_tattooist:
    deck: [strike, guard]
    steps:
      - event: tattooist
      - choose: In chalk, to be done once
      - pick: strike
      - expect: [trait.exhaust == 1]

  event_night_apothecary:
    items: [pinch_of_sand]
    steps:
      - event: night_apothecary
      - choose: Have one distilled
      - expect: [items == 1, item.pinch_of_sand == 0]

  event_sin_eater:
    max_hp: 70
    deck: [strike, doubt, dread]
    steps:
      - event: sin_eater
      - choose: Learn to stomach them
      - expect: [max_hp == 82, curses == 2]

  event_shared_fire:
    hp: 30
    steps:
      - effects: [{action: recruit, companion: squire}]
      - event: shared_fire
      - {choose: Give it to them, refused: true}
      - choose: Take it yourself
      - expect: [hp > 30, wounded == 1]

  event_brass_egg:
    steps:
      - event: brass_egg
      - choose: Carry it
      - expect: [card.false_start == 1, flag.egg == 1]

  event_the_hatching:
    deck: [strike, false_start]
    flags: {egg: 1}
    steps:
      - event: the_hatching
      - expect: [curses == 0]
      - choose: Send it to find something shiny
      - expect: [relics == 2]

  event_pattern_library:
    max_hp: 70
    steps:
      - event: pattern_library
      - choose: Open the chained volume
      - expect: [max_hp < 70, offered == 3]

  event_slow_mirror:
    deck: [strike, guard]
    steps:
      - event: slow_mirror
      - choose: Take what it is holding
      - pick: guard
      - expect: [card.guard == 2, hp < max_hp]

  event_tomorrows_auction:
    gold: 200
    steps:
      - event: tomorrows_auction
      - choose: Buy the lot outright
      - expect: [gold < 50, offered == 2]

  event_dry_well:
    gold: 0
    steps:
      - event: dry_well
      - choose: Climb down
      - choose: Grab some coins and climb
      - expect: [gold > 0, hp < max_hp]

  event_fallen_climber:
    steps:
      - event: fallen_climber
      - choose: Carry the letter
      - expect: [flag.letter == 1, curses == 0]

  event_bell_ringers:
    steps:
      - event: bell_ringers
      - choose: Listen
      - expect: [card.tolling_bell == 1]

  event_sleeping_watch:
    gold: 0
    steps:
      - event: sleeping_watch
      - choose: Lift the purse
      - choose: Tiptoe away
      - expect: [gold > 0, items == 0]

  event_rat_parliament:
    deck: [strike, guard, stab]
    steps:
      - event: rat_parliament
      - choose: Give them something to chew
      - pick: stab
      - expect: [deck == 2]

  event_bone_organ:
    deck: [strike, guard, stab]
    steps:
      - event: bone_organ
      - choose: Play the dead march
      - pick: strike
      - pick: guard
      - expect: [upgraded == 2, card.deathwatch == 1]

  event_drowned_stair:
    gold: 0
    hp: 5
    steps:
      - event: drowned_stair
      - {choose: Pay the fare, refused: true}
      - {choose: "Swim, and search the bottom", refused: true}
      - choose: Wade in your armor
      - expect: [relics == 2, card.rusted_hinge == 1]

  event_last_smith:
    gold: 0
    deck: [strike, guard, stab]
    flags: {letter: 1}
    steps:
      - event: last_smith
      - {choose: Pay for his best, refused: true}
      - choose: Give him the letter
      - pick: strike
      - pick: guard
      - expect: [upgraded == 2]

  event_scrap_market:
    gold: 100
    steps:
      - event: scrap_market
      - {choose: "Swap a relic, unseen", refused: true}
      - choose: Hire a guard
      - expect: [companion.arbalist == 1]

  event_the_great_gear:
    items: [pinch_of_sand]
    steps:
      - event: the_great_gear
      - choose: Wedge it with an item first
      - expect: [items == 0, hp < max_hp, relics == 2]

  event_piecework:
    hp: 15
    gold: 0
    steps:
      - event: piecework
      - choose: Work a shift
      - choose: Work another
      - {choose: Work the last, refused: true}
      - choose: Clock off
      - expect: [gold > 30, relics == 1]

  event_counterweight:
    gold: 0
    deck: [strike, guard, stab, parry]
    steps:
      - event: counterweight
      - choose: Ride as ballast
      - expect: [gold == 12]

  event_pickling_vat:
    deck: [strike, stab, guard, lunge]
    steps:
      - event: pickling_vat
      - choose: Go in up to the elbows
      - expect: [upgraded == 2]

  event_picket_line:
    gold: 0
    steps:
      - event: picket_line
      - {choose: Give to the strike fund, refused: true}
      - choose: Cross the line
      - expect: [gold > 0]
      - expect_fight: [player.enemies > 0]

  event_the_clock_face:
    hp: 10
    max_hp: 90
    steps:
      - event: the_clock_face
      - {choose: Turn them forward, refused: true}
      - choose: Turn them back
      - expect: [hp > 40, max_hp < 90]

  event_fallen_star:
    hp: 30
    steps:
      - event: fallen_star
      - choose: Swallow a splinter
      - expect: [hp < 30, arcane >= 2]

  event_your_own_footprints:
    steps:
      - event: your_own_footprints
      - choose: Go through your pockets
      - expect: [relics == 2, curses == 1]

  event_horoscope:
    steps:
      - event: horoscope
      - choose: Under the Ox
      - expect: [strength >= 3]
      - fight: toll_collector
      - expect_fight: [player.status.slow == 2]

  event_the_eclipse:
    gold: 120
    max_hp: 70
    steps:
      - event: the_eclipse
      - choose: Empty your purse into it
      - expect: [gold == 0, max_hp == 80]

  event_tethered_comet:
    deck: [strike, strike, guard]
    steps:
      - event: tethered_comet
      - choose: Ride it
      - expect: [card.strike == 0, card.guard == 1, deck == 3]
