# yaml-language-server: $schema=../../schema/pack.schema.json
# What is special about each of the enemies. These pin rhythms, and leave health and damage free to
# tune.
scenarios:
  enemy_training_dummy:
    text: Attacks on every tenth tick.
    player: {hp: 200, deck: [guard]}
    lineup: [training_dummy]
    steps:
      - skip
      - expect: [player.hp == 200]
      - skip
      - expect: [player.hp < 200, training_dummy.ticks_left == 10]

  enemy_pell:
    text: Stands still, with an attack under way.
    player: {hp: 200, deck: [guard]}
    lineup: [pell]
    steps:
      - skip
      - expect: [pell.attacking == 1, pell.ticks_left == 95, pell.hp == 500]

  enemy_quintain:
    text: Any attack Clashes with it.
    player: {hp: 200, deck: [strike]}
    lineup: [quintain]
    steps:
      - skip
      - expect: [player.hp == 195]
      - play: strike
      - expect: [clashes == 1]

  enemy_cutpurse:
    text: A Strike meets his first slash, and he is harder to Clash afterwards.
    player: {hp: 200, strength: 20, deck: [strike]}
    lineup: [cutpurse]
    steps:
      - play: strike
      - expect:
          - clashes == 1
          - cutpurse.staggered == 1
          - cutpurse.status.adapted > 0
          - player.hp == 200

  enemy_cellar_rat:
    text: It hides before it bites.
    player: {hp: 200, deck: [guard]}
    lineup: [cellar_rat]
    steps:
      - skip
      - expect: [cellar_rat.block > 0, cellar_rat.attacking == 1]
      - skip
      - skip
      - expect: [player.hp < 200]

  enemy_bog_slime:
    text: Its death leaves two slimelings.
    player: {hp: 200, deck: [strike]}
    lineup: [{id: bog_slime, hp: 1}]
    steps:
      - play: strike
      - expect: [bog_slime.alive == 0, player.enemies == 2, won == 0]

  enemy_slimeling:
    text: Two of them attack on the same tick.
    player: {hp: 200, deck: [cleave]}
    lineup: [slimeling, slimeling]
    steps:
      - play: cleave
      - expect: [clashes == 2]

  enemy_skeleton:
    text: Crushing damage does more to it.
    player: {hp: 200, deck: [gauntlet_punch]}
    lineup: [{id: skeleton, hp: 500}, pell]
    steps:
      - {play: gauntlet_punch, target: skeleton}
      - {play: gauntlet_punch, target: pell}
      - expect: [skeleton.hp < pell.hp]

  enemy_bone_archer:
    text: It is out of melee reach while another holds the front.
    player: {hp: 200, deck: [strike]}
    lineup: [pell, bone_archer]
    steps:
      - {refuse: strike, target: bone_archer}
      - skip
      - skip
      - skip
      - expect: [player.hp < 200, bone_archer.distance == 8]

  enemy_tomb_guard:
    text: Its shield takes the first hit whole.
    player: {hp: 200, deck: [strike]}
    lineup: [tomb_guard]
    steps:
      - play: strike
      - expect: [tomb_guard.hp == tomb_guard.max_hp, tomb_guard.shields == 0]
      - play: strike
      - expect: [tomb_guard.hp < tomb_guard.max_hp]

  enemy_grave_hound:
    text: The snap comes three ticks after the circling ends.
    player: {hp: 200, deck: [guard]}
    lineup: [grave_hound]
    steps:
      - play: guard
      - play: guard
      - expect: [grave_hound.attacking == 1, grave_hound.ticks_left == 3]

  enemy_candle_cultist:
    text: Each chant adds to its arcane.
    player: {hp: 200, deck: [guard]}
    lineup: [candle_cultist]
    steps:
      - skip
      - skip
      - expect: [candle_cultist.arcane == 3]
      - skip
      - skip
      - skip
      - skip
      - expect: [candle_cultist.arcane == 6]

  enemy_bandit_brute:
    text: A Clash with the jab drops the haymaker.
    player: {hp: 200, deck: [axeblade]}
    lineup: [bandit_brute]
    steps:
      - play: axeblade
      - expect: [clashes == 1]
      - skip
      - skip
      - skip
      - expect: [player.hp == 200]

  enemy_necromancer:
    text: He raises two skeletons, and commands them while they stand.
    player: {hp: 200, deck: [guard]}
    lineup: [necromancer]
    steps:
      - skip
      - skip
      - skip
      - expect: [necromancer.minions == 2]
      - skip
      - skip
      - skip
      - skip
      - expect: [necromancer.state.command == 1, skeleton.status.might > 0]

  enemy_ogre_jailer:
    text: Shackles add two ticks to each card.
    player: {hp: 200, deck: [guard]}
    lineup: [ogre_jailer]
    steps:
      - play: guard
      - play: guard
      - expect: [player.status.slow == 2]
      - play: guard
      - expect: [tick == 14]

  enemy_bell_warden:
    text: The toll cannot be Clashed, and below half health the next turn is a new phase.
    shuffle: false
    player: {hp: 200, strength: 20, deck: [guard, axeblade, gauntlet_punch, guard, guard]}
    lineup: [{id: bell_warden, hp: 100, max_hp: 400}]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - expect: [bell_warden.state.whole == 1]
      - play: gauntlet_punch
      - play: axeblade
      - expect: [tick == 29, clashes == 0, bell_warden.state.cracked == 1]

  enemy_rat_king:
    text: Cornered, he turns his rats into Might.
    player: {hp: 200, deck: [guard]}
    lineup: [{id: rat_king, hp: 100, max_hp: 400}]
    steps:
      - skip
      - skip
      - expect: [rat_king.minions == 2]
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [rat_king.state.cornered == 1, rat_king.minions == 0, rat_king.status.might == 4]

  enemy_cog_sentry:
    text: It halves physical damage, and is Exposed after venting.
    player: {hp: 200, deck: [strike]}
    lineup: [{id: cog_sentry, hp: 500}, pell]
    steps:
      - {play: strike, target: cog_sentry}
      - {play: strike, target: pell}
      - expect: [cog_sentry.hp > pell.hp]
      - skip
      - skip
      - skip
      - expect: [cog_sentry.status.exposed == 1]

  enemy_spring_hopper:
    text: Its hops take twelve ticks, then eleven, then ten.
    player: {hp: 200, deck: [guard]}
    lineup: [spring_hopper]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - expect: [spring_hopper.ticks_left == 11]
      - play: guard
      - play: guard
      - play: guard
      - expect: [spring_hopper.ticks_left == 9]

  enemy_furnace_imp:
    text: It puts Slag in the hand.
    player: {hp: 200, deck: [guard]}
    lineup: [furnace_imp]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: slag
      - expect: [exhaust_pile == 1]

  enemy_crystal_crawler:
    text: It resists fire, and hurts those who hit it.
    player: {hp: 200, deck: [torch]}
    lineup: [{id: crystal_crawler, hp: 500}]
    steps:
      - {play: torch, target: crystal_crawler}
      - expect: [player.hp == 199, crystal_crawler.hp >= 498]

  enemy_chain_hauler:
    text: The hook delays the card under way.
    player: {hp: 200, deck: [strike]}
    lineup: [chain_hauler]
    steps:
      - play: strike
      - expect: [tick == 10]

  enemy_gear_gunner:
    text: Nothing comes for fifteen ticks, and then four shots.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, gear_gunner]
    steps:
      - skip
      - skip
      - skip
      - expect: [player.hp == 200, gear_gunner.ticks_left == 4]
      - skip
      - expect: [player.hp < 200]

  enemy_scrap_raider:
    text: It attacks a monster beside it before the player.
    player: {hp: 200, deck: [guard]}
    lineup: [scrap_raider, pell]
    steps:
      - skip
      - skip
      - expect: [pell.hp < 500, player.hp == 200]

  enemy_tinker:
    text: He heals the most wounded ally, then builds a drone.
    player: {hp: 200, deck: [guard]}
    lineup: [{id: pell, hp: 100, max_hp: 500}, tinker]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.hp > 100]
      - skip
      - skip
      - expect: [tinker.minions == 1]

  enemy_bomb_drone:
    text: It goes off on tick 23, and is gone.
    player: {hp: 200, deck: [guard]}
    lineup: [bomb_drone, pell]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [player.hp == 200]
      - skip
      - expect: [player.hp < 200, bomb_drone.alive == 0]

  enemy_brass_duelist:
    text: A Clash makes it harder to Clash, even without a stagger.
    player: {hp: 200, strength: 20, deck: [riposte]}
    lineup: [brass_duelist]
    steps:
      - play: riposte
      - expect: [clashes == 1, brass_duelist.staggered == 0, brass_duelist.status.adapted > 0]

  enemy_steam_golem:
    text: A stagger empties its Pressure.
    shuffle: false
    player: {hp: 200, deck: [guard, anvil_strike]}
    lineup: [{id: steam_golem, poise: 1}]
    steps:
      - play: guard
      - play: guard
      - expect: [steam_golem.status.pressure == 1]
      - play: anvil_strike
      - expect: [steam_golem.staggered == 1, steam_golem.status.pressure == 0]

  enemy_forge_mother:
    text: She casts a drone, and melts down below half health.
    player: {hp: 200, deck: [guard]}
    lineup: [{id: forge_mother, hp: 100, max_hp: 400}]
    steps:
      - skip
      - skip
      - skip
      - skip
      - expect: [forge_mother.minions == 1]
      - skip
      - skip
      - skip
      - skip
      - expect: [forge_mother.state.meltdown == 1]

  enemy_pendulum_knight:
    text: The hit that takes him to half health changes his phase at once.
    player: {hp: 200, deck: [strike]}
    lineup: [{id: pendulum_knight, hp: 201, max_hp: 400}]
    steps:
      - play: strike
      - expect: [pendulum_knight.state.winding_up == 1, pendulum_knight.ticks_left == 5]

  enemy_hour_wraith:
    text: It adds two ticks to the oldest card in the hand.
    shuffle: false
    player: {hp: 200, deck: [strike, guard, guard]}
    lineup: [hour_wraith]
    steps:
      - play: guard
      - play: guard
      - play: strike
      - expect: [tick == 17]

  enemy_star_acolyte:
    text: She hastens her allies.
    player: {hp: 200, deck: [guard]}
    lineup: [pell, star_acolyte]
    steps:
      - skip
      - skip
      - expect: [tick + pell.ticks_left == 96, pell.block > 0]

  enemy_glass_sentinel:
    text: Blades spend its shields before they reach the glass.
    player: {hp: 200, deck: [twin_daggers]}
    lineup: [glass_sentinel]
    steps:
      - play: twin_daggers
      - expect: [glass_sentinel.shields == 1, glass_sentinel.hp == glass_sentinel.max_hp]

  enemy_void_moth:
    text: It blinds, and then takes a card from the hand.
    player: {hp: 200, deck: [guard, guard, guard, guard, guard, guard, guard]}
    lineup: [void_moth]
    steps:
      - play: guard
      - play: guard
      - expect: [player.status.blind == 1]
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand == 4]

  enemy_sand_revenant:
    text: It comes back once.
    player: {hp: 200, deck: [strike]}
    lineup: [{id: sand_revenant, hp: 1}]
    steps:
      - play: strike
      - expect: [sand_revenant.alive == 0, sand_remnant.alive == 1]

  enemy_sand_remnant:
    text: It strikes after five ticks, and stays dead.
    player: {hp: 200, deck: [strike]}
    lineup: [{id: sand_remnant, hp: 1}]
    steps:
      - skip
      - expect: [player.hp < 200]
      - play: strike
      - expect: [won == 1]

  enemy_comet_hound:
    text: After the impact it is Exposed.
    player: {hp: 200, deck: [guard]}
    lineup: [comet_hound]
    steps:
      - skip
      - skip
      - skip
      - expect: [player.hp == 200, comet_hound.ticks_left == 2]
      - skip
      - expect: [player.hp < 200, comet_hound.status.exposed == 1]

  enemy_gargoyle:
    text: It turns to stone between hunts.
    player: {hp: 200, deck: [guard]}
    lineup: [gargoyle]
    steps:
      - expect: [gargoyle.defense == 0]
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [gargoyle.defense > 0]
      - skip
      - skip
      - skip
      - expect: [gargoyle.defense == 0]

  enemy_echo:
    text: Each card played hastens it.
    player: {hp: 200, deck: [guard]}
    lineup: [echo]
    steps:
      - play: guard
      - expect: [tick + echo.ticks_left == 10]
      - play: guard
      - expect: [tick + echo.ticks_left == 9]

  enemy_astrolabe_sphinx:
    text: A long card feeds her in the first riddle, and a short one in the second.
    shuffle: false
    player: {hp: 200, deck: [guard, axeblade]}
    lineup: [astrolabe_sphinx]
    steps:
      - play: guard
      - expect: [astrolabe_sphinx.status.enraged == 0]
      - play: axeblade
      - expect: [astrolabe_sphinx.status.enraged == 1]
      - skip
      - skip
      - skip
      - skip
      - play: guard
      - expect: [astrolabe_sphinx.status.enraged == 3]

  enemy_moon_reaper:
    text: It gains levels until it is staggered.
    shuffle: false
    player: {hp: 200, deck: [guard, anvil_strike]}
    lineup: [{id: moon_reaper, poise: 1}]
    steps:
      - play: guard
      - play: guard
      - expect: [moon_reaper.level == 4]
      - play: anvil_strike
      - expect: [moon_reaper.staggered == 1, moon_reaper.level == 1]

  enemy_horologist:
    text: He delays the card under way, and has a last phase below a third of his health.
    player: {hp: 200, deck: [axeblade]}
    lineup: [{id: horologist, hp: 100, max_hp: 400}]
    steps:
      - play: axeblade
      - expect: [tick == 12]
      - skip
      - skip
      - skip
      - skip
      - expect: [horologist.state.overwound == 1]

  enemy_midnight:
    text: Below two thirds of its health the eclipse begins. The clock counts down meanwhile.
    player: {hp: 200, deck: [guard]}
    lineup: [{id: midnight, hp: 200, max_hp: 400}]
    steps:
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect:
          - midnight.state.eclipse == 1
          - player.status.blind == 1
          - midnight.status.striking == 7
