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
    text: Its servants are harder to put down, and carry less.
    run_modifiers: {gold: -15%}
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
    text: Sleep comes badly here, and lessons slowly.
    run_modifiers: {rest_healing: -30%, xp: -10%}
  sixth_bell:
    level: 6
    name: Sixth Bell
    text: Its champions wait in good order.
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
    text: Its masters have had time to prepare.
    enemies: [{rank: boss, hp: 5%}]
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

# Every build is open from the start. What is held back is the stranger cards and relics, which
# make more sense once the plain ones are known.
unlocks:
  first_steps:
    name: First Steps
    text: Finish a run, won or lost.
    condition: total.runs >= 1
    cards: [time_bomb, field_repairs, bide]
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
  good_company:
    name: Good Company
    text: End a run with two living companions.
    condition: companions >= 2
    relics: [signet_ring]
  the_clock_strikes:
    name: The Clock Strikes
    text: Win a run.
    condition: won == 1
    cards: [eleventh_hour, clean_slate]
    relics: [cuckoo]
    events: [your_own_footprints]
