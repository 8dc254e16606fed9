# More awkward cards, each with the mechanic that makes it so.
keywords:
  foresee:
    name: Foresee
    effects: [{action: discard, from: draw, among: var.value, value: var.value, pick: asked, optional: true}]

statuses:
  pressure: {name: Pressure, kind: debuff}
  rigged:
    name: Rigged
    kind: debuff
    triggers: [{when: death, effects: [{action: lose_hp, value: self.max_hp, target: all_allies}]}]
  mirrored:
    name: Mirrored
    hears_own_card: false
    triggers: [{when: card_played, condition: count.card_played.within.10 == 1, effects: [{action: play_card, pick: event, target: enemy}]}]
  boomerang:
    name: Boomerang
    hears_own_card: false
    triggers: [{when: card_played, spend: 1, effects: [{action: move_card, pick: event, pile: draw_top}]}]
  wrath: {name: Wrath, max_stacks: 1, modifiers: {damage_dealt: 100%, damage_taken: 100%}}
  chant:
    name: Chant
    triggers: [{when: status_gained, only: {status: chant}, condition: stacks >= 10, spend: 10, effects: [{action: apply, status: wrath}]}]
  tribute:
    name: Tribute
    kind: debuff
    triggers: [{when: attacked, effects: [{action: block, value: stacks, target: player}]}]
  throttled: {name: Throttled, duration: 10, hears_own_card: false, triggers: [{when: card_played, effects: [{action: lose_hp, value: stacks}]}]}
  ghostly: {name: Ghostly, duration: 10, triggers: [{before: damage_taken, max: 1}, {before: hp_lost, max: 1}]}
  cushion: {name: Cushion, triggers: [{before: hp_lost, cancel: true, spend: 1}]}
  dirty_blades:
    name: Dirty Blades
    triggers: [{when: hit, only: {type: attack}, condition: event.amount > 0, effects: [{action: apply, status: venom, value: stacks, target: enemy}]}]
  spite: {name: Spite, triggers: [{when: status_given, only: {kind: debuff}, effects: [{action: damage, value: stacks, target: enemy}]}]}
  adapting: {name: Adapting, triggers: [{when: card_drawn, only: {type: wound}, effects: [{action: draw, value: stacks}]}]}
  winded: {name: Winded, kind: debuff, duration: 10, triggers: [{before: block_gained, condition: event.by_card == 1, cancel: true}]}
  perfectionist: {name: Perfectionist, triggers: [{when: card_created, effects: [{action: upgrade, pick: event}]}]}
  settling: {name: Settling, triggers: [{when: skip, effects: [{action: reduce_cost, pick: all, only: {trait: retain}}]}]}

cards:
  # Looks at the top three cards, and discards any of them.
  third_sight: {name: Third Sight, ticks: 0, effects: [{use: foresee, value: 3}]}
  # One of three random cards, or none, and it is free once.
  rummage:
    name: Rummage
    ticks: 1
    effects:
      - {action: create_card, from: pool, among: 3, pick: asked, optional: true}
      - {action: set_cost, value: 0, pick: same, lasts: until_played}
  # Discards any number of cards, and draws as many.
  mulligan:
    name: Mulligan
    ticks: 0
    effects: [{action: discard, value: hand, pick: asked, optional: true, as: thrown}, {action: draw, value: var.thrown}]
  # Three copies of a card go on top of the draw pile.
  recurring_dream:
    name: Recurring Dream
    ticks: 1
    effects: [{action: copy_card, pick: chosen, copies: 3, pile: draw_top}]
  # Plays any card of the draw pile twice, and exhausts it.
  all_knowing:
    name: All-knowing
    ticks: 2
    effects:
      - {action: play_card, from: draw, pick: asked, target: enemy}
      - {action: play_card, pick: same, target: enemy}
      - {action: exhaust, pick: same}
  # Returns every instant from the discard pile.
  muster: {name: Muster, ticks: 1, effects: [{action: move_card, from: discard, pick: all, only: {condition: card.ticks == 0}}]}
  # Each play strengthens every copy.
  talon:
    name: Talon
    ticks: 1
    counters: {edge: 0}
    effects:
      - {action: damage, value: 3 + card.counter.edge, target: enemy}
      - {action: add_counter, counter: edge, value: 2}
      - {action: add_counter, counter: edge, value: 2, from: any, pick: all, only: {card: talon}}
  # Draws four, and keeps only the instants.
  scrounge:
    name: Scrounge
    ticks: 0
    effects:
      - {action: move_card, from: draw, pick: top, value: 4}
      - {action: discard, pick: same, only: {not: {trait: instant}}}
  # Blocks if the card that it draws is a skill.
  way_out:
    name: Way Out
    ticks: 0
    effects:
      - {let: {skills: hand.type.skill}}
      - {action: draw}
      - {action: block, value: 3, condition: hand.type.skill > var.skills}
  # Copies itself when it is drawn.
  splinter:
    name: Splinter
    ticks: 0
    exhaust: true
    effects: [{action: damage, value: 4, target: enemy}]
    triggers: [{when: drawn, effects: [{action: copy_card, pick: this}]}]
  # Comes back from the discard pile whenever you gain block.
  bob_and_weave:
    name: Bob and Weave
    ticks: 0
    effects: [{action: damage, value: 4, target: enemy}]
    triggers: [{when: block_gained, in: discard, effects: [{action: move_card, pick: this}]}]
  # Cheaper for each Skip that it sits through.
  hourglass:
    name: Hourglass
    ticks: 9
    retain: true
    effects: [{action: damage, value: 20, target: enemy}]
    triggers: [{when: skip, effects: [{action: reduce_cost, value: 3, pick: this}]}]
  # Does more after an attack.
  follow_through:
    name: Follow Through
    ticks: 1
    effects: [{action: damage, value: 4 + 6 * previous.type.attack, target: enemy}]
  # Marks one enemy; then all lose health by their marks.
  nerve_strike:
    name: Nerve Strike
    ticks: 1
    effects:
      - {action: apply, status: pressure, value: 8, target: enemy}
      - {action: lose_hp, value: target.status.pressure, target: all_enemies}
  # When that enemy dies, its allies lose its maximum health.
  rig: {name: Rig, ticks: 1, effects: [{action: apply, status: rigged, target: enemy}]}
  # Doubles a debuff.
  ferment: {name: Ferment, ticks: 1, effects: [{action: apply, status: venom, value: target.status.venom, target: enemy}]}
  # Exhausts the hand, and hits once for each card.
  bonfire:
    name: Bonfire
    ticks: 1
    effects: [{action: exhaust, pick: all, as: burnt}, {action: damage, value: 7, hits: var.burnt, target: enemy}]
  # Turns every wound, wherever it is, into a random attack.
  reforge:
    name: Reforge
    ticks: 1
    effects: [{action: transform_card, from: any, pick: all, only: {type: wound}, into: {type: attack}}]
  # Goes back into the draw pile, and not to the discard pile.
  tirade:
    name: Tirade
    ticks: 0
    effects: [{action: damage, value: 3, target: enemy}, {action: move_card, pick: this, pile: draw_bottom}]
  # Grows for the rest of the run when it kills.
  trophy_knife:
    name: Trophy Knife
    ticks: 1
    counters: {notch: 0}
    effects:
      - {action: damage, value: 15 + 3 * card.counter.notch, target: enemy}
      - {action: add_counter, counter: notch, lasts: run, condition: killed > 0}
  # A curse that cannot be exhausted for good.
  bad_penny:
    name: Bad Penny
    type: curse
    unplayable: true
    triggers: [{when: exhausted, effects: [{action: copy_card, pick: this}]}]
  # A curse that hurts whenever another card is played.
  toothache: {name: Toothache, type: curse, unplayable: true, triggers: [{when: card_played, effects: [{action: lose_hp}]}]}
  # A curse that allows only so many cards while it is held.
  red_tape: {name: Red Tape, type: curse, unplayable: true, forbids: {condition: count.card_played.within.10 >= 2}}
  # Playable only with an empty draw pile.
  curtain_call: {name: Curtain Call, ticks: 0, requires: draw_pile == 0, effects: [{action: damage, value: 50, target: all_enemies}]}
  # Kills an enemy at 30 health or less.
  verdict: {name: Verdict, ticks: 1, effects: [{action: lose_hp, value: target.hp, target: enemy, condition: target.hp <= 30}]}
  # Three gifts to choose from, one of them gold.
  three_wishes:
    name: Three Wishes
    ticks: 1
    effects:
      - choose:
          - {label: Might, effects: [{action: apply, status: brawn, value: 3}]}
          - {label: Mend, condition: self.hp < self.max_hp, effects: [{action: heal, value: 9}]}
          - {label: Money, effects: [{run: {action: gain_gold, value: 25}}]}
  # Great strength now, and death soon.
  last_hurrah:
    name: Last Hurrah
    ticks: 1
    effects: [{action: apply, status: wrath}, {after: 8, effects: [{action: lose_hp, value: self.hp}]}]
  # A card is put on top of the draw pile, free until it is played.
  lay_by:
    name: Lay By
    ticks: 0
    effects: [{action: move_card, pick: asked, pile: draw_top}, {action: set_cost, value: 0, pick: same, lasts: until_played}]
  # Makes a card whose hits are the ticks that were spent on making it.
  forge_blade:
    name: Forge Blade
    ticks: {min: 1, max: 6}
    effects: [{action: create_card, card: forged_blade}, {action: set_counter, counter: fold, value: card.ticks, pick: same}]
  forged_blade:
    name: Forged Blade
    ticks: 1
    counters: {fold: 0}
    effects: [{action: damage, value: 9, hits: card.counter.fold, target: enemy}]
  # Block for the health that the hit took.
  recoil: {name: Recoil, ticks: 1, effects: [{action: damage, value: 9, target: enemy, as: taken}, {action: block, value: var.taken}]}
  # Damage past the kill goes to the weakest enemy.
  overrun:
    name: Overrun
    ticks: 1
    effects:
      - {action: damage, value: 20, target: enemy, as: taken}
      - {action: damage, value: 20 - var.taken, target: weakest_enemy, condition: killed > 0}
  chant_aloud: {name: Chant Aloud, ticks: 1, effects: [{action: apply, status: chant, value: 6}]}
  throttle: {name: Throttle, ticks: 1, effects: [{action: apply, status: throttled, value: 3, target: enemy}]}
  throw_back: {name: Throw Back, ticks: 1, effects: [{action: apply, status: boomerang}]}
  panic: {name: Panic, ticks: 0, effects: [{action: block, value: 30}, {action: apply, status: winded}]}
  whittle: {name: Whittle, ticks: 0, effects: [{action: create_card, card: poke}]}

scenarios:
  third_sight_discards_from_the_top_three:
    shuffle: false
    player: {hp: 50, deck: [third_sight, pause, pause, pause, pause, bruise, hew, jinx, poke]}
    lineup: [post]
    steps: [{play: third_sight}, {answer: [bruise, jinx]}, {expect: draw_pile == 2}, {play: pause}, {expect: hand.card.hew == 1}]
  rummage_offers_three_or_none:
    player: {hp: 50, deck: [rummage], pool: [hew, duck, linger]}
    lineup: [post]
    steps: [{play: rummage}, {answer: []}, {expect: hand == 1}, {play: rummage}, {answer: [linger]}, {play: linger}, {expect: tick == 2}]
  mulligan_draws_what_it_threw:
    shuffle: false
    player: {hp: 50, deck: [mulligan, bruise, jinx, pause, pause, hew, hew, hew]}
    lineup: [post]
    steps: [{play: mulligan}, {answer: [bruise, jinx]}, {expect: [hand == 4, hand.card.hew == 2]}]
  recurring_dream_makes_three:
    player: {hp: 50, deck: [recurring_dream, hew]}
    lineup: [post]
    steps: [{play: recurring_dream, choose: hew}, {expect: all_cards.card.hew == 4}]
  all_knowing_plays_a_card_twice:
    shuffle: false
    player: {hp: 50, deck: [all_knowing, pause, pause, pause, pause, poke, hew]}
    lineup: [post]
    steps: [{play: all_knowing}, {answer: [hew]}, {expect: [post.hp == 480, exhaust_pile.card.hew == 1]}]
  muster_returns_instants:
    shuffle: false
    player: {hp: 50, deck: [muster, toss, peek, hew, poke, muster, pause, pause]}
    lineup: [post]
    steps: [{play: peek}, {play: hew}, {play: muster}, {expect: [hand.card.peek == 1, hand.card.hew == 0]}]
  talon_sharpens_every_copy:
    player: {hp: 50, deck: [talon, talon]}
    lineup: [post]
    steps: [{play: talon}, {play: talon}, {play: talon}, {expect: post.hp == 485}]
  scrounge_keeps_instants:
    shuffle: false
    player: {hp: 50, deck: [scrounge, pause, pause, pause, pause, peek, hew, toss, poke]}
    lineup: [post]
    steps: [{play: scrounge}, {expect: [hand == 6, discard_pile.type.attack == 2]}]
  way_out_looks_at_its_draw:
    shuffle: false
    player: {hp: 50, deck: [way_out, way_out, pause, pause, pause, hew, duck]}
    lineup: [post]
    steps: [{play: way_out}, {expect: player.block == 0}, {play: way_out}, {expect: player.block == 3}]
  splinter_doubles_once:
    player: {hp: 50, deck: [splinter]}
    lineup: [post]
    steps: [{expect: hand == 2}]
  bob_and_weave_comes_back:
    shuffle: false
    player: {hp: 50, deck: [bob_and_weave, duck, pause, pause, pause, pause]}
    lineup: [post]
    steps: [{play: bob_and_weave}, {play: duck}, {play: bob_and_weave}, {expect: post.hp == 492}]
  hourglass_runs_down:
    player: {hp: 50, deck: [hourglass]}
    lineup: [post]
    steps: [skip, skip, {play: hourglass}, {expect: tick == 13}]
  follow_through_follows_an_attack:
    player: {hp: 50, deck: [follow_through, pause]}
    lineup: [post]
    steps: [{play: follow_through}, {play: follow_through}, {play: pause}, {play: follow_through}, {expect: post.hp == 482}]
  nerve_strike_hurts_all_that_are_marked:
    player: {hp: 50, deck: [nerve_strike]}
    lineup: [post, post]
    steps: [{play: nerve_strike, target: post}, {play: nerve_strike, target: post_2}, {expect: [post.hp == 484, post_2.hp == 492]}]
  rig_blows_up_a_corpse:
    player: {hp: 50, deck: [rig, hew]}
    lineup: [{id: post, hp: 10}, post]
    steps: [{play: rig, target: post}, {play: hew, target: post}, {expect: [post_2.hp == 490, player.hp == 50]}]
  ferment_doubles_venom:
    player: {hp: 50, deck: [taint, ferment]}
    lineup: [post]
    steps: [{play: taint}, {play: ferment}, {expect: post.status.venom == 6}]
  bonfire_hits_for_each_card:
    player: {hp: 50, deck: [bonfire, pause, bruise]}
    lineup: [post]
    steps: [{play: bonfire}, {expect: post.hp == 486}]
  reforge_reaches_every_pile:
    shuffle: false
    player: {hp: 50, deck: [reforge, bruise, pause, pause, pause, pause, bruise], pool: [hew, duck]}
    lineup: [post]
    steps: [{play: reforge}, {expect: [hand.card.hew == 1, draw_pile.card.hew == 1, all_cards.type.wound == 0]}]
  tirade_goes_under_the_draw_pile:
    player: {hp: 50, deck: [tirade]}
    lineup: [post]
    steps: [{play: tirade}, {expect: [draw_pile == 1, discard_pile == 0]}]
  trophy_knife_adds_to_what_it_brought:
    player: {hp: 50, deck: [{id: trophy_knife, gained: {notch: 2}}]}
    lineup: [gnat, post]
    steps: [{play: trophy_knife, target: gnat}, {play: trophy_knife}, {play: trophy_knife}, {expect: post.hp == 452}]
  bad_penny_turns_up:
    player: {hp: 50, deck: [bad_penny, torch]}
    lineup: [post]
    steps: [{play: torch}, {expect: [hand.card.bad_penny == 1, exhaust_pile == 1]}]
  toothache_hurts_while_held:
    player: {hp: 50, deck: [toothache, pause, torch]}
    lineup: [post]
    steps: [{play: pause}, {expect: player.hp == 49}, {play: torch}, {expect: player.hp == 49}]
  red_tape_limits_cards:
    player: {hp: 50, deck: [red_tape, pause]}
    lineup: [post]
    steps: [{play: pause}, {play: pause}, {refuse: pause}, skip, skip, {play: pause}]
  curtain_call_needs_an_empty_pile:
    shuffle: false
    player: {hp: 50, deck: [curtain_call, peek, pause, pause, pause, pause]}
    lineup: [post]
    steps: [{refuse: curtain_call}, {play: peek}, {play: curtain_call}, {expect: post.hp == 450}]
  verdict_kills_the_weak:
    player: {hp: 50, deck: [verdict]}
    lineup: [gnat, post]
    steps: [{play: verdict, target: post}, {play: verdict, target: gnat}, {expect: [post.hp == 500, gnat.alive == 0]}]
  three_wishes_grants_one:
    player: {hp: 50, deck: [three_wishes]}
    lineup: [post]
    steps: [{play: three_wishes}, {answer: Money}, {play: three_wishes}, {answer: Might}, {expect: player.strength == 3}]
  last_hurrah_kills_its_user:
    player: {hp: 50, deck: [last_hurrah, hew]}
    lineup: [post]
    steps: [{play: last_hurrah}, {play: hew}, {expect: lost == 0}, {play: hew}, {expect: [lost == 1, post.hp == 460]}]
  lay_by_makes_a_card_free:
    player: {hp: 50, deck: [lay_by, hew, pause]}
    lineup: [post]
    steps: [{play: lay_by}, {answer: [hew]}, {play: pause}, {play: hew}, {expect: [tick == 1, post.hp == 490]}]
  forge_blade_remembers_its_ticks:
    player: {hp: 50, deck: [forge_blade]}
    lineup: [post]
    steps: [{play: forge_blade, ticks: 4}, {play: forged_blade}, {expect: post.hp == 464}]
  recoil_blocks_what_it_took:
    player: {hp: 50, deck: [recoil]}
    lineup: [{id: post, hp: 4}, post]
    steps: [{play: recoil, target: post}, {expect: player.block == 4}]
  overrun_spills_over:
    player: {hp: 50, deck: [overrun]}
    lineup: [{id: post, hp: 4}, post, brute]
    steps: [{play: overrun, target: post}, {expect: [brute.hp == 84, post_2.hp == 500]}]
  # The first card in a while is played twice.
  mirrored_doubles_an_opening:
    player: {hp: 50, statuses: {mirrored: 1}, deck: [poke]}
    lineup: [post]
    steps: [{play: poke}, {play: poke}, {expect: post.hp == 491}, skip, skip, {play: poke}, {expect: post.hp == 485}]
  # The next card goes on top of the draw pile.
  throw_back_returns_the_next_card:
    shuffle: false
    player: {hp: 50, deck: [throw_back, hew, pause, pause, pause, pause, pause, pause]}
    lineup: [post]
    steps: [{play: throw_back}, {expect: discard_pile == 1}, {play: hew}, {play: hew}, {expect: hand.card.hew == 0}]
  # Ten of one status turn into a stance.
  chant_builds_to_wrath:
    player: {hp: 50, deck: [chant_aloud]}
    lineup: [post]
    steps: [{play: chant_aloud}, {expect: player.status.wrath == 0}, {play: chant_aloud}, {expect: [player.status.wrath == 1, player.status.chant == 2]}]
  # Hitting that enemy gives you block.
  tribute_is_paid_for_each_hit:
    player: {hp: 50, deck: [ricochet]}
    lineup: [{id: post, statuses: {tribute: 2}}]
    steps: [{play: ricochet}, {expect: player.block == 6}]
  # An enemy suffers for each later card.
  throttle_spares_its_own_card:
    player: {hp: 50, deck: [throttle, pause]}
    lineup: [post]
    steps: [{play: throttle}, {expect: post.hp == 500}, {play: pause}, {expect: post.hp == 497}]
  # All harm is cut to 1.
  ghostly_takes_one:
    player: {hp: 50, statuses: {ghostly: 1}, deck: [nick, linger]}
    lineup: [brute]
    steps: [{play: nick}, {play: linger}, {expect: player.hp == 48}]
  # The next loss of health is refused, and a blocked hit does not spend it.
  cushion_waits_for_real_harm:
    player: {hp: 50, statuses: {cushion: 1}, deck: [duck]}
    lineup: [gnat]
    steps: [{play: duck}, {play: duck}, skip, {expect: player.status.cushion == 1}, skip, {expect: [player.status.cushion == 0, player.hp == 46]}]
  # Unblocked hits poison, and each debuff given hurts, without the two feeding each other.
  dirty_blades_and_spite_do_not_loop:
    player: {hp: 50, statuses: {dirty_blades: 1, spite: 5}, deck: [poke]}
    lineup: [post]
    steps: [{play: poke}, {expect: [post.hp == 492, post.status.venom == 1]}]
  # Drawing a wound draws again.
  adapting_draws_past_wounds:
    shuffle: false
    player: {hp: 50, statuses: {adapting: 1}, deck: [peek, pause, pause, pause, pause, bruise, bruise, hew, poke]}
    lineup: [post]
    steps: [{play: peek}, {expect: [hand == 7, draw_pile == 1]}]
  # Much block now, and none from cards for a while.
  panic_bars_later_block:
    player: {hp: 50, deck: [panic, duck]}
    lineup: [post]
    steps: [{play: panic}, {play: duck}, {expect: player.block == 30}]
  # Cards that are made are upgraded.
  perfectionist_upgrades_new_cards:
    player: {hp: 50, statuses: {perfectionist: 1}, deck: [whittle]}
    lineup: [post]
    steps: [{play: whittle}, {play: poke+}, {expect: post.hp == 495}]
  # Retained cards get cheaper.
  settling_quickens_what_is_kept:
    player: {hp: 50, statuses: {settling: 1}, deck: [{id: linger, traits: {retain: true}}, hew]}
    lineup: [post]
    steps: [skip, {play: linger}, {play: hew}, {expect: tick == 17}]
