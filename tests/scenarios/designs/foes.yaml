# Monsters' powers, items, and more from games about time.
statuses:
  curled: {name: Curled, triggers: [{when: damaged, spend: 1, effects: [{action: block, value: 7}]}]}
  yielding:
    name: Yielding
    triggers: [{when: damaged, effects: [{action: block, value: 2 + count.damaged.within.10}]}]
  meddling: {name: Meddling, triggers: [{when: card_played, nth: 3, effects: [{action: freeze, value: 6, target: player}, {action: apply, status: brawn, value: 2}]}]}
  unbowed: {name: Unbowed, triggers: [{before: hp_lost, max: 15 - total.hp_lost.within.10}]}
  reborn:
    name: Reborn
    triggers:
      - before: death
        cancel: true
        spend: 1
        effects: [{action: heal, value: self.max_hp}, {action: cleanse, only: {status: venom}}, {action: set_state, state: risen}]
  linked:
    name: Linked
    triggers:
      - before: death
        condition: self.allies > 0
        cancel: true
        effects: [{action: daze, value: 8}, {after: 8, effects: [{action: heal, value: self.max_hp / 2}]}]
  hexed: {name: Hexed, kind: debuff, triggers: [{when: card_played, only: {not: {type: attack}}, effects: [{action: create_card, card: dizziness, pile: draw}]}]}
  sluggish: {name: Sluggish, modifiers: {damage_taken: 10% * count.card_played.within.10}}
  airborne:
    name: Airborne
    triggers:
      - {before: damage_taken, set: event.amount / 2}
      - {when: attacked, spend: 1, effects: [{action: daze, value: 10, condition: stacks == 1}]}
  shifty: {name: Shifty, triggers: [{when: hp_lost, effects: [{action: apply, status: drained, value: event.amount}]}]}
  drained: {name: Drained, duration: 10, below_zero: true, modifiers: {strength: -1}}
  plated:
    name: Plated
    triggers: [{when: interval, every: 5, effects: [{action: block, value: stacks, duration: 5}]}, {when: damaged, spend: 1}]
  tangled: {name: Tangled, duration: 8, forbids: {type: attack}}
  vengeful: {name: Vengeful, triggers: [{when: any_death, of: allies, effects: [{action: set_ticks, value: 1}]}]}
  dodge_die: {name: Dodge Die, triggers: [{before: damage_taken, condition: roll(5..8) > event.amount, cancel: true}]}
  bleeding: {name: Bleeding, triggers: [{when: action_begun, only: {type: attack}, effects: [{action: lose_hp, value: stacks}, {action: apply, status: bleeding, value: 0 - stacks div 2}]}]}
  hasted: {name: Hasted, modifiers: {ticks: 0 - card.ticks / 2}}
  overdrive: {name: Overdrive, kind: buff, max_stacks: 20}
  stoic: {name: Stoic, triggers: [{when: hp_lost, effects: [{action: apply, status: overdrive, value: event.amount}]}]}
  bodyguard:
    name: Bodyguard
    triggers: [{before: damage_taken, of: allies, cancel: true, effects: [{action: lose_hp, value: event.amount}]}]
  reflecting:
    name: Reflecting
    triggers: [{before: damage_taken, only: {damage_type: fire}, cancel: true, effects: [{action: damage, type: fire, value: event.amount, target: enemy}]}]
  undead: {name: Undead, triggers: [{before: heal, cancel: true, effects: [{action: lose_hp, value: event.amount}]}]}
  frail_nerves: {name: Frail Nerves, modifiers: {poise_taken: 1, stagger_taken: 5}}
  deferred:
    name: Deferred
    triggers: [{before: damage_taken, cancel: true, effects: [{after: 6, effects: [{action: lose_hp, value: event.amount}]}]}]
  frosted:
    name: Frosted
    kind: debuff
    triggers: [{before: damage_dealt, set: event.amount - stacks, effects: [{action: apply, status: frosted, value: 0 - stacks}]}]
  overburn:
    name: Overburn
    triggers:
      - when: status_gained
        only: {status: overburn}
        condition: stacks >= self.hp
        effects: [{action: lose_hp, value: stacks}]
      - {when: death, effects: [{action: lose_hp, value: stacks, target: all_allies}]}
  hoarding: {name: Hoarding, triggers: [{when: death, effects: [{action: move_card, from: exhaust, pick: all, only: {type: attack}}]}]}
  dividing: {name: Dividing, triggers: [{when: hp_lost, condition: self.hp * 2 <= self.max_hp, spend: 1, effects: [{action: set_state, state: dividing}]}]}

relics:
  # A card whenever the hand is empty.
  spinning_top: {name: Spinning Top, triggers: [{when: card_played, condition: hand == 0, effects: [{action: draw}]}]}
  # The first hand may be thrown back.
  second_deal:
    name: Second Deal
    triggers:
      - when: fight_start
        effects: [{action: discard, value: hand, pick: asked, optional: true, as: thrown}, {action: draw, value: var.thrown}]
  # A dead enemy's venom moves on.
  specimen_jar:
    name: Specimen Jar
    triggers:
      - when: any_death
        of: enemies
        effects: [{let: {left: target.status.venom}}, {action: apply, status: venom, value: var.left, target: random_enemy}]
  # Every gift of venom is 1 more.
  fang: {name: Fang, triggers: [{before: status_given, only: {status: venom}, set: event.amount + 1}]}
  # Breaking block cracks the enemy.
  auger:
    name: Auger
    triggers: [{when: hit, condition: [event.blocked > 0, target.block == 0], effects: [{action: apply, status: cracked, target: enemy}]}]
  # An attack, a skill and a power in quick succession clear a debuff.
  three_pills:
    name: Three Pills
    triggers:
      - when: card_played
        condition: [count.card_played.type.attack.within.10 > 0, count.card_played.type.skill.within.10 > 0, count.card_played.type.power.within.10 > 0]
        effects: [{action: cleanse, only: {status: venom}}]
  # A card that would exhaust is discarded instead.
  bent_spoon:
    name: Bent Spoon
    triggers: [{when: card_played, only: {trait: exhaust}, effects: [{action: move_card, pick: event, pile: discard}]}]
  # Healing after a fight that ends at half health or less.
  soup_bone:
    name: Soup Bone
    triggers: [{when: fight_end, condition: [won == 1, self.hp * 2 <= self.max_hp], effects: [{action: heal, value: 12}]}]
  # Strength for each curse in the deck.
  rag_doll: {name: Rag Doll, modifiers: {strength: all_cards.type.curse}}

items:
  # Refuses a death by itself, and is then gone.
  bottled_sprite:
    name: Bottled Sprite
    triggers: [{before: death, cancel: true, limit: 1, effects: [{action: heal, value: self.max_hp * 30%}]}]
  # Leaves the fight.
  smoke_pot: {name: Smoke Pot, ticks: 2, effects: [{action: flee}]}
  # Plays the top three cards.
  bottled_chaos: {name: Bottled Chaos, ticks: 0, effects: [{action: play_card, from: draw, pick: top, value: 3, target: random_enemy}]}

cards:
  # A hit that cancels a move in its last ticks, and otherwise delays it.
  cancel_blow:
    name: Cancel Blow
    ticks: 2
    effects:
      - {action: interrupt, target: enemy, condition: target.ticks_left <= 3, else: [{action: delay, value: 2, target: enemy}]}
  # Turns an attack on the attacker's own side.
  shove: {name: Shove, ticks: 1, effects: [{action: redirect, onto: its_ally, target: enemy}]}
  # Blocks just what the enemy is about to deal.
  measure: {name: Measure, ticks: 1, effects: [{target: enemy, effects: [{action: block, value: target.attack_power}]}]}
  # Lands on the very tick of the enemy's move.
  shadow: {name: Shadow, ticks: target.ticks_left, effects: [{action: damage, value: 12, target: enemy}]}
  # Pays for the power to spare in a Clash.
  overpower: {name: Overpower, ticks: 10, effects: [{action: damage, value: 20, target: enemy}, {action: block, value: clash_margin}]}
  # Sends an enemy back to the start of its move.
  undo: {name: Undo, ticks: 1, effects: [{action: set_ticks, value: target.ticks_left + target.ticks_spent, target: enemy}]}
  # Returns your health, later, to what it is now.
  bookmark:
    name: Bookmark
    ticks: 1
    effects: [{let: {then: self.hp}}, {after: 9, effects: [{action: heal, value: var.then - self.hp}]}]
  # Gathers strength while it winds up.
  crescendo:
    name: Crescendo
    ticks: 7
    on_start: [{let: {swell: 0}}]
    during: {every: 2, effects: [{let: {swell: var.swell + 3}}]}
    effects: [{action: damage, value: 1 + var.swell, target: enemy}]
  # Stronger for each hit taken while it was under way.
  bide:
    name: Bide
    ticks: 7
    on_start: [{let: {before: total.hp_lost}}]
    effects: [{action: damage, value: 2 * total.hp_lost - 2 * var.before, target: enemy}]
  # Has two uses.
  flare_gun:
    name: Flare Gun
    ticks: 1
    counters: {shot: 2}
    effects:
      - {action: damage, value: 6, target: enemy}
      - {action: add_counter, counter: shot, value: -1}
      - {action: exhaust, pick: this, condition: card.counter.shot == 0}
  # Stays in the hand if it Clashed.
  riposte:
    name: Riposte
    ticks: 10
    effects: [{action: damage, value: 12, target: enemy}]
    triggers: [{before: card_leaves, condition: clashed > 0, cancel: true}]
  # Becomes another card if it is held long enough.
  egg:
    name: Egg
    unplayable: true
    triggers: [{when: interval, every: 8, effects: [{action: transform_card, pick: this, card: hew}]}]
  # Repeats the card before it.
  mimic: {name: Mimic, ticks: 2, effects: [{action: play_card, pick: previous, target: enemy}]}
  # Needs a full gauge, and empties it.
  limit_strike:
    name: Limit Strike
    ticks: 1
    requires: self.status.overdrive == 20
    effects: [{action: damage, value: 50, target: enemy}, {action: apply, status: overdrive, value: -20}]
  # Returns from the exhausted cards after a while.
  phoenix:
    name: Phoenix
    ticks: 1
    exhaust: true
    effects: [{action: damage, value: 9, target: enemy}]
    triggers: [{when: interval, every: 9, in: exhaust, effects: [{action: move_card, pick: this}]}]
  # Stops everyone else.
  stop_the_world: {name: Stop the World, ticks: 1, reach: ranged, effects: [{action: freeze, value: 9, target: nearby}]}
  spark: {name: Spark, ticks: 1, effects: [{action: damage, type: fire, value: 10, target: enemy}]}
  salve: {name: Salve, ticks: 1, effects: [{action: heal, value: 6}]}
  kindle: {name: Kindle, ticks: 1, effects: [{action: apply, status: overburn, value: 6, target: enemy}]}

enemies:
  # Steals gold, and then runs.
  cutpurse:
    name: Cutpurse
    hp: 30
    moves:
      mug: {ticks: 4, effects: [{action: damage, value: 2, target: enemy}, {run: {action: lose_gold, value: 15}}]}
      bolt: {ticks: 4, effects: [{action: flee}]}
    states: {working: {sequence: [mug, bolt]}}
  # Takes a card, and gives it back when it dies.
  magpie:
    name: Magpie
    hp: 10
    statuses: {hoarding: 1}
    moves:
      snatch: {ticks: 2, effects: [{action: exhaust, only: {type: attack}}]}
      gloat: {ticks: 200, effects: []}
    states: {greedy: {sequence: [snatch, gloat]}}
  # Makes the player choose a harm.
  tollman:
    name: Tollman
    hp: 30
    moves:
      demand:
        ticks: 3
        effects:
          - choose:
              - {label: Pay in blood, effects: [{action: damage, value: 6, target: enemy}]}
              - {label: Pay in cards, effects: [{action: exhaust, pick: asked}]}
    states: {waiting: {sequence: [demand]}}
  # Its blow is slower, and its guard up, while it winds up; it is open afterwards.
  ram:
    name: Ram
    hp: 60
    moves:
      charge:
        ticks: 6
        on_start: [{action: block, value: 10, duration: 6}]
        recovery: 4
        effects: [{action: damage, value: 5, target: enemy}]
    states: {charging: {sequence: [charge]}}
  # Divides at half health, each half with what it had left.
  ooze:
    name: Ooze
    hp: 20
    statuses: {dividing: 1}
    moves:
      wobble: {ticks: 200, effects: []}
      divide: {ticks: 3, effects: [{action: summon, actor: post, value: 2, hp: self.hp, independent: true}, {action: flee}]}
    states: {whole: {sequence: [wobble]}, dividing: {sequence: [divide]}}
  revenant:
    name: Revenant
    hp: 10
    statuses: {reborn: 1}
    moves: {brood: {ticks: 200, effects: []}, rend: {ticks: 2, effects: [{action: damage, value: 9, target: enemy}]}}
    states: {asleep: {sequence: [brood]}, risen: {sequence: [rend]}}

scenarios:
  # Blocks the first time that it is hurt.
  curled_blocks_once:
    player: {hp: 50, deck: [poke]}
    lineup: [{id: post, statuses: {curled: 1}}]
    steps: [{play: poke}, {play: poke}, {expect: [post.hp == 497, post.block == 4]}]
  # Blocks more for each hit in a row.
  yielding_blocks_more_each_time:
    player: {hp: 50, deck: [hew]}
    lineup: [{id: post, statuses: {yielding: 1}}]
    steps: [{play: hew}, {expect: post.block == 3}, {play: hew}, {expect: post.block == 4}]
  # Every third card costs the player time.
  meddling_stops_the_players_clock:
    player: {hp: 50, deck: [pause]}
    lineup: [{id: post, statuses: {meddling: 1}}]
    steps: [{play: pause}, {play: pause}, {play: pause}, {play: pause}, {expect: [tick == 10, post.strength == 2]}]
  # Loses only so much health in any 10 ticks.
  unbowed_caps_harm_over_time:
    player: {hp: 50, deck: [hew, linger]}
    lineup: [{id: post, statuses: {unbowed: 1}}]
    steps: [{play: hew}, {play: hew}, {play: hew}, {expect: post.hp == 485}, {play: linger}, {play: hew}, {expect: post.hp == 475}]
  # Rises once, whole and in a new mood.
  revenant_rises_once:
    player: {hp: 50, deck: [hew]}
    lineup: [revenant]
    steps: [{play: hew}, {expect: [revenant.hp == 10, revenant.state.risen == 1]}, {play: hew}, {expect: won == 1}]
  # Comes back while an ally lives.
  linked_comes_back:
    player: {hp: 50, deck: [hew, linger]}
    lineup: [{id: post, hp: 10, statuses: {linked: 1}}, post]
    steps: [{play: hew, target: post}, {expect: post.staggered == 1}, {play: linger}, {expect: post.hp == 6}]
  # Cards other than attacks add clutter.
  hexed_punishes_skills:
    player: {hp: 50, statuses: {hexed: 1}, deck: [poke, pause]}
    lineup: [post]
    steps: [{play: poke}, {play: pause}, {expect: all_cards.card.dizziness == 1}]
  # Takes more for each recent card.
  sluggish_suffers_from_a_flurry:
    player: {hp: 50, deck: [pause, hew]}
    lineup: [{id: post, statuses: {sluggish: 1}}]
    steps: [{play: pause}, {play: pause}, {play: hew}, {expect: post.hp == 488}]
  # Takes half until enough hits bring it down.
  airborne_is_brought_down:
    player: {hp: 50, deck: [hew]}
    lineup: [{id: post, statuses: {airborne: 2}}]
    steps: [{play: hew}, {play: hew}, {expect: [post.hp == 490, post.staggered == 1]}, {play: hew}, {expect: post.hp == 480}]
  # Loses strength for a while by the health that it loses.
  shifty_weakens_as_it_bleeds:
    player: {hp: 50, deck: [poke, linger]}
    lineup: [{id: brute, statuses: {shifty: 1}}]
    steps: [{play: poke}, {play: linger}, {expect: player.hp == 42}]
  # Blocks by itself, less for each wound.
  plated_wears_down:
    player: {hp: 50, deck: [poke, hew]}
    lineup: [{id: post, statuses: {plated: 4}}]
    steps: [{play: poke}, {play: hew}, {expect: post.block == 2}]
  # No attacks for a while.
  tangled_bars_attacks:
    player: {hp: 50, statuses: {tangled: 1}, deck: [poke, linger]}
    lineup: [post]
    steps: [{refuse: poke}, {play: linger}, {play: poke}]
  # Strikes at once when an ally dies.
  vengeful_hurries:
    player: {hp: 50, deck: [poke]}
    lineup: [{id: post, hp: 1}, {id: brute, statuses: {vengeful: 1}}]
    steps: [{play: poke, target: post}, {expect: brute.ticks_left == 1}]
  # A die that beats a hit evades it.
  dodge_die_evades_weak_hits:
    player: {hp: 50, statuses: {dodge_die: 1}, deck: [pause]}
    lineup: [gnat, brute]
    steps: [skip, skip, {expect: player.hp == 38}]
  # Beginning an attack hurts, and the hurt halves.
  bleeding_punishes_attacks:
    player: {hp: 50, statuses: {bleeding: 8}, deck: [poke, pause]}
    lineup: [post]
    steps: [{play: pause}, {play: poke}, {play: poke}, {expect: player.hp == 38}]
  # Cards take half as long.
  hasted_halves_costs:
    player: {hp: 50, statuses: {hasted: 1}, deck: [hew]}
    lineup: [post]
    steps: [{play: hew}, {expect: tick == 2}]
  limit_strike_needs_a_full_gauge:
    player: {hp: 50, statuses: {stoic: 1}, deck: [limit_strike]}
    lineup: [brute]
    steps: [skip, skip, {refuse: limit_strike}, skip, skip, {play: limit_strike}, {expect: [brute.hp == 50, player.status.overdrive == 0]}]
  # Takes the hits meant for its allies.
  bodyguard_takes_the_blow:
    player: {hp: 50, deck: [hew]}
    lineup: [post, {id: brute, statuses: {bodyguard: 1}}]
    steps: [{play: hew, target: post}, {expect: [post.hp == 500, brute.hp == 90]}]
  # Sends magic back.
  reflecting_returns_fire:
    player: {hp: 50, deck: [spark, poke]}
    lineup: [{id: post, statuses: {reflecting: 1}}]
    steps: [{play: spark}, {play: poke}, {expect: [post.hp == 497, player.hp == 36]}]
  # Healing hurts.
  undead_is_hurt_by_healing:
    player: {hp: 40, max_hp: 50, statuses: {undead: 1}, deck: [salve]}
    lineup: [post]
    steps: [{play: salve}, {expect: player.hp == 34}]
  # Staggers sooner, and for longer.
  frail_nerves_break_at_once:
    player: {hp: 50, deck: [overpower]}
    lineup: [{id: brute, rank: elite, statuses: {frail_nerves: 1}}]
    steps: [{play: overpower}, {expect: [brute.staggered == 1, brute.ticks_left == 15, player.block == 8]}]
  # Harm arrives late.
  deferred_harm_comes_later:
    player: {hp: 50, statuses: {deferred: 1}, deck: [pause]}
    lineup: [brute]
    steps: [skip, skip, skip, {expect: player.hp == 50}, {play: pause}, {expect: player.hp == 38}]
  # Weakens the next hit only.
  frosted_blunts_one_hit:
    player: {hp: 50, deck: [pause]}
    lineup: [{id: brute, statuses: {frosted: 5}}]
    steps: [skip, skip, skip, skip, {expect: player.hp == 31}]
  # Explodes once its stacks reach the bearer's health.
  overburn_explodes:
    player: {hp: 50, deck: [kindle]}
    lineup: [{id: post, hp: 10}, post]
    steps: [{play: kindle, target: post}, {play: kindle, target: post}, {expect: [post.alive == 0, post_2.hp == 488]}]
  spinning_top_fills_an_empty_hand:
    shuffle: false
    player: {hp: 50, relics: [spinning_top], deck: [toss, pause, pause, pause, pause, hew]}
    lineup: [post]
    steps: [{play: toss}, {expect: [hand == 1, hand.card.hew == 1]}]
  second_deal_asks_before_the_first_tick:
    shuffle: false
    player: {hp: 50, relics: [second_deal], deck: [bruise, pause, pause, pause, pause, hew]}
    lineup: [brute]
    steps: [{expect: asking == 1}, {answer: [bruise]}, {expect: [tick == 0, hand.card.hew == 1, brute.ticks_left == 10]}]
  specimen_jar_moves_venom:
    player: {hp: 50, relics: [specimen_jar], deck: [poke]}
    lineup: [{id: post, hp: 1, statuses: {venom: 4}}, post]
    steps: [{play: poke, target: post}, {expect: post_2.status.venom == 4}]
  fang_adds_venom:
    player: {hp: 50, relics: [fang], deck: [taint, nerve_strike]}
    lineup: [post]
    steps: [{play: taint}, {play: nerve_strike}, {expect: [post.status.venom == 4, post.status.pressure == 8]}]
  auger_cracks_a_broken_guard:
    player: {hp: 50, relics: [auger], deck: [poke, hew]}
    lineup: [ram]
    steps: [{play: poke}, {expect: ram.status.cracked == 0}, {play: hew}, {expect: ram.status.cracked == 1}]
  three_pills_need_all_three:
    player: {hp: 50, statuses: {venom: 5}, relics: [three_pills], deck: [poke, pause, dig_in]}
    lineup: [post]
    steps: [{play: poke}, {play: pause}, {expect: player.status.venom == 5}, {play: dig_in}, {expect: player.status.venom == 0}]
  bent_spoon_saves_a_card:
    player: {hp: 50, relics: [bent_spoon], deck: [hamstring]}
    lineup: [post]
    steps: [{play: hamstring}, {expect: [exhaust_pile == 0, hand == 1]}]
  soup_bone_heals_after_a_hard_fight:
    player: {hp: 20, max_hp: 50, relics: [soup_bone], deck: [poke]}
    lineup: [{id: post, hp: 1}]
    steps: [{play: poke}, {expect: [won == 1, player.hp == 32]}]
  rag_doll_counts_curses:
    player: {hp: 50, relics: [rag_doll], deck: [jinx, jinx, hew]}
    lineup: [post]
    steps: [{play: hew}, {expect: post.hp == 488}]
  bottled_sprites_go_one_at_a_time:
    player: {hp: 2, max_hp: 10, items: [bottled_sprite, bottled_sprite], deck: [nick]}
    lineup: [post]
    steps: [{play: nick}, {expect: [player.hp == 4, items == 1]}]
  smoke_pot_leaves_a_fight:
    player: {hp: 50, items: [smoke_pot], deck: [pause]}
    lineup: [brute]
    steps: [{use: smoke_pot}, {expect: [fled == 1, won == 0, lost == 0]}]
  bottled_chaos_plays_three:
    shuffle: false
    player: {hp: 50, items: [bottled_chaos], deck: [pause, pause, pause, pause, pause, hew, bruise, duck, hew]}
    lineup: [post]
    steps: [{use: bottled_chaos}, {expect: [post.hp == 490, player.block == 5, draw_pile == 1]}]
  cancel_blow_cancels_only_late:
    player: {hp: 50, deck: [cancel_blow]}
    lineup: [brute]
    steps: [{play: cancel_blow}, {expect: brute.ticks_left == 10}, skip, {play: cancel_blow}, {expect: [brute.ticks_left == 10, brute.turn == 2]}]
  shove_turns_an_attack_on_its_own_side:
    player: {hp: 50, deck: [shove, linger]}
    lineup: [brute, post]
    steps: [{play: shove, target: brute}, {play: linger}, {expect: [player.hp == 50, post.hp == 488]}]
  measure_blocks_exactly:
    player: {hp: 50, deck: [measure]}
    lineup: [{id: brute, strength: 5}]
    steps: [{play: measure}, {expect: player.block == 18}]
  shadow_always_meets_the_move:
    player: {hp: 50, deck: [shadow, pause]}
    lineup: [post, brute]
    steps: [{play: pause}, {play: shadow, target: brute}, {expect: [tick == 10, clashes == 1]}]
  undo_restarts_a_move:
    player: {hp: 50, deck: [undo]}
    lineup: [brute]
    steps: [skip, {play: undo}, {expect: brute.ticks_left == 10}]
  bookmark_restores_health:
    player: {hp: 40, max_hp: 50, deck: [bookmark, linger]}
    lineup: [gnat]
    steps: [{play: bookmark}, {play: linger}, {expect: player.hp == 40}]
  crescendo_swells:
    player: {hp: 50, deck: [crescendo]}
    lineup: [post]
    steps: [{play: crescendo}, {expect: post.hp == 490}]
  bide_returns_harm_twice_over:
    player: {hp: 50, deck: [bide, nick]}
    lineup: [post, gnat]
    steps: [{play: nick}, {play: bide, target: post}, {expect: post.hp == 484}]
  flare_gun_runs_out:
    player: {hp: 50, deck: [flare_gun]}
    lineup: [post]
    steps: [{play: flare_gun}, {expect: exhaust_pile == 0}, {play: flare_gun}, {expect: exhaust_pile == 1}]
  riposte_stays_after_a_clash:
    shuffle: false
    player: {hp: 50, deck: [riposte, pause, pause, pause, pause, pause]}
    lineup: [brute, post]
    steps: [{play: riposte, target: brute}, {expect: [hand == 5, hand.card.riposte == 1]}, {play: riposte, target: post}, {expect: hand.card.riposte == 0}]
  egg_hatches:
    player: {hp: 50, deck: [egg, linger]}
    lineup: [post]
    steps: [{refuse: egg}, {play: linger}, {play: hew}, {expect: post.hp == 490}]
  mimic_repeats_the_last_card:
    player: {hp: 50, deck: [mimic, hew]}
    lineup: [post]
    steps: [{play: hew}, {play: mimic}, {expect: [tick == 6, post.hp == 480]}]
  phoenix_returns:
    player: {hp: 50, deck: [phoenix, linger]}
    lineup: [post]
    steps: [{play: phoenix}, {expect: exhaust_pile == 1}, {play: linger}, {expect: hand.card.phoenix == 1}]
  stop_the_world_stops_all_others:
    player: {hp: 50, deck: [stop_the_world, linger]}
    lineup: [gnat, brute]
    steps: [{play: stop_the_world}, {play: linger}, {expect: [player.hp == 50, gnat.ticks_left == 2, brute.ticks_left == 9]}]
  cutpurse_gets_away:
    player: {hp: 50, deck: [linger]}
    lineup: [cutpurse]
    steps: [{play: linger}, {expect: [player.hp == 48, won == 1, tick == 8]}]
  magpie_gives_back_what_it_took:
    player: {hp: 50, deck: [poke, verdict, linger, hamstring]}
    lineup: [magpie, post]
    steps: [{play: hamstring, target: post}, {play: linger}, {expect: exhaust_pile.card.poke == 1}, {play: verdict, target: magpie}, {expect: [hand.card.poke == 1, exhaust_pile == 1]}]
  tollman_asks_in_the_middle_of_a_card:
    player: {hp: 50, deck: [hew, poke, pause]}
    lineup: [tollman]
    steps: [{play: hew}, {expect: tick == 3}, {answer: Pay in cards}, {answer: [poke]}, {expect: [tick == 4, tollman.hp == 20, exhaust_pile.card.poke == 1]}]
  ram_guards_and_then_recovers:
    player: {hp: 50, deck: [poke]}
    lineup: [ram]
    steps: [{play: poke}, skip, {play: poke}, {expect: [ram.hp == 57, ram.recovering == 1, ram.ticks_left == 3, player.hp == 45]}]
  ooze_divides:
    player: {hp: 50, deck: [hew, linger]}
    lineup: [ooze]
    steps: [{play: hew}, {play: linger}, {expect: [ooze.alive == 0, post.hp == 10, post_2.hp == 10]}]
