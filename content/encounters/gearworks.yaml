# yaml-language-server: $schema=../../schema/pack.schema.json
# Who stands together in the Gearworks. content/acts.yaml sorts these into pools. An item of a
# lineup is an id, or `{id: ...}` with any of its keys changed; `start` puts two of a kind out of
# step.
encounters:
  # ---- First fights: one or two ideas, lightly ----
  sentry_post:
    name: Sentry Post
    art: art/rooms/gearworks.svg
    lineup: [cog_sentry, bomb_drone]
  loose_springs:
    name: Loose Springs
    art: art/rooms/gearworks.svg
    lineup: [spring_hopper, {id: spring_hopper, start: coiled}]
  crystal_seam:
    name: The Crystal Seam
    art: art/rooms/gearworks.svg
    lineup: [crystal_crawler]
  chain_gang:
    name: The Chain Gang
    art: art/rooms/gearworks.svg
    lineup: [chain_hauler, bomb_drone]
  sawmill:
    name: The Sawmill
    art: art/rooms/gearworks.svg
    lineup: [saw_beetle, furnace_imp]
  drawing_office:
    name: The Drawing Office
    art: art/rooms/gearworks.svg
    lineup: [pantograph, oil_slug]

  # ---- The ideas together ----
  gun_nest:
    name: The Gun Nest
    art: art/rooms/gearworks.svg
    lineup: [lodestone_crab, gear_gunner, barricade]
  furnace_door:
    name: The Furnace Door
    art: art/rooms/gearworks.svg
    lineup: [cog_sentry, furnace_imp]
  workshop:
    name: The Workshop
    art: art/rooms/gearworks.svg
    lineup: [spring_hopper, bomb_drone, tinker]
  salvage_rights:
    name: Salvage Rights
    art: art/rooms/gearworks.svg
    lineup: [{id: scrap_raider, distance: 1}, {id: cog_sentry, distance: 3, reach: 3}, gear_gunner]
  raiders_camp:
    name: The Raiders' Camp
    art: art/rooms/gearworks.svg
    lineup: [scrap_raider, {id: scrap_raider, start: lever}, powder_keg]
  ore_lift:
    name: The Ore Lift
    art: art/rooms/gearworks.svg
    lineup: [chain_hauler, stamping_press]
  resonance_chamber:
    name: The Resonance Chamber
    art: art/rooms/gearworks.svg
    lineup: [crystal_crawler, furnace_imp, crystal_pylon]
  morning_shift:
    name: The Morning Shift
    art: art/rooms/gearworks.svg
    lineup: [shift_foreman, spring_hopper, oil_slug]
  the_mint:
    name: The Mint
    art: art/rooms/gearworks.svg
    lineup: [stamping_press, saw_beetle]
  grease_pit:
    name: The Grease Pit
    art: art/rooms/gearworks.svg
    lineup: [oil_slug, saw_beetle, brazier]
  scrap_heap:
    name: The Scrap Heap
    art: art/rooms/gearworks.svg
    lineup: [lodestone_crab, bomb_drone, pantograph]
  piecework:
    name: Piecework
    art: art/rooms/gearworks.svg
    lineup: [shift_foreman, saw_beetle]
  proving_range:
    name: The Proving Range
    art: art/rooms/gearworks.svg
    lineup: [oil_slug, spring_hopper, gear_gunner]
  copy_room:
    name: The Copy Room
    art: art/rooms/gearworks.svg
    lineup: [pantograph, chain_hauler]
  short_fuses:
    name: Short Fuses
    art: art/rooms/gearworks.svg
    lineup: [lodestone_crab, {id: shift_foreman, start: rounds}, bomb_drone]
  repair_bay:
    name: The Repair Bay
    art: art/rooms/gearworks.svg
    lineup: [cog_sentry, tinker]

  # ---- Elites ----
  fencing_hall:
    name: The Brass Duelist
    art: art/rooms/gearworks.svg
    lineup: [brass_duelist]
  boiler_room:
    name: The Steam Golem
    art: art/rooms/gearworks.svg
    lineup: [steam_golem]
  weaving_shed:
    name: The Loom Widow
    art: art/rooms/gearworks.svg
    lineup: [loom_widow]

  # ---- Bosses ----
  the_foundry:
    name: The Forge Mother
    art: art/rooms/gearworks.svg
    lineup: [forge_mother]
  the_pendulum:
    name: The Pendulum Knight
    art: art/rooms/gearworks.svg
    lineup: [pendulum_knight]
  the_engine_house:
    name: The Governor
    art: art/rooms/gearworks.svg
    lineup: [governor]
