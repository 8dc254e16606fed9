# yaml-language-server: $schema=../../../schema/pack.schema.json
# What is special about each of these cards. enemies/training.yaml describes the targets.
scenarios:
  card_venom_blade:
    text: A small cut that goes on working.
    player: {hp: 200, deck: [venom_blade]}
    lineup: [pell]
    steps:
      - play: venom_blade
      - skip
      - expect: [pell.total.hp_lost > pell.total.damaged]

  card_poison_vial:
    text: Poison passes block, shields and armor, but cannot Clash.
    player: {hp: 200, deck: [poison_vial]}
    lineup: [{id: pell, shields: 1}]
    steps:
      - play: poison_vial
      - skip
      - expect: [pell.hp < 500, pell.shields == 1]

  card_nightshade:
    text: The cheapest dose, for an enemy that will still be there in a while.
    player: {hp: 200, deck: [nightshade]}
    lineup: [pell]
    steps:
      - play: nightshade
      - skip
      - expect: [pell.status.poison == 0]
      - skip
      - skip
      - expect: [pell.status.poison > 0]

  card_lie_low:
    text: Lets the clock run for just as long as the poison needs.
    player: {hp: 200, deck: [lie_low]}
    lineup: [quintain]
    steps:
      - {play: lie_low, ticks: 13}
      - expect: [tick == 13, player.hp == 200, player.block > 4]

  card_racing_pulse:
    text: The poison works now, and its victim moves sooner.
    player: {hp: 200, deck: [racing_pulse]}
    lineup: [{id: pell, statuses: {poison: 9}}]
    steps:
      - play: racing_pulse
      - expect: [pell.hp == 485, pell.status.poison == 15, tick + pell.ticks_left < 100]

  card_bitter_censer:
    text: Fills the room for as long as the Assassin dares to swing it.
    player: {hp: 200, deck: [bitter_censer]}
    lineup: [pell, {id: pell, distance: 8}]
    steps:
      - {play: bitter_censer, ticks: 7}
      - expect: [pell.total.status_gained == 7, pell_2.status.poison > 1]

  card_viper_strike:
    text: Turns Poison into power, so a poisoner can Clash.
    player: {hp: 200, deck: [viper_strike]}
    lineup: [pell, {id: pell, statuses: {poison: 9}}]
    steps:
      - {play: viper_strike, target: pell}
      - {play: viper_strike, target: pell_2}
      - expect: [pell_2.total.damaged > pell.total.damaged]

  card_heavy_limbs:
    text: The sicker they are, the less there is to fear.
    player: {hp: 200, deck: [heavy_limbs]}
    lineup: [{id: pell, statuses: {poison: 20}}, {id: pell, statuses: {poison: 20}}]
    steps:
      - play: heavy_limbs
      - expect: [player.block > 40]

  card_dregs:
    text: "For Intelligence: whatever has been used up goes into the cup."
    player: {hp: 200, deck: [dregs, guard]}
    lineup: [pell, pell]
    steps:
      - {play: dregs, target: pell}
      - answer: []
      - {play: dregs, target: pell_2}
      - answer: [guard]
      - expect: [pell_2.total.status_gained > pell.total.status_gained]

  card_laced_steel:
    text: "For Strength: the longer the swing, the deeper the dose."
    player: {hp: 200, deck: [laced_steel, stab, longbow]}
    lineup: [pell]
    steps:
      - play: laced_steel
      - play: stab
      - expect: [pell.status.poison == 3]
      - play: longbow
      - expect: [pell.status.poison == 3 - 1 + 7]

  card_deadly_dose:
    text: "Doubles the Poison, once: the question is how long to wait."
    player: {hp: 200, deck: [deadly_dose]}
    lineup: [{id: pell, statuses: {poison: 18}}]
    steps:
      - play: deadly_dose
      - expect: [pell.status.poison == 36]

  card_every_heartbeat:
    text: Poison also works on the enemy's clock, so hurrying them kills them.
    player: {hp: 200, deck: [every_heartbeat]}
    lineup: [{id: pell, statuses: {poison: 9}}, {id: quintain, statuses: {poison: 9}}]
    steps:
      - play: every_heartbeat
      - skip
      - expect: [quintain.hp < pell.hp - 20]

  card_patient_knife:
    text: Sharper for every moment that it is not used.
    player: {hp: 200, deck: [patient_knife]}
    lineup: [pell, pell, pell]
    steps:
      - {play: patient_knife, target: pell}
      - skip
      - skip
      - {play: patient_knife, target: pell_2}
      - {play: patient_knife, target: pell_3}
      - expect: [pell_2.hp < pell.hp, pell_3.hp == pell.hp]

  card_spring_blade:
    text: Better dropped than played.
    shuffle: false
    player:
      hp: 200
      deck: [tumble, spring_blade, spring_blade, guard, guard, guard, guard, guard, guard]
    lineup: [pell, pell]
    steps:
      - {play: spring_blade, target: pell_2}
      - play: tumble
      - answer: [spring_blade]
      - expect: [pell.hp < pell_2.hp, pell_2.hp < 500]

  card_empty_coat:
    text: Left behind to take the blow.
    shuffle: false
    player:
      hp: 200
      deck: [empty_coat, empty_coat, shed_weight, guard, guard, guard, guard, guard, guard, guard]
    lineup: [pell]
    steps:
      - play: shed_weight
      - answer: [empty_coat]
      - expect: [player.block > 0, hand == 5]
      - play: empty_coat
      - expect: [count.block_gained == 2]

  card_stake_out:
    text: Finds the knife, and drops what is in the way.
    shuffle: false
    player:
      hp: 200
      deck: [stake_out, parry, guard, guard, guard, guard, guard, guard, guard, stab, garrotte]
    lineup: [pell]
    steps:
      - play: stake_out
      - answer: [parry]
      - answer: [garrotte]
      - expect: [hand == 5, hand.card.garrotte == 1, count.card_discarded == 1]

  card_garrotte:
    text: Best on the last tick of the longest wind-up.
    player: {hp: 200, deck: [garrotte]}
    lineup: [pell, pell]
    steps:
      - {play: garrotte, target: pell}
      - {play: garrotte, target: pell_2}
      - expect: [pell_2.hp < pell.hp]

  card_marked_for_death:
    text: Twenty ticks to do as much as possible; half of it is then done again.
    player: {hp: 200, deck: [marked_for_death, strike]}
    lineup: [pell]
    steps:
      - play: marked_for_death
      - play: strike
      - skip
      - skip
      - skip
      - expect: [pell.total.hp_lost > pell.total.damaged + 4, pell.status.doom == 0]

  card_shed_weight:
    text: Everything but the knife.
    shuffle: false
    player: {hp: 200, deck: [shed_weight, guard, guard, guard, stab, stab, stab]}
    lineup: [pell]
    steps:
      - play: shed_weight
      - answer: [guard, guard, guard]
      - expect: [count.card_discarded == 3, player.status.momentum > 6]

  card_appointed_hour:
    text: Far too slow when it is drawn, and nearer with every moment that it is held.
    player: {hp: 200, deck: [appointed_hour]}
    lineup: [pell]
    steps:
      - skip
      - skip
      - skip
      - play: appointed_hour
      - expect: [previous.ticks < 15]
      - play: appointed_hour
      - expect: [previous.ticks > 15]

  card_held_breath:
    text: Every tick spent on something else goes into the next blow.
    player: {hp: 200, deck: [held_breath, lie_low, stab]}
    lineup: [pell]
    steps:
      - play: held_breath
      - {play: lie_low, ticks: 9}
      - expect: [player.status.momentum == 9]
      - play: stab
      - expect: [player.status.momentum == 0]
