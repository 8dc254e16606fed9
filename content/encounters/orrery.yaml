# yaml-language-server: $schema=../../schema/pack.schema.json
# Who stands together in the Orrery. content/acts.yaml sorts these into pools. An item of a lineup
# is an id, or `{id: ...}` with any of its keys changed; `start` puts two of a kind out of step.
encounters:
  # ---- First fights: one or two ideas, lightly ----
  lost_hour:
    name: The Lost Hour
    art: art/rooms/orrery.svg
    lineup: [hour_wraith, void_moth]
  glass_gallery:
    name: The Glass Gallery
    art: art/rooms/orrery.svg
    lineup: [glass_sentinel, sand_remnant]
  broken_hourglass:
    name: The Broken Hourglass
    art: art/rooms/orrery.svg
    lineup: [sand_revenant, void_moth]
  parapet:
    name: The Parapet
    art: art/rooms/orrery.svg
    lineup: [{id: gargoyle, start: resting}, retrograde_hare]
  double_star:
    name: A Double Star
    art: art/rooms/orrery.svg
    lineup: [twin_star, {id: twin_star, start: far}]
  counting_house:
    name: The Counting House
    art: art/rooms/orrery.svg
    lineup: [hour_broker, star_acolyte]

  # ---- The ideas together ----
  moths_to_a_star:
    name: Moths to a Star
    art: art/rooms/orrery.svg
    lineup: [void_moth, {id: void_moth, start: feed}, sand_remnant, star_acolyte]
  comets_leash:
    name: The Comet's Leash
    art: art/rooms/orrery.svg
    lineup: [comet_hound, star_acolyte]
  whispering_gallery:
    name: The Whispering Gallery
    art: art/rooms/orrery.svg
    lineup: [echo, {id: echo, start: swell}, sand_remnant]
  roost:
    name: The Roost
    art: art/rooms/orrery.svg
    lineup: [gargoyle, {id: gargoyle, start: resting}, brazier]
  lens_room:
    name: The Lens Room
    art: art/rooms/orrery.svg
    lineup: [glass_sentinel, echo]
  dunes:
    name: The Dunes
    art: art/rooms/orrery.svg
    lineup: [sand_revenant, star_acolyte, crystal_pylon]
  last_expedition:
    name: The Last Expedition
    art: art/rooms/orrery.svg
    lineup:
      - {id: scrap_raider, distance: 1}
      - {id: hour_wraith, distance: 3, reach: 3}
      - {id: echo, distance: 4, reach: 4}
  sundial_court:
    name: The Sundial Court
    art: art/rooms/orrery.svg
    lineup: [gnomon, comet_hound]
  the_assize:
    name: The Assize
    art: art/rooms/orrery.svg
    lineup: [scale_bearer, twin_star, {id: twin_star, start: far}]
  outer_orbit:
    name: The Outer Orbit
    art: art/rooms/orrery.svg
    lineup: [leaden_planet, comet_hound]
  the_chase:
    name: The Chase
    art: art/rooms/orrery.svg
    lineup: [retrograde_hare, leaden_planet]
  debtors_stair:
    name: The Debtors' Stair
    art: art/rooms/orrery.svg
    lineup: [hour_broker, gargoyle]
  weights_and_measures:
    name: Weights and Measures
    art: art/rooms/orrery.svg
    lineup: [scale_bearer, sand_revenant]
  the_meridian:
    name: The Meridian
    art: art/rooms/orrery.svg
    lineup: [gnomon, hour_wraith]
  grand_conjunction:
    name: The Grand Conjunction
    art: art/rooms/orrery.svg
    lineup: [leaden_planet, void_moth, star_acolyte]
  foreclosure:
    name: Foreclosure
    art: art/rooms/orrery.svg
    lineup: [hour_broker, gnomon]

  # ---- Elites ----
  the_riddle:
    name: The Astrolabe Sphinx
    art: art/rooms/orrery.svg
    lineup: [astrolabe_sphinx]
  the_harvest:
    name: The Moon Reaper
    art: art/rooms/orrery.svg
    lineup: [moon_reaper]
  the_ecliptic:
    name: The Year Serpent
    art: art/rooms/orrery.svg
    lineup: [year_serpent]

  # ---- Bosses ----
  the_workbench:
    name: The Horologist
    art: art/rooms/orrery.svg
    lineup: [horologist]
  the_twelfth_hour:
    name: Midnight
    art: art/rooms/orrery.svg
    lineup: [midnight]
  the_longest_day:
    name: Solstice
    art: art/rooms/orrery.svg
    lineup: [solstice]
