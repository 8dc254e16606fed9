# yaml-language-server: $schema=../../schema/pack.schema.json
# Relics that bend the rules of the clock and of the Clash, for any build.
relics:
  tuning_fork:
    name: Tuning Fork
    art: art/relics/tuning_fork.svg
    rarity: common
    text: It hums when it hears its own note.
    triggers:
      - when: action_begun
        only: {type: attack}
        condition: [card.ticks == previous.ticks, card.ticks > 0]
        effects: [{action: apply, status: momentum, value: 3}]
    rules_text: When you begin an attack that costs as much as your last card, gain 3 Momentum.

  hand_bell:
    name: Hand Bell
    art: art/relics/hand_bell.svg
    rarity: common
    condition: relic.muffled_clapper == 0
    text: One clear note, and the world holds still.
    triggers:
      - when: clash
        effects: [{action: block, value: 3}]

  twin_bells:
    name: Twin Bells
    art: art/relics/twin_bells.svg
    rarity: common
    condition: relic.muffled_clapper == 0
    text: Strike one, and the other stops to listen.
    triggers:
      - when: clash
        reach: ranged
        effects: [{action: delay, value: 3, target: other_enemies}]

  dented_pauldron:
    name: Dented Pauldron
    art: art/relics/dented_pauldron.svg
    rarity: common
    text: It has lost every argument, and is still here.
    triggers:
      - when: clash_lost
        effects: [{action: block, value: 7}]

  oil_can:
    name: Oil Can
    art: art/relics/oil_can.svg
    rarity: common
    text: A pause is maintenance.
    triggers:
      - when: skip
        effects: [{action: apply, status: haste, duration: 8}]

  nightcap:
    name: Nightcap
    art: art/relics/nightcap.svg
    rarity: common
    text: Yawning is catching.
    triggers:
      - when: skip
        reach: ranged
        effects: [{action: delay, value: 2, target: all_enemies}]

  pocket_watch:
    name: Pocket Watch
    art: art/relics/pocket_watch.svg
    rarity: common
    text: Wind it on the dot, and it gives a little back.
    triggers:
      - when: card_played
        condition: [tick mod 10 == 0, card.ticks > 0]
        effects: [{action: create_card, card: stolen_second}]

  winged_boot:
    name: Winged Boot
    art: art/relics/winged_boot.svg
    rarity: common
    text: Only the left one was ever found.
    while: self.enemies.attacking == 0
    modifiers: {ticks: -2}

  weathercock:
    name: Weathercock
    art: art/relics/weathercock.svg
    rarity: common
    text: It turns whoever is not facing you.
    triggers:
      - when: card_played
        only: {type: attack}
        condition: target.attacking == 0
        effects: [{action: delay, value: 3, target: enemy}]

  plumb_line:
    name: Plumb Line
    art: art/relics/plumb_line.svg
    rarity: common
    text: Close is worth something.
    triggers:
      - before: damage_dealt
        condition: [target.attacking == 1, target.ticks_left <= 3]
        set: event.amount + 4

  rat_skull:
    name: Rat Skull
    art: art/relics/rat_skull.svg
    rarity: common
    text: It whispers to the others, and they hesitate.
    triggers:
      - when: any_death
        of: enemies
        reach: ranged
        effects: [{action: delay, value: 5, target: all_enemies}]

  lantern:
    name: Lantern
    art: art/relics/lantern.svg
    rarity: common
    text: It burns brightest when there is least to see.
    triggers:
      - when: card_played
        condition: [card.ticks > 0, hand <= 3]
        effects: [{action: draw}]

  hatpin:
    name: Hatpin
    art: art/relics/hatpin.svg
    rarity: common
    text: For keeping something until later.
    triggers:
      - before: skip_discard
        only: {condition: card.ticks >= 8}
        cancel: true
        effects: [{action: reduce_cost, value: 2, pick: event, lasts: until_played}]

  chalice:
    name: Chalice
    art: art/relics/chalice.svg
    rarity: common
    condition: relic.muffled_clapper == 0
    text: Raised only for the third toast.
    triggers:
      - when: clash
        nth: 3
        limit: 1
        effects: [{action: heal, value: var.heal}]
    numbers: {heal: 3}
    rules_text: Your third Clash in a fight heals {var.heal} health.

  whetstone:
    name: Whetstone
    art: art/relics/whetstone.svg
    rarity: common
    text: Worn hollow by three generations.
    modifiers: {strength: 2}

  monocle:
    name: Monocle
    art: art/relics/monocle.svg
    rarity: common
    text: Made for finding flaws in very small gears.
    modifiers: {accuracy: 1}

  hairspring:
    name: Hairspring
    art: art/relics/hairspring.svg
    rarity: uncommon
    condition: relic.muffled_clapper == 0
    text: Finer than the moment that it measures.
    modifiers: {clash_window: 1}

  lodestone:
    name: Lodestone
    art: art/relics/lodestone.svg
    rarity: uncommon
    text: Steel finds steel.
    triggers:
      - when: action_begun
        only: {type: attack}
        condition: [target.attacking == 1, target.ticks_left == event.amount - 1, event.amount > 1]
        effects: [{action: delay, value: 1, target: enemy}]
    rules_text: When you begin an attack that would land 1 tick after its target's, delay the target by 1 tick, so that they meet.

  flywheel:
    name: Flywheel
    art: art/relics/flywheel.svg
    rarity: uncommon
    condition: relic.muffled_clapper == 0
    text: Nothing that is put into it is wasted.
    modifiers: {power: 4}
    triggers:
      - when: clash
        effects: [{action: lose_hp, value: clash_margin, target: enemy}]

  thrift_box:
    name: Thrift Box
    art: art/relics/thrift_box.svg
    rarity: uncommon
    text: Look after the ticks, and the hours look after themselves.
    triggers:
      - when: card_played
        only: {type: skill, condition: card.ticks > 0}
        effects: [{action: apply, status: banked_tick}]
      - when: skip
        effects: [{action: apply, status: banked_tick, value: 2}]

  metronome:
    name: Metronome
    art: art/relics/metronome.svg
    rarity: uncommon
    text: One, two, and the third comes early.
    triggers:
      - when: card_played
        only: {type: attack}
        effects:
          - {action: apply, status: downbeat, value: -1}
          - {action: apply, status: beat}
          - {condition: self.status.beat == 2, action: apply, status: downbeat}
          - {condition: self.status.beat == 3, action: apply, status: beat, value: -3}
    rules_text: Every third attack costs 3 ticks less.

  sundial:
    name: Sundial
    art: art/relics/sundial.svg
    rarity: uncommon
    text: It works indoors, which is worrying.
    triggers:
      - before: damage_dealt
        condition: tick mod 10 == 0
        set: event.amount * 175%

  mainspring:
    name: Mainspring
    art: art/relics/mainspring.svg
    rarity: uncommon
    text: Stillness, stored.
    triggers:
      - when: skip
        effects: [{action: apply, status: momentum, value: 4}]

  jaw_harp:
    name: Jaw Harp
    art: art/relics/jaw_harp.svg
    rarity: uncommon
    text: One twang, and everybody loses count.
    triggers:
      - when: card_played
        only: {trait: instant}
        effects: [{action: delay, value: 1, target: enemy}]
    rules_text: After you play an instant, delay its target, or the nearest enemy, by 1 tick.

  iron_gauntlet:
    name: Iron Gauntlet
    art: art/relics/iron_gauntlet.svg
    rarity: uncommon
    condition: relic.muffled_clapper == 0
    text: It meets a blade and keeps going.
    triggers:
      - when: clash
        effects:
          - {action: break_shield, value: 2, target: enemy}
          - {action: apply, status: exposed, target: enemy}

  sealing_wax:
    name: Sealing Wax
    art: art/relics/sealing_wax.svg
    rarity: uncommon
    text: Once it has set, nothing gets in.
    triggers:
      - {when: action_begun, condition: card.ticks >= 8, effects: [{action: block, value: 2}]}
      - before: status_gained
        only: {kind: debuff}
        condition: self.ticks_spent >= 4
        cancel: true

  brass_gear:
    name: Brass Gear
    art: art/relics/brass_gear.svg
    rarity: uncommon
    text: Worn over the heart, under everything else.
    triggers:
      - when: block_broken
        limit: 1
        effects: [{action: shield}]

  cuckoo:
    name: Cuckoo
    art: art/relics/cuckoo.svg
    rarity: rare
    text: It has been waiting a long time to come out.
    triggers:
      - when: interval
        every: 20
        reach: ranged
        effects: [{action: lose_hp, value: var.damage + tick div 10, target: all_enemies}]
    numbers: {damage: 3}
    rules_text: Every 20 ticks, all enemies lose {var.damage} health, plus 1 for every 10 ticks that the fight has lasted.

  leap_almanac:
    name: Leap Almanac
    art: art/relics/leap_almanac.svg
    rarity: rare
    text: It lists some days that nobody else gets.
    triggers:
      - when: interval
        every: 25
        reach: ranged
        effects: [{action: freeze, value: 4, target: all_enemies}]

  stopped_clock:
    name: Stopped Clock
    art: art/relics/stopped_clock.svg
    rarity: rare
    text: Right twice a day.
    triggers:
      - when: action_begun
        only: {type: attack}
        condition: [target.attacking == 1, target.ticks_left < event.amount]
        limit: 2
        effects: [{action: set_ticks, value: event.amount, target: enemy}]
    rules_text: Twice a fight, when you begin an attack that would land after its target's, the target's attack waits to meet yours.

  moon_shard:
    name: Moon Shard
    art: art/relics/moon_shard.svg
    rarity: rare
    text: It is only there half of the time.
    triggers:
      - before: damage_taken
        condition: tick mod 2 == 1
        set: event.amount * 60%

  ruby_bearing:
    name: Ruby Bearing
    art: art/relics/ruby_bearing.svg
    rarity: rare
    condition: relic.muffled_clapper == 0
    text: No friction at all.
    triggers:
      - when: clash
        effects: [{action: reduce_cost, pick: oldest}]

  escape_wheel:
    name: Escape Wheel
    art: art/relics/escape_wheel.svg
    rarity: rare
    text: Caught, let go, and caught again.
    triggers:
      - when: stagger_dealt
        effects:
          - {action: set_cost, value: 0, pick: oldest, only: {not: {trait: instant}}, lasts: until_played}
          - {action: draw}

  loaded_dice:
    name: Loaded Dice
    art: art/relics/loaded_dice.svg
    rarity: rare
    text: They always come up twelve.
    run_modifiers: {rare_chance: 100%}
    triggers:
      - before: damage_dealt
        nth: 6
        lasts: run
        set: event.amount * 2

  star_chart:
    name: Star Chart
    art: art/relics/star_chart.svg
    rarity: rare
    text: Tonight, as it was meant to go.
    run_modifiers: {card_choices: 1}
    triggers:
      - when: skip
        effects: [{action: upgrade, value: 2}]

statuses:
  banked_tick:
    name: Banked Tick
    art: art/statuses/banked_tick.svg
    kind: buff
    text: Your next timed attack costs 1 tick less for each stack.
    modifiers: {ticks: -1}
    only: {type: attack}
    triggers:
      - when: action_begun
        only: {type: attack, condition: card.ticks > 0}
        effects: [{action: apply, status: banked_tick, value: 0 - stacks}]

  beat:
    name: Beat
    art: art/statuses/metronome_beat.svg
    kind: trait
    text: Attacks played toward the Metronome's third.

  downbeat:
    name: Downbeat
    art: art/statuses/downbeat.svg
    kind: buff
    max_stacks: 1
    modifiers: {ticks: -3}
    only: {type: attack}
