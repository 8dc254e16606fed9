# yaml-language-server: $schema=../../schema/pack.schema.json
# Who stands together in the Undercroft. content/acts.yaml sorts these into pools. An item of a
# lineup is an id, or `{id: ...}` with any of its keys changed; `start` puts two of a kind out of
# step.
encounters:
  # ---- First fights: one or two ideas, lightly ----
  lone_cutpurse:
    name: A Cutpurse
    lineup: [{id: cutpurse, hp: 72}]
  rats_in_the_cellar:
    name: Rats in the Cellar
    lineup: [cellar_rat, {id: cellar_rat, start: bold}, cellar_rat]
  hound_at_the_gate:
    name: Hound at the Gate
    lineup: [grave_hound, {id: belfry_bat, start: roosting}]
  sealed_tomb:
    name: The Sealed Tomb
    lineup: [tomb_guard, cellar_rat]
  lone_worshipper:
    name: A Worshipper and His Dead
    lineup: [candle_cultist, skeleton]
  fresh_grave:
    name: A Fresh Grave
    lineup: [gravedigger]
  damp_corner:
    name: A Damp Corner
    lineup: [puffcap, crypt_leech]
  night_watch:
    name: The Night Watch
    lineup: [skeleton, {id: skeleton, start: rising}]

  # ---- The ideas together ----
  toll_collector:
    name: The Toll Collector
    lineup: [bandit_brute, {id: cellar_rat, start: bold}]
  flooded_crypt:
    name: The Flooded Crypt
    lineup: [bog_slime, crypt_leech]
  ossuary:
    name: The Ossuary
    lineup: [skeleton, {id: skeleton, start: rising}, bone_archer]
  shield_and_bow:
    name: Shield and Bow
    lineup: [tomb_guard, bone_archer]
  powder_store:
    name: The Powder Store
    lineup: [cutpurse, grave_hound, powder_keg]
  black_chapel:
    name: The Black Chapel
    lineup: [tomb_guard, candle_cultist, brazier]
  grave_robbers:
    name: Grave Robbers
    lineup: [{id: cutpurse, factions: [raiders]}, gravedigger, bone_archer, belfry_bat]
  the_wake:
    name: The Wake
    lineup: [veiled_mourner, cellar_rat, {id: cellar_rat, start: bold}]
  lying_in_state:
    name: Lying in State
    lineup: [restless_coffin, veiled_mourner, belfry_bat]
  under_the_belfry:
    name: Under the Belfry
    lineup: [belfry_bat, {id: belfry_bat, start: roosting}, puffcap]
  mushroom_cellar:
    name: The Mushroom Cellar
    lineup: [puffcap, bog_slime]
  body_snatchers:
    name: Body Snatchers
    lineup: [restless_coffin, bandit_brute]
  the_kennels:
    name: The Kennels
    lineup: [grave_hound, {id: grave_hound, start: worry}]
  last_rites:
    name: Last Rites
    lineup: [candle_cultist, veiled_mourner]
  smugglers_run:
    name: The Smugglers' Run
    lineup: [cutpurse, {id: cutpurse, start: press}, barricade]

  # ---- Elites ----
  necromancers_vault:
    name: The Necromancer
    lineup: [necromancer]
  the_cells:
    name: The Ogre Jailer
    lineup: [ogre_jailer]
  the_procession:
    name: The Pallbearers
    lineup: [pallbearer, {id: pallbearer, start: right_foot}]

  # ---- Bosses ----
  the_great_bell:
    name: The Bell Warden
    lineup: [bell_warden]
  the_rat_court:
    name: The Rat King
    lineup: [rat_king]
  the_chantry:
    name: The Tallow Abbot
    lineup: [tallow_abbot]
