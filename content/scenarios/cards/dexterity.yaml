# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each Dexterity card. enemies/training.yaml describes the pell and the
# quintain.
scenarios:
  card_stab:
    text: Half of it slips past an armor shield.
    player: {hp: 200, deck: [stab]}
    lineup: [{id: pell, shields: 1}]
    steps:
      - play: stab
      - expect: [pell.shields == 0, pell.hp < 500]

  card_parry:
    text: Hardly a scratch, but it Clashes with far heavier attacks.
    shuffle: false
    player: {hp: 200, deck: [parry, strike]}
    lineup: [{id: quintain, statuses: {adapted: 11}}]
    steps:
      - play: strike
      - expect: [clashes == 0]
      - play: parry
      - expect: [clashes == 1]

  card_twin_daggers:
    text: Two chances to crit, and two shields spent.
    player: {hp: 200, deck: [twin_daggers]}
    lineup: [{id: pell, shields: 2}]
    steps:
      - play: twin_daggers
      - expect: [pell.shields == 0]

  card_lunge:
    text: Reaches the second rank, and a Clash widens the hand.
    shuffle: false
    player: {hp: 200, deck: [lunge, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [pell, {id: quintain, distance: 4, reach: 4}]
    steps:
      - {play: lunge, target: quintain}
      - expect: [clashes == 1, hand == 6]

  card_feint:
    text: Draws an attack two ticks early, onto the card that is waiting for it.
    player: {hp: 200, deck: [feint]}
    lineup: [pell]
    steps:
      - play: feint
      - expect: [tick == 0, tick + pell.ticks_left < 100, pell.status.exposed == 1]

  card_dodge:
    text: >-
      Much block for a moment: all in the timing.
    player: {hp: 200, deck: [dodge]}
    lineup: [pell]
    steps:
      - play: dodge
      - expect: [player.block > 0]
      - skip
      - expect: [player.block == 0]

  card_knife_fan:
    text: A short card that meets every attack in the room.
    player: {hp: 200, deck: [knife_fan]}
    lineup: [{id: pell, shields: 1}, {id: pell, distance: 8}]
    steps:
      - play: knife_fan
      - expect: [pell.hp < 500, pell_2.hp < 500]

  card_flick:
    text: Mends a line-up that is one tick short, and refills the hand during a stagger.
    shuffle: false
    player: {hp: 200, deck: [flick, flick, strike, guard, guard, guard, guard, guard]}
    lineup: [pell, quintain]
    steps:
      - {play: flick, target: pell}
      - expect: [tick == 1, hand == 5]
      - {play: strike, target: quintain}
      - {play: flick, target: quintain}
      - expect: [hand == 6]

  card_sleight_of_hand:
    text: Stores damage in the hand, to be spent between ticks.
    player: {hp: 200, deck: [sleight_of_hand]}
    lineup: [pell]
    steps:
      - play: sleight_of_hand
      - play: throwing_knife
      - play: throwing_knife
      - expect: [exhaust_pile == 2]

  card_lacerate:
    text: Opens a short window in which every hit counts for more.
    shuffle: false
    player: {hp: 200, deck: [lacerate, strike]}
    lineup: [pell]
    steps:
      - {play: lacerate, target: pell}
      - expect: [pell.status.bleed > 0]
      - {play: strike, target: pell}
      - expect: [pell.hp < 486]

  card_grappling_hook:
    text: Drags an archer into reach of the knives.
    player: {hp: 200, deck: [grappling_hook]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: grappling_hook, target: pell_2}
      - expect: [pell_2.distance == 2, pell_2.status.weak == 1]

  card_flurry:
    text: Four hits for Bleed and crits, and the next cards come sooner.
    player: {hp: 200, deck: [flurry]}
    lineup: [{id: pell, shields: 4}]
    steps:
      - play: flurry
      - expect: [pell.shields == 0, player.status.haste == 1]

  card_backstab:
    text: Waits in the hand for a stagger.
    shuffle: false
    player: {hp: 200, deck: [backstab, strike]}
    lineup: [quintain]
    steps:
      - refuse: backstab
      - play: strike
      - play: backstab
      - expect: [quintain.hp < 485]

  card_smoke_bomb:
    text: For the moment when too many attacks land together.
    player: {hp: 200, deck: [smoke_bomb]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: smoke_bomb
      - expect: [pell.accuracy < 7, pell_2.accuracy < 7]

  card_caltrops:
    text: The whole front rank slows down and bleeds.
    player: {hp: 200, deck: [caltrops]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: caltrops
      - expect: [pell.status.slow == 1, pell.status.bleed > 0, pell_2.status.slow == 0]

  card_steady_hand:
    text: Lets short cards Clash with the attacks of later acts.
    shuffle: false
    player: {hp: 200, deck: [steady_hand, strike]}
    lineup: [{id: quintain, statuses: {adapted: 10}}]
    steps:
      - play: strike
      - expect: [clashes == 0]
      - play: steady_hand
      - play: strike
      - expect: [clashes == 1]

  card_quickstep:
    text: Cuts one card to the length that a Clash needs, for the rest of the fight.
    shuffle: false
    player: {hp: 200, deck: [quickstep, strike]}
    lineup: [pell]
    steps:
      - {play: quickstep, choose: strike}
      - play: strike
      - expect: [tick < 7]

  card_stop_thrust:
    text: >-
      Rewards landing early: a near miss is as good as a hit.
    player: {hp: 200, deck: [stop_thrust]}
    lineup: [pell, quintain]
    steps:
      - {play: stop_thrust, target: pell}
      - {play: stop_thrust, target: quintain}
      - expect: [clashes == 1, pell.hp < quintain.hp]

  card_footwork:
    text: Short cards become their own defence.
    shuffle: false
    player: {hp: 200, deck: [footwork, stab, strike]}
    lineup: [pell]
    steps:
      - play: footwork
      - skip
      - skip
      - skip
      - skip
      - play: strike
      - expect: [player.block == 0]
      - play: stab
      - expect: [player.block > 0]

  card_thousand_cuts:
    text: Pays by the card, so the shortest cards pay best.
    shuffle: false
    player: {hp: 200, deck: [thousand_cuts, guard]}
    lineup: [pell]
    steps:
      - play: thousand_cuts
      - play: guard
      - expect: [pell.hp < 500]

  card_full_hand:
    text: One hit for each other card held, so instants are better played after it.
    shuffle: false
    player: {hp: 200, deck: [full_hand, guard, guard, guard, guard, guard, guard, guard]}
    lineup: [{id: pell, shields: 5}]
    steps:
      - play: full_hand
      - expect: [pell.shields == 1]

  card_shadow_cloak:
    text: Eight ticks in which almost nothing gets through, once.
    player: {hp: 200, deck: [shadow_cloak]}
    lineup: [pell]
    steps:
      - play: shadow_cloak
      - expect: [player.defense == 1]
      - skip
      - skip
      - expect: [player.defense == 0]

  card_killer_instinct:
    text: Crits come oftener, and each opens a wound for the hits that follow.
    shuffle: false
    player: {hp: 200, accuracy: 8, deck: [killer_instinct, flurry]}
    lineup: [pell]
    steps:
      - play: killer_instinct
      - play: flurry
      - play: flurry
      - play: flurry
      - play: flurry
      - expect: [pell.status.bleed > 0]

  card_riposte:
    text: Far more damage on the right tick.
    player: {hp: 200, deck: [riposte]}
    lineup: [pell, quintain]
    steps:
      - {play: riposte, target: pell}
      - {play: riposte, target: quintain}
      - expect: [quintain.hp < pell.hp]

  card_en_garde:
    text: For a few ticks, even a Flick can Clash.
    shuffle: false
    player: {hp: 200, deck: [en_garde, flick]}
    lineup: [{id: quintain, statuses: {adapted: 8}}]
    steps:
      - play: en_garde
      - play: flick
      - expect: [clashes == 1]

  card_disarm:
    text: Each Clash with it blunts that enemy for good.
    player: {hp: 200, deck: [disarm]}
    lineup: [pell, quintain]
    steps:
      - {play: disarm, target: pell}
      - {play: disarm, target: quintain}
      - expect: [pell.status.disarmed == 0, quintain.status.disarmed == 1]

  card_remise:
    text: A Clash sets off a run of quicker cards.
    player: {hp: 200, deck: [remise]}
    lineup: [pell, quintain]
    steps:
      - {play: remise, target: pell}
      - expect: [player.status.haste == 0]
      - {play: remise, target: quintain}
      - expect: [player.status.haste == 2]

  card_perfect_form:
    text: Each Clash makes the next one easier.
    shuffle: false
    player: {hp: 200, deck: [perfect_form, strike]}
    lineup: [quintain]
    steps:
      - play: perfect_form
      - play: strike
      - expect: [player.status.might > 0]

  card_venom_blade:
    text: A small cut that goes on working.
    player: {hp: 200, deck: [venom_blade]}
    lineup: [pell]
    steps:
      - play: venom_blade
      - expect: [pell.status.poison > 0]
      - skip
      - skip
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.status.poison == 0, pell.hp < 495]

  card_poison_vial:
    text: Poison passes block, shields and armor, but cannot Clash.
    player: {hp: 200, deck: [poison_vial]}
    lineup: [pell, {id: pell, distance: 8, shields: 1}]
    steps:
      - {play: poison_vial, target: pell_2}
      - skip
      - expect: [pell_2.hp < 500, pell_2.shields == 1]

  card_viper_strike:
    text: Turns Poison into power, best just before a dose wears off.
    player: {hp: 200, deck: [viper_strike]}
    lineup: [{id: pell, statuses: {poison: 10}}]
    steps:
      - play: viper_strike
      - expect: [pell.hp < 475]

  card_marked_for_death:
    text: Twenty ticks to do as much as possible; half of it is then done again.
    shuffle: false
    player: {hp: 200, deck: [marked_for_death, strike]}
    lineup: [pell]
    steps:
      - play: marked_for_death
      - play: strike
      - expect: [pell.status.doom > 4]
      - skip
      - skip
      - skip
      - expect: [pell.status.doom == 0, pell.hp < 488]

  card_deadly_dose:
    text: >-
      Doubles the Poison, once: the question is how long to wait.
    player: {hp: 200, deck: [deadly_dose]}
    lineup: [{id: pell, statuses: {poison: 10}}]
    steps:
      - play: deadly_dose
      - expect: [pell.status.poison > 15, exhaust_pile == 1]

  card_longbow:
    text: The farther the target, the harder it hits.
    player: {hp: 200, deck: [longbow]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: longbow, target: pell}
      - {play: longbow, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_piercing_arrow:
    text: Neither a shield nor an armored body takes anything from it.
    player: {hp: 200, deck: [piercing_arrow]}
    lineup: [pell, {id: pell, body: armored, shields: 1}]
    steps:
      - {play: piercing_arrow, target: pell}
      - {play: piercing_arrow, target: pell_2}
      - expect: [pell_2.hp == pell.hp, pell_2.shields == 0]

  card_snare:
    text: Takes poise twelve ticks from now, so it is set for the attack after next.
    player: {hp: 200, deck: [snare]}
    lineup: [pell]
    steps:
      - play: snare
      - skip
      - skip
      - expect: [pell.staggered == 0]
      - skip
      - expect: [pell.staggered == 1]

  snare_cannot_hold_the_unshakable:
    text: Otherwise two Snares could keep an enemy staggered for ever.
    player: {hp: 200, deck: [snare]}
    lineup: [{id: pell, statuses: {unshakable: 1}}]
    steps:
      - play: snare
      - skip
      - skip
      - skip
      - expect: [pell.staggered == 0]

  card_arrow_rain:
    text: Three volleys that fall while other cards are played.
    player: {hp: 200, deck: [arrow_rain]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: arrow_rain
      - expect: [pell.hp == 500]
      - skip
      - expect: [pell.hp < 500, pell_2.hp < 500]

  card_powder_trap:
    text: A keg among the enemy, and a knife to set it off at the right moment.
    player: {hp: 200, deck: [powder_trap]}
    lineup: [pell]
    steps:
      - play: powder_trap
      - {play: throwing_knife, target: powder_keg}
      - expect: [powder_keg.alive == 0, pell.hp < 500]

  card_hunting_hawk:
    text: Marks one enemy for the arrows that follow.
    shuffle: false
    player: {hp: 200, deck: [hunting_hawk, longbow]}
    lineup: [pell, pell]
    steps:
      - {play: hunting_hawk, target: pell}
      - expect: [pell.status.marked == 1]
      - {play: longbow, target: pell}
      - {play: longbow, target: pell_2}
      - expect: [pell.hp + 5 < pell_2.hp]

  card_bullseye:
    text: >-
      The opening shot: it wants a target that nothing has touched.
    player: {hp: 200, deck: [bullseye]}
    lineup: [pell, {id: pell, hp: 400, max_hp: 500}]
    steps:
      - {play: bullseye, target: pell}
      - {play: bullseye, target: pell_2}
      - expect: [500 - pell.hp > 400 - pell_2.hp]
