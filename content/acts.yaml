# yaml-language-server: $schema=../schema/pack.schema.json
# The climb. `easy` holds the first fights of an act, each of which shows one enemy or one idea.
acts:
  undercroft:
    name: The Undercroft
    text: Crypts and cellars, under a clock that has not struck in a hundred years.
    art: art/rooms/undercroft.svg
    number: 1
    levels: [1, 4]
    map:
      floors: 12
      width: 6
      paths: 5
      rooms: {fight: 46, event: 22, elite: 18, rest: 10, shop: 7, arena: 5}
      earliest: {elite: 5, rest: 5, shop: 3, arena: 4}
      at_least: {shop: 2, elite: 3, rest: 6, arena: 1}
      fixed: {1: fight, 7: treasure, 12: rest}
      avoidable: [arena, elite]
    opening: foot_of_the_tower
    easy_fights: 2
    easy:
      - lone_cutpurse
      - rats_in_the_cellar
      - hound_at_the_gate
      - sealed_tomb
      - lone_worshipper
      - fresh_grave
      - damp_corner
      - night_watch
    hard:
      - toll_collector
      - flooded_crypt
      - ossuary
      - shield_and_bow
      - powder_store
      - black_chapel
      - grave_robbers
      - the_wake
      - lying_in_state
      - under_the_belfry
      - mushroom_cellar
      - body_snatchers
      - the_kennels
      - last_rites
      - smugglers_run
    elites: [necromancers_vault, the_cells, the_procession]
    bosses: [the_great_bell, the_rat_court, the_chantry]
    companions: [squire, war_hound, field_medic, bellringer, magpie]

  gearworks:
    name: The Gearworks
    text: The furnaces are still lit, and the machines have found other work.
    art: art/rooms/gearworks.svg
    number: 2
    levels: [5, 8]
    map: &upper_map
      floors: 11
      width: 6
      paths: 5
      rooms: {fight: 44, event: 22, elite: 20, rest: 10, shop: 7, arena: 5}
      earliest: {elite: 4, rest: 4, shop: 2}
      at_least: {shop: 2, elite: 3, rest: 6, arena: 1}
      fixed: {1: fight, 6: treasure, 11: rest}
      avoidable: [arena, elite]
    on_start: &landing
      - {action: heal, value: max_hp * 20%}
      - {action: heal, value: target.max_hp, target: companions}
    easy_fights: 2
    easy: [sentry_post, loose_springs, crystal_seam, chain_gang, sawmill, drawing_office]
    hard:
      - gun_nest
      - furnace_door
      - workshop
      - salvage_rights
      - raiders_camp
      - ore_lift
      - resonance_chamber
      - morning_shift
      - the_mint
      - grease_pit
      - scrap_heap
      - piecework
      - proving_range
      - copy_room
      - short_fuses
      - repair_bay
    elites: [fencing_hall, boiler_room, weaving_shed]
    bosses: [the_foundry, the_pendulum, the_engine_house]
    companions: [squire, war_hound, field_medic, arbalist, lamplighter, magpie, brass_tortoise]
    upgraded_chance: 15%

  orrery:
    name: The Orrery
    text: Above the bells, brass planets hang where they stopped, a minute short of midnight.
    art: art/rooms/orrery.svg
    number: 3
    levels: [9, 12]
    map: *upper_map
    on_start: *landing
    easy_fights: 2
    easy: [lost_hour, glass_gallery, broken_hourglass, parapet, double_star, counting_house]
    hard:
      - moths_to_a_star
      - comets_leash
      - whispering_gallery
      - roost
      - lens_room
      - dunes
      - last_expedition
      - sundial_court
      - the_assize
      - outer_orbit
      - the_chase
      - debtors_stair
      - weights_and_measures
      - the_meridian
      - grand_conjunction
      - foreclosure
    elites: [the_riddle, the_harvest, the_ecliptic]
    bosses: [the_workbench, the_twelfth_hour, the_longest_day]
    companions: [field_medic, arbalist, bellringer, lamplighter, brass_tortoise]
    upgraded_chance: 30%
