# yaml-language-server: $schema=../schema/pack.schema.json
# Each level keeps the changes of those below it. Winning opens the next. An enemy starts with at
# most three visible statuses, so elites and bosses only get more stacks of what they have.
difficulties:
  first_bell: {level: 1, name: First Bell, text: The tower as it stands.}
  second_bell:
    level: 2
    name: Second Bell
    text: The tower has noticed you.
    # More elites alone make a run easier, since each brings a relic.
    run_modifiers: {elites: 20%}
    enemies: [{rank: elite, hp: 10%}, {rank: boss, hp: 5%}]
  third_bell:
    level: 3
    name: Third Bell
    text: Its servants are harder to put down.
    enemies: [{rank: standard, hp: 10%}]
  fourth_bell:
    level: 4
    name: Fourth Bell
    text: They have been drilled against the Clash.
    enemies:
      - {rank: standard, statuses: {adapted: 2}}
      - {rank: elite, statuses: {wary: 2}}
      - {rank: boss, statuses: {wary: 2}}
  fifth_bell:
    level: 5
    name: Fifth Bell
    text: The tolling gets into your bones. Sleep comes badly.
    run_modifiers: {rest_healing: -30%}
    run_triggers: [{when: pickup, effects: [{action: apply, status: bell_weary}]}]
  sixth_bell:
    level: 6
    name: Sixth Bell
    text: Its champions wait in good order, and its servants carry less.
    run_modifiers: {gold: -15%}
    enemies: [{rank: elite, hp: 10%, levels: 1, statuses: {enrage: 1}}]
  seventh_bell:
    level: 7
    name: Seventh Bell
    text: You set out already late, and prices have risen.
    run_modifiers: {shop_prices: 15%}
    run_triggers: [{when: pickup, effects: [{action: add_card, card: lost_time}]}]
  eighth_bell:
    level: 8
    name: Eighth Bell
    text: Its masters have had time to prepare, and lessons come slowly.
    run_modifiers: {xp: -10%}
    enemies: [{rank: boss, hp: 10%}]
  ninth_bell:
    level: 9
    name: Ninth Bell
    text: No trick works twice.
    enemies: [{statuses: {wary: 2}}]
  tenth_bell:
    level: 10
    name: Tenth Bell
    text: Everything in the tower is running out of patience.
    enemies: [{statuses: {short_temper: 1}}]
    run_triggers: [{when: pickup, effects: [{action: apply, status: bell_weary}]}]

# Every build is whole from the first run: no card of a specialization is held back, only stranger
# cards, relics and events. The tallies are paced for a player who climbs about 22 floors in a run,
# and the feats each suggest a way to play. What has once been open must never move under another id.
unlocks:
  # ---- The first few runs ----

  first_steps:
    name: First Steps
    text: Finish a run, won or lost.
    condition: total.runs >= 1
    cards: [time_bomb, field_repairs, bide]
  worn_soles:
    name: Worn Soles
    text: Climb 40 floors in all.
    condition: total.floors >= 40
    cards: [catnap]
    events: [rat_parliament]
  on_the_beat:
    name: On the Beat
    text: Clash 100 times in all.
    condition: total.clashes >= 100
    cards: [reckoning]
    relics: [metronome, ruby_bearing]
  giant_killer:
    name: Giant Killer
    text: Defeat 8 elites in all.
    condition: total.elites >= 8
    relics: [compass, loaded_dice]
    events: [the_challenger]
  heavy_hand:
    name: Heavy Hand
    text: Defeat a boss with Strength as the primary class.
    condition: [bosses >= 1, primary.strength == 1]
    cards: [overpower, colossus, aftershock]
  light_fingers:
    name: Light Fingers
    text: Defeat a boss with Dexterity as the primary class.
    condition: [bosses >= 1, primary.dexterity == 1]
    cards: [stop_thrust, full_hand, shadow_cloak]
  long_study:
    name: Long Study
    text: Defeat a boss with Intelligence as the primary class.
    condition: [bosses >= 1, primary.intelligence == 1]
    cards: [sow_discord, borrowed_time, echo_spell]

  # ---- Up to about the tenth ----

  known_on_the_stairs:
    name: Known on the Stairs
    text: Climb 120 floors in all.
    condition: total.floors >= 120
    cards: [alarm_clock]
    events: [pawnbroker, bailiff]
  off_balance:
    name: Off Balance
    text: Stagger enemies 250 times in all.
    condition: total.staggers >= 250
    cards: [wrong_foot]
    relics: [decoy_duck]
  usurper:
    name: Usurper
    text: Defeat 8 bosses in all.
    condition: total.bosses >= 8
    relics: [muffled_clapper, second_face]
  old_hand:
    name: Old Hand
    text: Climb 220 floors in all.
    condition: total.floors >= 220
    cards: [time_capsule]
    events: [brass_egg, the_hatching]
  the_clock_strikes:
    name: The Clock Strikes
    text: Win a run.
    condition: won == 1
    cards: [eleventh_hour, clean_slate]
    relics: [cuckoo]
    events: [your_own_footprints]

  # ---- Feats, for whenever a run allows ----

  good_company:
    name: Good Company
    text: End a run with two living companions.
    condition: companions >= 2
    relics: [signet_ring]
  travelling_light:
    name: Travelling Light
    text: Defeat two bosses in one run, and end it with at most 18 cards.
    condition: [bosses >= 2, deck <= 18]
    cards: [full_circle]
  pack_rat:
    name: Pack Rat
    text: End a run with at least 32 cards.
    condition: deck >= 32
    cards: [palimpsest]
    events: [tomorrows_auction]
  looking_for_trouble:
    name: Looking for Trouble
    text: Defeat 6 elites in one run.
    condition: elites >= 6
    cards: [grandfathers_axe]
    relics: [thrown_glove]
  ill_starred:
    name: Ill-Starred
    text: Defeat a boss, and end that run with at least 2 curses.
    condition: [bosses >= 1, curses >= 2]
    relics: [wax_cylinder]
    events: [the_eclipse]

  # ---- Up to about the twentieth ----

  perfect_pitch:
    name: Perfect Pitch
    text: Clash 600 times in all.
    condition: total.clashes >= 600
    cards: [even_tempo]
    relics: [stopped_clock]
  trophy_wall:
    name: Trophy Wall
    text: Defeat 35 elites in all.
    condition: total.elites >= 35
    cards: [blink_of_an_eye]
    relics: [leap_almanac]
  change_ringer:
    name: Change Ringer
    text: Win a run at the Third Bell or above.
    condition: [won == 1, difficulty >= 3]
    relics: [tyrants_stopwatch]
  keeper_of_the_tower:
    name: Keeper of the Tower
    text: Climb 440 floors in all.
    condition: total.floors >= 440
    cards: [standard_time]
    relics: [iron_yardstick, marionette]
