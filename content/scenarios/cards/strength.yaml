# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each Strength card. enemies/training.yaml describes the pell and the
# quintain.
scenarios:
  card_axeblade:
    text: Heavy enough for most early attacks, and a Clash opens the enemy up.
    player: {hp: 200, deck: [axeblade]}
    lineup: [pell, quintain]
    steps:
      - {play: axeblade, target: pell}
      - {play: axeblade, target: quintain}
      - expect: [pell.status.exposed == 0, quintain.status.exposed == 1]

  card_gauntlet_punch:
    text: The short card that long ones are lined up with. Crushing damage ignores an armored body.
    player: {hp: 200, deck: [gauntlet_punch]}
    lineup: [pell, {id: pell, body: armored}]
    steps:
      - {play: gauntlet_punch, target: pell}
      - {play: gauntlet_punch, target: pell_2}
      - expect: [pell.hp < 500, pell_2.hp == pell.hp]

  card_hammer_blow:
    text: Twelve ticks is a long time to be committed. What survives it is slower.
    player: {hp: 200, deck: [hammer_blow]}
    lineup: [pell, {id: pell, body: armored}]
    steps:
      - {play: hammer_blow, target: pell}
      - {play: hammer_blow, target: pell_2}
      - expect: [pell_2.hp == pell.hp, pell_2.status.slow == 1]

  card_cleave:
    text: Clashes with every attack in reach that lands on its tick.
    player: {hp: 200, deck: [cleave]}
    lineup: [quintain, quintain, {id: pell, distance: 8}]
    steps:
      - play: cleave
      - expect: [clashes == 2, pell.hp == 500]

  card_shield_bash:
    text: Answers one enemy while bracing for another.
    player: {hp: 200, deck: [shield_bash]}
    lineup: [pell]
    steps:
      - play: shield_bash
      - expect: [pell.hp < 500, player.block > 0]

  card_kick:
    text: While another enemy holds the front, the one kicked spends its attack walking back.
    player: {hp: 200, deck: [kick]}
    lineup: [pell, pell]
    steps:
      - play: kick
      - expect: [pell.distance > 2]
      - {refuse: kick, target: pell}

  card_shield_wall:
    text: Lasts long enough to cover a heavy swing begun after it.
    player: {hp: 200, deck: [shield_wall]}
    lineup: [pell]
    steps:
      - play: shield_wall
      - skip
      - skip
      - skip
      - skip
      - expect: [player.block > 0]

  card_war_cry:
    text: Weak attacks have less power, so more of them can be Clashed.
    player: {hp: 200, deck: [war_cry]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: war_cry
      - expect: [pell.status.weak == 1, pell_2.status.weak == 1, pell_2.morale < 10]

  card_wind_up:
    text: Splits one blow over two cards, which moves its tick and raises its power.
    shuffle: false
    player: {hp: 200, deck: [wind_up, strike]}
    lineup: [pell, pell]
    steps:
      - play: wind_up
      - {play: strike, target: pell}
      - expect: [player.status.momentum == 0]
      - {play: strike, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  card_follow_through:
    text: The card to hold for the ticks after a stagger.
    player: {hp: 200, deck: [follow_through]}
    lineup: [pell, quintain]
    steps:
      - {play: follow_through, target: pell}
      - {play: follow_through, target: quintain}
      - expect: [quintain.staggered == 1, quintain.hp < pell.hp]

  card_sunder:
    text: Strips armor shields first, so the blow is not wasted on one.
    player: {hp: 200, deck: [sunder]}
    lineup: [{id: pell, shields: 2}]
    steps:
      - play: sunder
      - expect: [pell.shields == 0, pell.hp < 500]

  card_anvil_strike:
    text: Takes poise without a Clash, if there are fourteen ticks to spare.
    player: {hp: 200, deck: [anvil_strike]}
    lineup: [pell]
    steps:
      - play: anvil_strike
      - expect: [clashes == 0, pell.staggered == 1]

  card_whirlwind:
    text: Three hits wear down shields, and add up to one power.
    player: {hp: 200, deck: [whirlwind]}
    lineup: [{id: pell, shields: 2}, pell]
    steps:
      - play: whirlwind
      - expect: [pell.shields == 0, pell.hp < 500, pell_2.hp < pell.hp]

  card_iron_helm:
    text: A shield waits for as long as it takes, and stops a physical hit of any size.
    player: {hp: 200, deck: [iron_helm]}
    lineup: [pell]
    steps:
      - play: iron_helm
      - skip
      - skip
      - skip
      - skip
      - expect: [player.shields == 1]

  card_executioner:
    text: Doubles once the enemy is half dead.
    player: {hp: 200, deck: [executioner]}
    lineup: [pell, {id: pell, hp: 200, max_hp: 500}]
    steps:
      - {play: executioner, target: pell}
      - {play: executioner, target: pell_2}
      - expect: [200 - pell_2.hp > 500 - pell.hp]

  card_flail:
    text: More damage than its cost should buy, because a wild swing cannot Clash.
    player: {hp: 200, deck: [flail]}
    lineup: [quintain]
    steps:
      - play: flail
      - expect: [clashes == 0, quintain.hp < 500]

  card_bull_charge:
    text: The one way that Strength reaches the back rank, which then stays in reach.
    shuffle: false
    player: {hp: 200, deck: [bull_charge, strike]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {refuse: strike, target: pell_2}
      - {play: bull_charge, target: pell_2}
      - expect: [pell_2.distance == 2, pell_2.hp < 500]

  card_temper:
    text: A few ticks now for more damage and power all fight.
    shuffle: false
    player: {hp: 200, deck: [temper, strike]}
    lineup: [pell, pell]
    steps:
      - {play: strike, target: pell}
      - play: temper
      - {play: strike, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_overpower:
    text: Clashes with attacks that nothing else can.
    shuffle: false
    player: {hp: 200, deck: [overpower, strike]}
    lineup: [{id: quintain, statuses: {adapted: 30}}]
    steps:
      - play: strike
      - expect: [clashes == 0]
      - play: overpower
      - expect: [clashes == 1]

  card_earthquake:
    text: Staggers the whole room, after the longest wind-up that Strength has.
    player: {hp: 200, deck: [earthquake]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: earthquake
      - expect: [pell.staggered == 1, pell_2.staggered == 1]

  card_colossus:
    text: Every attack becomes slower and much heavier, so every line-up changes.
    shuffle: false
    player: {hp: 200, deck: [colossus, strike]}
    lineup: [pell, pell]
    steps:
      - {play: strike, target: pell}
      - play: colossus
      - {play: strike, target: pell_2}
      - expect: [player.status.colossus == 1, pell_2.hp < pell.hp]

  card_aftershock:
    text: Turns each stagger into damage for the whole room.
    shuffle: false
    player: {hp: 200, deck: [aftershock, strike]}
    lineup: [quintain, {id: pell, distance: 8}]
    steps:
      - play: aftershock
      - {play: strike, target: quintain}
      - expect: [pell.hp < 500]

  card_skullcracker:
    text: One well-timed blow staggers even a boss.
    player: {hp: 200, deck: [skullcracker]}
    lineup: [{id: quintain, poise: 3}]
    steps:
      - play: skullcracker
      - expect: [clashes == 1, quintain.staggered == 1]

  card_brace:
    text: Defence that feeds the next attack.
    player: {hp: 200, deck: [brace]}
    lineup: [pell]
    steps:
      - play: brace
      - expect: [player.block > 0, player.status.momentum > 0]

  card_body_slam:
    text: Must land before the block runs out or is spent.
    shuffle: false
    player: {hp: 200, deck: [body_slam, guard]}
    lineup: [pell, pell]
    steps:
      - {play: body_slam, target: pell}
      - play: guard
      - {play: body_slam, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_spiked_plate:
    text: Makes quick, many-hit enemies pay for each hit.
    player: {hp: 200, deck: [spiked_plate]}
    lineup: [quintain]
    steps:
      - play: spiked_plate
      - skip
      - expect: [quintain.hp < 500]

  card_rolling_boulder:
    text: Faster every time that it comes round.
    player: {hp: 200, deck: [rolling_boulder]}
    lineup: [pell]
    steps:
      - play: rolling_boulder
      - expect: [tick == 14]
      - play: rolling_boulder
      - expect: [tick == 25]

  card_bastion:
    text: Block that arrives on its own beat, even in the middle of a swing.
    player: {hp: 200, deck: [bastion]}
    lineup: [pell]
    steps:
      - play: bastion
      - expect: [player.block == 0]
      - skip
      - skip
      - expect: [player.block > 0]

  card_reckless_swing:
    text: Quick and heavy, and it hurts unless it Clashes.
    player: {hp: 200, deck: [reckless_swing]}
    lineup: [pell]
    steps:
      - play: reckless_swing
      - expect: [player.hp == 199]

  card_blood_oath:
    text: Starts Fury without waiting to be hit.
    player: {hp: 200, deck: [blood_oath]}
    lineup: [pell]
    steps:
      - play: blood_oath
      - expect: [player.hp < 200, player.status.fury > 0]

  card_last_stand:
    text: The closer to death, the more attacks it can Clash with.
    player: {hp: 40, max_hp: 200, deck: [last_stand]}
    lineup: [pell]
    steps:
      - play: last_stand
      - expect: [pell.hp < 470]

  card_bloodthirst:
    text: Once a fight, so it is saved for the top of a Fury.
    player: {hp: 20, max_hp: 50, deck: [bloodthirst]}
    lineup: [pell]
    steps:
      - play: bloodthirst
      - expect: [player.hp > 20, exhaust_pile == 1]

  card_broken_chains:
    text: Nothing slows the swing any more, and every ten ticks it grows.
    shuffle: false
    player: {hp: 200, deck: [broken_chains, lost_time]}
    lineup: [pell]
    steps:
      - play: broken_chains
      - play: lost_time
      - skip
      - skip
      - expect: [player.status.slow == 0, player.status.might == 1]

  card_rally:
    text: Worth more for every ally on the field.
    player: {hp: 200, deck: [rally]}
    lineup: [pell, arbalist]
    steps:
      - play: rally
      - expect: [player.block > 0, arbalist.block > 0, arbalist.status.might == 1, pell.block == 0]

  card_sound_the_charge:
    text: Brings every ally's move forward, to land before the enemy's.
    player: {hp: 200, deck: [sound_the_charge]}
    lineup: [pell, arbalist]
    steps:
      - play: sound_the_charge
      - expect: [tick + arbalist.ticks_left < 10, player.status.fury > 0]

  card_call_the_levy:
    text: A body in front, who takes the next blows.
    player: {hp: 200, deck: [call_the_levy]}
    lineup: [pell]
    steps:
      - play: call_the_levy
      - expect: [player.minions == 1, levy.distance > 0]

  card_lead_from_the_front:
    text: Its power is the size of the company.
    shuffle: false
    player: {hp: 200, deck: [lead_from_the_front, call_the_levy]}
    lineup: [{id: pell, hp: 400}, {id: pell, hp: 400}]
    steps:
      - {play: lead_from_the_front, target: pell}
      - play: call_the_levy
      - {play: lead_from_the_front, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_war_drum:
    text: Each Clash covers the whole company.
    shuffle: false
    player: {hp: 200, deck: [war_drum, strike]}
    lineup: [quintain, arbalist]
    steps:
      - play: war_drum
      - play: strike
      - expect: [player.block > 0, arbalist.block > 0]

  card_field_promotion:
    text: Opens a level gap over ordinary enemies, or closes that of an over-levelled elite.
    shuffle: false
    player: {hp: 200, deck: [field_promotion, strike]}
    lineup: [pell, pell]
    steps:
      - {play: strike, target: pell}
      - play: field_promotion
      - {play: strike, target: pell_2}
      - expect: [player.level > 5, pell_2.hp < pell.hp]
