# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each enemy of enemies/gearworks.yaml. These pin rhythms, and leave health
# and damage free to tune.
scenarios:
  enemy_cog_sentry:
    text: It halves physical damage, and is Exposed after venting.
    player: {hp: 900, deck: [strike]}
    lineup: [{id: cog_sentry, hp: 500}, pell]
    steps:
      - {play: strike, target: cog_sentry}
      - {play: strike, target: pell}
      - expect: [cog_sentry.hp > pell.hp]
      - skip
      - skip
      - expect: [cog_sentry.status.exposed == 1]

  enemy_spring_hopper:
    text: Its hops take eleven ticks, then ten, then nine.
    player: {hp: 900, deck: [guard]}
    lineup: [spring_hopper]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - expect: [tick + spring_hopper.ticks_left == 21]
      - skip
      - skip
      - expect: [tick + spring_hopper.ticks_left == 30]

  enemy_furnace_imp:
    text: It puts Slag in the hand.
    player: {hp: 900, deck: [guard]}
    lineup: [furnace_imp]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - play: guard
      - expect: [hand.card.slag == 1]

  enemy_crystal_crawler:
    text: It hurts those who hit it, and its shards fall twice.
    player: {hp: 900, deck: [tutorial_jab]}
    lineup: [{id: crystal_crawler, hp: 900}]
    steps:
      - play: tutorial_jab
      - expect: [player.hp < 900]
      - skip
      - expect: [player.count.attacked == 2]
      - skip
      - skip
      - expect: [player.count.attacked == 4]

  enemy_chain_hauler:
    text: The hook delays the card under way.
    player: {hp: 900, deck: [strike]}
    lineup: [chain_hauler]
    steps:
      - play: strike
      - expect: [tick == 10]

  enemy_gear_gunner:
    text: Nothing comes during the reload, and then four shots.
    player: {hp: 900, deck: [guard]}
    lineup: [pell, gear_gunner]
    steps:
      - play: guard
      - play: guard
      - expect: [player.count.attacked == 0]
      - play: guard
      - play: guard
      - expect: [player.count.attacked == 4]

  enemy_scrap_raider:
    text: It attacks a monster beside it before the player.
    player: {hp: 900, deck: [guard]}
    lineup: [scrap_raider, pell]
    steps:
      - skip
      - skip
      - expect: [pell.hp < 500, player.hp == 900]

  enemy_tinker:
    text: He heals the most wounded ally, then builds a drone.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: pell, hp: 100, max_hp: 500}, tinker]
    steps:
      - skip
      - skip
      - skip
      - expect: [pell.hp > 100]
      - skip
      - skip
      - expect: [tinker.minions == 1]

  enemy_bomb_drone:
    text: It goes off on tick 19, and is gone.
    player: {hp: 900, deck: [guard]}
    lineup: [bomb_drone, pell]
    steps:
      - skip
      - skip
      - skip
      - expect: [player.hp == 900]
      - skip
      - expect: [player.hp < 900, bomb_drone.alive == 0]

  enemy_shift_foreman:
    text: His allies' moves land on the tick of his own.
    player: {hp: 900, deck: [guard]}
    lineup: [pell, shift_foreman]
    steps:
      - skip
      - expect: [pell.ticks_left == 7, shift_foreman.ticks_left == 7]

  enemy_saw_beetle:
    text: It takes more damage in its recovery.
    player: {hp: 900, deck: [guard]}
    lineup: [{id: saw_beetle, hp: 900}]
    steps:
      - skip
      - expect: [saw_beetle.damage_taken == 0, player.hp < 900]
      - skip
      - expect: [saw_beetle.recovering == 1, saw_beetle.damage_taken > 0]

  enemy_lodestone_crab:
    text: An attack under way is turned on it.
    player: {hp: 900, deck: [strike]}
    lineup: [pell, {id: lodestone_crab, hp: 900}]
    steps:
      - {play: strike, target: pell}
      - expect: [pell.hp == 500, lodestone_crab.count.attacked == 1]

  enemy_oil_slug:
    text: Oil shortens a card, and adds to the damage taken.
    player: {hp: 900, deck: [guard]}
    lineup: [oil_slug]
    steps:
      - skip
      - skip
      - expect: [player.damage_taken > 0]
      - play: guard
      - expect: [tick == 13]

  enemy_stamping_press:
    text: The stamp takes all block away before it hits.
    player: {hp: 900, deck: [guard, tutorial_jab]}
    lineup: [stamping_press]
    steps:
      - play: guard
      - play: guard
      - play: guard
      - expect: [player.block == 18]
      - play: tutorial_jab
      - expect: [player.block == 0, player.hp < 900]

  enemy_pantograph:
    text: Its move is timed by the card played before it began.
    player: {hp: 900, deck: [tutorial_jab, guard]}
    lineup: [{id: pantograph, hp: 900}]
    steps:
      - play: tutorial_jab
      - skip
      - expect: [tick + pantograph.ticks_left == 13]
      - play: guard
      - skip
      - expect: [tick + pantograph.ticks_left == 21]
