# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each of these cards. enemies/training.yaml describes the targets.
scenarios:
  card_longbow:
    text: The farther the target, the harder it hits.
    player: {hp: 200, deck: [longbow]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: longbow, target: pell}
      - {play: longbow, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_quiver_arrow:
    text: Made by other cards. Unlike a knife it takes time, so it can Clash and is replaced.
    player: {hp: 200, deck: [quiver_arrow]}
    lineup: [pell, {id: quintain, distance: 8, reach: ranged}]
    steps:
      - skip
      - {play: quiver_arrow, target: quintain}
      - expect: [clashes == 1, exhaust_pile == 1]

  card_fletch:
    text: Turns a quiet moment of any length into Arrows.
    player: {hp: 200, deck: [fletch]}
    lineup: [pell]
    steps:
      - {play: fletch, ticks: 6}
      - expect: [hand.card.quiver_arrow == 3]

  card_full_draw:
    text: Held until the right tick, and poor value if that comes soon.
    player: {hp: 200, deck: [full_draw]}
    lineup: [training_dummy, pell]
    steps:
      - {play: full_draw, ticks: 10, target: training_dummy}
      - {play: full_draw, target: pell}
      - expect: [clashes == 1, training_dummy.total.damaged > pell.total.damaged * 1.5]
      - expect: [hand.card.quiver_arrow == 1]

  card_piercing_arrow:
    text: "Nothing stops it: not a shield, an armored body, or the enemy in front."
    player: {hp: 200, deck: [piercing_arrow]}
    lineup: [{id: pell, shields: 1, body: armored}, {id: pell, distance: 8}]
    steps:
      - {play: piercing_arrow, target: pell}
      - expect: [pell.hp < pell_2.hp, pell_2.hp < 500]
  piercing_arrow_grows_with_each_arrow:
    player: {hp: 200, deck: [piercing_arrow]}
    lineup: [pell, pell]
    steps:
      - {play: piercing_arrow, target: pell}
      - {play: piercing_arrow, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_parting_shot:
    text: Sends one of a crowd to the back, where a Longbow wants it.
    player: {hp: 200, deck: [parting_shot]}
    lineup: [pell, pell]
    steps:
      - {play: parting_shot, target: pell}
      - expect: [pell.distance > pell_2.distance]

  card_hunting_hawk:
    text: Marks one enemy for the arrows that follow.
    player: {hp: 200, deck: [hunting_hawk, hunting_hawk]}
    lineup: [pell, pell]
    steps:
      - {play: hunting_hawk, target: pell}
      - {play: hunting_hawk, target: pell}
      - {play: quiver_arrow, target: pell}
      - {play: quiver_arrow, target: pell_2}
      - expect: [pell.hp < pell_2.hp]

  card_lofted_shot:
    text: The farther it flies, the later and the harder it comes down.
    player: {hp: 200, deck: [lofted_shot]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: lofted_shot, target: pell_2}
      - {play: lofted_shot, target: pell}
      - expect: [pell_2.hp == 500]
      - skip
      - expect: [pell_2.hp < pell.hp, pell.hp < 500]

  card_walk_the_shots:
    text: Each arrow corrects the next, as long as there is never a long pause.
    player: {hp: 200, deck: [walk_the_shots, quiver_arrow, quiver_arrow, quiver_arrow]}
    lineup: [pell]
    steps:
      - play: walk_the_shots
      - play: quiver_arrow
      - play: quiver_arrow
      - expect: [player.status.zeroed == 2]
      - skip
      - skip
      - skip
      - expect: [player.status.zeroed == 0]

  card_gather_arrows:
    text: Worth more the longer it is left, but the hand holds only ten.
    player: {hp: 200, deck: [gather_arrows, quiver_arrow, quiver_arrow]}
    lineup: [pell]
    steps:
      - play: quiver_arrow
      - play: quiver_arrow
      - play: gather_arrows
      - expect: [hand.card.quiver_arrow == 5]

  card_war_bow:
    text: "For Strength: it takes a strong arm, and its Clash shakes even a boss."
    player: {hp: 200, strength: 5, deck: [war_bow]}
    lineup: [{id: quintain, poise: 3}]
    steps:
      - play: war_bow
      - expect: [quintain.poise == 1, quintain.hp < 470]

  card_bullseye:
    text: How long can the aim be held without being hurt?
    player: {hp: 200, deck: [bullseye]}
    lineup: [training_dummy, pell]
    steps:
      - {play: bullseye, ticks: 8, target: pell}
      - expect: [count.hit == 2]
      - {play: bullseye, ticks: 8, target: pell}
      - expect: [count.hit == 3]

  card_empty_the_quiver:
    text: Every arrow that has been saved up, on one tick.
    player: {hp: 200, deck: [empty_the_quiver, quiver_arrow, quiver_arrow, longbow, stab]}
    lineup: [pell]
    steps:
      - play: empty_the_quiver
      - expect: [count.hit == 3, tick < 10]

  card_snare:
    text: Set for the attack after next.
    player: {hp: 200, deck: [snare]}
    lineup: [pell]
    steps:
      - play: snare
      - skip
      - expect: [pell.staggered == 0]
      - skip
      - expect: [pell.staggered == 1, pell.hp < 500]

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

  card_tripwire:
    text: Catches a charge, and moves it to a better tick.
    player: {hp: 200, deck: [tripwire]}
    lineup: [pell]
    steps:
      - play: tripwire
      - expect: [pell.hp == 500]
      - skip
      - expect: [pell.hp < 500, tick + pell.ticks_left > 100]

  card_covered_pit:
    text: For an enemy that will be busy with something else, or staggered.
    player: {hp: 200, deck: [covered_pit, stab]}
    lineup: [pell, quintain]
    steps:
      - {play: covered_pit, target: pell}
      - {play: covered_pit, target: quintain}
      - {play: stab, target: quintain}
      - skip
      - expect: [pell.hp == 488, pell.status.exposed == 0, quintain.status.exposed == 1]

  card_deadfall:
    text: Comes down on the whole room, and hardest on whoever cannot move.
    player: {hp: 200, deck: [deadfall, snare]}
    lineup: [pell, pell]
    steps:
      - {play: snare, target: pell}
      - play: deadfall
      - skip
      - skip
      - skip
      - expect: [pell.count.damaged == 3, pell_2.count.damaged == 1]

  card_hunters_blind:
    text: Built now, for the attacks that will be coming then.
    player: {hp: 200, deck: [hunters_blind]}
    lineup: [pell, pell, pell]
    steps:
      - play: hunters_blind
      - expect: [player.block == 0]
      - skip
      - expect: [player.block > 9]

  card_arrow_rain:
    text: Three volleys that fall while other cards are played.
    player: {hp: 200, deck: [arrow_rain]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: arrow_rain
      - expect: [pell.hp == 500]
      - skip
      - skip
      - skip
      - skip
      - expect: [pell.count.damaged == 3, pell_2.hp == pell.hp]

  card_powder_trap:
    text: A keg among the enemy, and an Arrow to set it off at the right moment.
    player: {hp: 200, deck: [powder_trap]}
    lineup: [pell]
    steps:
      - play: powder_trap
      - {play: quiver_arrow, target: powder_keg}
      - expect: [pell.hp < 500, player.hp == 200]

  card_dragnet:
    text: One tick on which the whole room stumbles, for other traps to be set by.
    player: {hp: 200, deck: [dragnet]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - play: dragnet
      - skip
      - skip
      - skip
      - expect: [pell.staggered == 1, pell_2.staggered == 1]

  card_bent_sapling:
    text: "For Intelligence: the longer the enemy still has to wait, the harder it whips."
    player: {hp: 200, deck: [bent_sapling]}
    lineup: [pell, quintain]
    steps:
      - {play: bent_sapling, target: pell}
      - {play: bent_sapling, target: quintain}
      - skip
      - skip
      - expect: [pell.hp < quintain.hp - 50, quintain.hp < 500]

  card_beat_the_bushes:
    text: Drives them onto whatever has just been laid.
    player: {hp: 200, deck: [beat_the_bushes, hunters_blind]}
    lineup: [{id: pell, shields: 5}]
    steps:
      - play: hunters_blind
      - play: hunters_blind
      - play: beat_the_bushes
      - expect: [pell.shields == 2, tick + pell.ticks_left < 100]

  card_killing_ground:
    text: The last trap laid is laid again, free, under every attacker.
    shuffle: false
    player:
      hp: 200
      deck: [killing_ground, hunters_blind, guard, guard, guard, guard, guard, guard, guard, guard]
    lineup: [training_dummy]
    steps:
      - play: hunters_blind
      - play: killing_ground
      - play: guard
      - play: guard
      - expect: [count.card_played.tag.trap == 2]
