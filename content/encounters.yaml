# yaml-language-server: $schema=../schema/pack.schema.json
# Who stands together. content/acts.yaml sorts these into pools. An item of a lineup is an id, or
# `{id: ...}` with any of that actor's keys changed.
encounters:
  # ---- The Undercroft: first fights, one idea each ----
  lone_cutpurse: {name: A Cutpurse, lineup: [cutpurse]}
  rats_in_the_cellar:
    name: Rats in the Cellar
    lineup: [cellar_rat, cellar_rat, {id: cellar_rat, statuses: {wary: 2, slow: 3}}]
  hound_at_the_gate: {name: Hound at the Gate, lineup: [grave_hound]}
  sealed_tomb: {name: The Sealed Tomb, lineup: [tomb_guard]}
  lone_worshipper: {name: A Lone Worshipper, lineup: [candle_cultist]}

  # ---- The Undercroft: the ideas together ----
  toll_collector: {name: The Toll Collector, lineup: [bandit_brute, cellar_rat]}
  flooded_crypt: {name: The Flooded Crypt, lineup: [bog_slime, slimeling]}
  ossuary: {name: The Ossuary, lineup: [skeleton, {id: skeleton, distance: 4}, bone_archer]}
  shield_and_bow: {name: Shield and Bow, lineup: [tomb_guard, bone_archer]}
  powder_store:
    name: The Powder Store
    lineup: [{id: cutpurse, hp: 50}, {id: grave_hound, hp: 48}, powder_keg]
  black_chapel: {name: The Black Chapel, lineup: [skeleton, candle_cultist, brazier]}
  grave_robbers:
    name: Grave Robbers
    lineup:
      - {id: cutpurse, hp: 30, factions: [raiders]}
      - bandit_brute
      - bone_archer

  necromancers_vault: {name: The Necromancer, lineup: [necromancer]}
  the_cells: {name: The Ogre Jailer, lineup: [ogre_jailer]}
  the_great_bell: {name: The Bell Warden, lineup: [bell_warden]}
  the_rat_court: {name: The Rat King, lineup: [rat_king]}

  # ---- The Gearworks ----
  sentry_post: &gearworks {name: Sentry Post, art: art/rooms/gearworks.svg, lineup: [cog_sentry]}
  loose_springs:
    <<: *gearworks
    name: Loose Springs
    lineup: [spring_hopper, {id: spring_hopper, hp: 45, statuses: {wary: 3, wound_tight: 3}}]
  crystal_seam: {<<: *gearworks, name: The Crystal Seam, lineup: [crystal_crawler]}
  chain_gang: {<<: *gearworks, name: The Chain Gang, lineup: [chain_hauler]}
  gun_nest: {<<: *gearworks, name: The Gun Nest, lineup: [spring_hopper, gear_gunner, barricade]}
  furnace_door: {<<: *gearworks, name: The Furnace Door, lineup: [cog_sentry, furnace_imp]}
  workshop: {<<: *gearworks, name: The Workshop, lineup: [spring_hopper, bomb_drone, tinker]}
  salvage_rights:
    <<: *gearworks
    name: Salvage Rights
    lineup: [scrap_raider, cog_sentry, gear_gunner]
  raiders_camp:
    <<: *gearworks
    name: The Raiders' Camp
    lineup: [scrap_raider, scrap_raider, powder_keg]
  ore_lift: {<<: *gearworks, name: The Ore Lift, lineup: [chain_hauler, bomb_drone]}
  resonance_chamber:
    <<: *gearworks
    name: The Resonance Chamber
    lineup: [crystal_crawler, tinker, crystal_pylon]

  fencing_hall: {<<: *gearworks, name: The Brass Duelist, lineup: [brass_duelist]}
  boiler_room: {<<: *gearworks, name: The Steam Golem, lineup: [steam_golem]}
  the_foundry: {<<: *gearworks, name: The Forge Mother, lineup: [forge_mother]}
  the_pendulum: {<<: *gearworks, name: The Pendulum Knight, lineup: [pendulum_knight]}

  # ---- The Orrery ----
  lost_hour: &orrery {name: The Lost Hour, art: art/rooms/orrery.svg, lineup: [hour_wraith]}
  glass_gallery: {<<: *orrery, name: The Glass Gallery, lineup: [glass_sentinel]}
  broken_hourglass: {<<: *orrery, name: The Broken Hourglass, lineup: [sand_revenant]}
  parapet: {<<: *orrery, name: The Parapet, lineup: [gargoyle]}
  moths_to_a_star:
    <<: *orrery
    name: Moths to a Star
    lineup: [void_moth, {id: void_moth, statuses: {wary: 4, slow: 3}}, star_acolyte]
  comets_leash: {<<: *orrery, name: The Comet's Leash, lineup: [comet_hound, star_acolyte]}
  whispering_gallery: {<<: *orrery, name: The Whispering Gallery, lineup: [echo, void_moth]}
  roost: {<<: *orrery, name: The Roost, lineup: [gargoyle, comet_hound, brazier]}
  lens_room: {<<: *orrery, name: The Lens Room, lineup: [glass_sentinel, void_moth]}
  dunes: {<<: *orrery, name: The Dunes, lineup: [sand_revenant, star_acolyte, crystal_pylon]}
  last_expedition:
    <<: *orrery
    name: The Last Expedition
    lineup:
      - {id: scrap_raider, hp: 70, strength: 4}
      - hour_wraith
      - {id: echo, distance: 4, reach: 4}

  the_riddle: {<<: *orrery, name: The Astrolabe Sphinx, lineup: [astrolabe_sphinx]}
  the_harvest: {<<: *orrery, name: The Moon Reaper, lineup: [moon_reaper]}
  the_workbench: {<<: *orrery, name: The Horologist, lineup: [horologist]}
  the_twelfth_hour: {<<: *orrery, name: Midnight, lineup: [midnight]}
