# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each enemy of enemies/undercroft.yaml. These pin rhythms, and leave health
# and damage free to tune.
scenarios:
  enemy_cutpurse:
    text: A Strike meets his slash. He loses one short turn, and is harder to Clash afterwards.
    player: {hp: 900, statuses: {edge: 99}, deck: [strike]}
    lineup: [{id: cutpurse, hp: 900}]
    steps:
      - play: strike
      - expect:
          - clashes == 1
          - cutpurse.staggered == 1
          - cutpurse.ticks_left == 7
          - cutpurse.status.adapted > 0

  enemy_cellar_rat:
    text: It hides before it bites, unless it starts bold.
    player: {hp: 900, deck: [guard]}
    lineup: [cellar_rat, {id: cellar_rat, start: bold}]
    steps:
      - play: guard
      - expect:
          - cellar_rat.block > 0
          - cellar_rat.ticks_left == 6
          - cellar_rat_2.block == 0
          - cellar_rat_2.ticks_left == 2

  enemy_bog_slime:
    text: Its death leaves two slimelings.
    player: {hp: 900, deck: [strike]}
    lineup: [{id: bog_slime, hp: 1}]
    steps:
      - play: strike
      - expect: [bog_slime.alive == 0, player.enemies == 2, won == 0]

  enemy_slimeling:
    text: Two of them attack on the same tick.
    player: {hp: 900, deck: [guard]}
    lineup: [slimeling, slimeling]
    steps:
      - skip
      - expect:
          - slimeling.ticks_left == 3
          - slimeling_2.ticks_left == 3
          - player.enemies.attacking == 2

  enemy_skeleton:
    text: It recovers after each swing.
    player: {hp: 900, deck: [guard]}
    lineup: [skeleton]
    steps:
      - skip
      - skip
      - expect: [player.hp < 900, skeleton.recovering == 1, skeleton.ticks_left == 2]

  enemy_bone_archer:
    text: It is out of melee reach while another holds the front.
    player: {hp: 900, deck: [strike]}
    lineup: [pell, bone_archer]
    steps:
      - {refuse: strike, target: bone_archer}
      - skip
      - skip
      - skip
      - expect: [player.hp < 900, bone_archer.distance == 8]

  enemy_tomb_guard:
    text: Its shield takes the first hit whole, and is raised again.
    player: {hp: 900, deck: [strike]}
    lineup: [{id: tomb_guard, hp: 900}]
    steps:
      - play: strike
      - expect: [tomb_guard.hp == 900, tomb_guard.shields == 0]
      - play: strike
      - expect: [tomb_guard.hp < 900]
      - skip
      - skip
      - expect: [tomb_guard.shields == 1]

  enemy_grave_hound:
    text: The snap comes three ticks after the circling ends.
    player: {hp: 900, deck: [guard]}
    lineup: [grave_hound]
    steps:
      - play: guard
      - play: guard
      - expect: [grave_hound.attacking == 1, grave_hound.ticks_left == 3]

  enemy_candle_cultist:
    text: His arcane grows while he chants.
    player: {hp: 900, deck: [guard]}
    lineup: [candle_cultist]
    steps:
      - play: guard
      - expect: [candle_cultist.arcane == 1]
      - play: guard
      - expect: [candle_cultist.arcane == 3, candle_cultist.attacking == 1]

  enemy_bandit_brute:
    text: A Clash with the jab drops the haymaker.
    player: {hp: 900, statuses: {edge: 99}, deck: [strike]}
    lineup: [{id: bandit_brute, hp: 900}]
    steps:
      - play: strike
      - expect: [clashes == 1]
      - skip
      - skip
      - skip
      - expect: [player.hp == 900]

  enemy_crypt_leech:
    text: It heals by the health that it takes, and not by what is blocked.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: crypt_leech, hp: 400, max_hp: 900}]
    steps:
      - skip
      - expect: [player.hp < 900, crypt_leech.hp + player.hp == 1300]

  enemy_belfry_bat:
    text: It leaves melee reach after each swoop, and comes back for the next.
    player: {hp: 900, deck: [guard, strike]}
    lineup: [pell, belfry_bat]
    steps:
      - expect: [belfry_bat.distance == 2]
      - play: guard
      - play: guard
      - expect: [belfry_bat.distance == 6]
      - {refuse: strike, target: belfry_bat}
      - play: guard
      - expect: [belfry_bat.distance == 2]

  enemy_gravedigger:
    text: The floor falls in thirteen ticks after the digging, though he is staggered.
    player: {hp: 900, statuses: {edge: 99}, deck: [guard, strike, tutorial_jab]}
    lineup: [{id: gravedigger, hp: 900}]
    steps:
      - skip
      - play: guard
      - play: strike
      - expect: [gravedigger.staggered == 1, player.count.attacked == 1]
      - play: tutorial_jab
      - expect: [tick == 19, player.count.attacked == 2]

  enemy_veiled_mourner:
    text: An ally's death brings the wail forward.
    player: {hp: 900, deck: [tutorial_jab]}
    lineup: [{id: pell, hp: 1}, veiled_mourner]
    steps:
      - {play: tutorial_jab, target: pell}
      - expect: [veiled_mourner.ticks_left == 4]

  enemy_puffcap:
    text: Hits weaken the burst under way, and not the next.
    player: {hp: 900, deck: [tutorial_jab]}
    lineup: [{id: puffcap, hp: 900}, {id: puffcap, hp: 900}]
    steps:
      - {play: tutorial_jab, target: puffcap}
      - expect: [puffcap.attack_power < puffcap_2.attack_power]
      - skip
      - skip
      - skip
      - expect: [puffcap.attack_power == puffcap_2.attack_power]

  enemy_restless_coffin:
    text: A hit wakes one at once, and time wakes the other.
    player: {hp: 900, deck: [tutorial_jab]}
    lineup: [{id: restless_coffin, hp: 900}, {id: restless_coffin, hp: 900}]
    steps:
      - {play: tutorial_jab, target: restless_coffin}
      - expect: [restless_coffin.attacking == 1, restless_coffin_2.attacking == 0]
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [restless_coffin_2.attacking == 1]
