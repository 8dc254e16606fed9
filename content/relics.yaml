# yaml-language-server: $schema=../schema/pack.schema.json
# A relic's rules text is made from its keys, and `text` is flavour. `modifiers` and `triggers` work
# in fights, as a status's do; `run_modifiers` and `run_triggers` work between them.
relics:
  # ---- Common ----

  whetstone:
    name: Whetstone
    art: art/relics/whetstone.svg
    rarity: common
    text: Worn hollow by three generations.
    modifiers: {strength: 2}

  grave_candle:
    name: Grave Candle
    art: art/relics/candle.svg
    rarity: common
    text: It burns without getting shorter.
    class: intelligence
    modifiers: {arcane: 2}

  monocle:
    name: Monocle
    art: art/relics/monocle.svg
    rarity: common
    text: Made for finding flaws in very small gears.
    modifiers: {accuracy: 1}

  buckler:
    name: Buckler
    art: art/relics/buckler.svg
    rarity: common
    text: Small, dented, and always in the way.
    triggers:
      - when: fight_start
        effects: [{action: block, value: 7, duration: 25}]

  tuning_fork:
    name: Tuning Fork
    art: art/relics/tuning_fork.svg
    rarity: common
    text: It hums just before steel meets steel.
    modifiers: {power: 3}

  hand_bell:
    name: Hand Bell
    art: art/relics/hand_bell.svg
    rarity: common
    text: One clear note, and the world holds still.
    triggers:
      - when: clash
        effects: [{action: block, value: 3}]

  oil_can:
    name: Oil Can
    art: art/relics/oil_can.svg
    rarity: common
    text: A pause is maintenance.
    triggers:
      - when: skip
        effects: [{action: apply, status: haste, value: 2}]

  pocket_watch:
    name: Pocket Watch
    art: art/relics/pocket_watch.svg
    rarity: common
    text: It runs two seconds slow, on purpose.
    triggers:
      - when: fight_start
        effects: [{action: create_card, card: stolen_second}]

  winged_boot:
    name: Winged Boot
    art: art/relics/winged_boot.svg
    rarity: common
    text: Only the left one was ever found.
    triggers:
      - when: fight_start
        effects: [{action: apply, status: haste, value: 2}]

  lantern:
    name: Lantern
    art: art/relics/lantern.svg
    rarity: common
    text: It shows a little more of the way.
    triggers:
      - when: fight_start
        effects: [{action: draw, value: 2}]

  rat_skull:
    name: Rat Skull
    art: art/relics/rat_skull.svg
    rarity: common
    text: >-
      It whispers: who is next?
    triggers:
      - when: kill
        effects: [{action: apply, status: fury, value: 4}]

  coin_purse:
    name: Coin Purse
    art: art/relics/coin_purse.svg
    rarity: common
    text: Heavy enough to throw.
    run_modifiers: {gold: 30%}
    triggers:
      - when: fight_start
        effects: [{action: create_card, card: throwing_knife}]

  chalice:
    name: Chalice
    art: art/relics/chalice.svg
    rarity: common
    text: Never quite empty.
    triggers:
      - when: fight_start
        effects: [{action: heal, value: 2}]

  war_horn:
    name: War Horn
    art: art/relics/war_horn.svg
    rarity: common
    text: They heard you coming, and wish they had not.
    triggers:
      - when: fight_start
        reach: ranged
        effects:
          - {action: apply, status: weak, target: all_enemies}
          - {action: apply, status: fear, target: all_enemies}

  # ---- Uncommon ----

  metronome:
    name: Metronome
    art: art/relics/metronome.svg
    rarity: uncommon
    text: One, two, and the third comes early.
    rules_text: Every third attack costs 2 ticks less.
    triggers:
      - when: card_played
        condition: card.type.attack == 1
        effects:
          - {action: apply, status: downbeat, value: -1}
          - {action: apply, status: beat}
          - {condition: self.status.beat == 2, action: apply, status: downbeat}
          - {condition: self.status.beat == 3, action: apply, status: beat, value: -3}

  sundial:
    name: Sundial
    art: art/relics/sundial.svg
    rarity: uncommon
    text: It works indoors, which is worrying.
    triggers:
      - when: interval
        every: 20
        effects: [{action: draw}]

  mainspring:
    name: Mainspring
    art: art/relics/mainspring.svg
    rarity: uncommon
    text: Stillness, stored.
    triggers:
      - when: skip
        effects: [{action: apply, status: momentum, value: 8}]

  pendulum_bob:
    name: Pendulum Bob
    art: art/relics/pendulum_bob.svg
    rarity: uncommon
    text: A long swing carries you into the next.
    triggers:
      - when: card_played
        condition: card.ticks >= 9
        effects: [{action: apply, status: haste}]

  venom_fang:
    name: Venom Fang
    art: art/relics/venom_fang.svg
    rarity: uncommon
    text: Still wet.
    class: dexterity
    triggers:
      - when: crit
        effects: [{action: apply, status: poison, value: 3, target: enemy}]

  bottled_ember:
    name: Bottled Ember
    art: art/relics/bottled_ember.svg
    rarity: uncommon
    text: It flares when somebody stumbles.
    triggers:
      - when: stagger_dealt
        effects: [{action: apply, status: burn, value: 3, target: enemy}]

  iron_gauntlet:
    name: Iron Gauntlet
    art: art/relics/iron_gauntlet.svg
    rarity: uncommon
    text: It meets a blade and keeps going.
    triggers:
      - when: clash
        effects:
          - {action: break_shield, value: 2, target: enemy}
          - {action: apply, status: exposed, target: enemy}

  lodestone:
    name: Lodestone
    art: art/relics/lodestone.svg
    rarity: uncommon
    text: Everything comes to you in the end.
    triggers:
      - when: fight_start
        reach: ranged
        effects:
          - {action: pull, value: 20, target: all_enemies}
          - {action: apply, status: slow, target: all_enemies}

  compass:
    name: Compass
    art: art/relics/compass.svg
    rarity: uncommon
    text: It points up.
    modifiers: {level: 2}
    run_modifiers: {xp: 25%}

  raven_feather:
    name: Raven Feather
    art: art/relics/raven_feather.svg
    rarity: uncommon
    text: What is lost leaves a little shelter.
    triggers:
      - when: card_exhausted
        effects: [{action: block, value: 4}]

  skeleton_key:
    name: Skeleton Key
    art: art/relics/skeleton_key.svg
    rarity: uncommon
    text: It opens tills and breastplates alike.
    run_modifiers: {shop_prices: -25%}
    triggers:
      - when: fight_start
        reach: ranged
        effects: [{action: break_shield, value: 2, target: all_enemies}]

  signet_ring:
    name: Signet Ring
    art: art/relics/signet_ring.svg
    rarity: uncommon
    text: Somebody still honours this seal.
    run_modifiers: {deploy_limit: 1}
    triggers:
      - when: fight_start
        effects: [{action: apply, status: might, target: all_allies}]
    run_triggers:
      - when: pickup
        effects: [{action: recruit}]

  brass_gear:
    name: Brass Gear
    art: art/relics/brass_gear.svg
    rarity: uncommon
    text: Worn over the heart.
    triggers:
      - when: fight_start
        effects: [{action: shield}]

  # ---- Rare ----

  cuckoo:
    name: Cuckoo
    art: art/relics/cuckoo.svg
    rarity: rare
    text: It has been waiting a long time to come out.
    triggers:
      - when: interval
        every: 24
        reach: ranged
        effects: [{action: lose_hp, value: 8, target: all_enemies}]

  moon_shard:
    name: Moon Shard
    art: art/relics/moon_shard.svg
    rarity: rare
    text: Cold, and lighter than it should be.
    modifiers: {defense: 15%}

  ruby_bearing:
    name: Ruby Bearing
    art: art/relics/ruby_bearing.svg
    rarity: rare
    text: No friction at all.
    triggers:
      - when: clash
        effects: [{action: reduce_cost, pick: oldest}]

  loaded_dice:
    name: Loaded Dice
    art: art/relics/loaded_dice.svg
    rarity: rare
    text: They always come up twelve.
    run_modifiers: {rare_chance: 100%}
    triggers:
      - when: hit
        effects: [{action: apply, status: exposed, chance: 30%, target: enemy}]

  star_chart:
    name: Star Chart
    art: art/relics/star_chart.svg
    rarity: rare
    text: Tonight, as it was meant to go.
    run_modifiers: {card_choices: 1}
    triggers:
      - when: fight_start
        effects: [{action: upgrade, value: 3}]

  # ---- From bosses: each changes how the whole deck plays, at a price ----

  clockwork_heart:
    name: Clockwork Heart
    art: art/relics/clockwork_heart.svg
    rarity: boss
    text: It never rests, and neither will you.
    modifiers: {ticks: -1}
    only: {type: attack}
    run_modifiers: {rest_healing: -25%}

  clock_hand:
    name: Clock Hand
    art: art/relics/clock_hand.svg
    rarity: boss
    text: Two metres of wrought iron, sharp at both ends.
    modifiers: {power: 8, damage_dealt: 10%}
    triggers:
      - when: fight_start
        effects: [{action: create_card, card: wound}]

  astrolabe:
    name: Astrolabe
    art: art/relics/astrolabe.svg
    rarity: boss
    text: It knows where everything will be.
    triggers:
      - when: skip
        effects: [{action: draw}]
    run_triggers:
      - when: pickup
        effects: [{action: upgrade_card, value: 4, pick: random}]

  winding_key:
    name: Winding Key
    art: art/relics/winding_key.svg
    rarity: boss
    text: There is a hole in your back that fits it.
    triggers:
      - when: fight_start
        effects: [{action: apply, status: slow}]
      - when: interval
        every: 15
        effects:
          - {action: apply, status: might}
          - {action: apply, status: focus}

  prism:
    name: Prism
    art: art/relics/prism.svg
    rarity: boss
    text: Everything that passes through comes out sharper.
    modifiers: {damage_dealt: 35%, damage_taken: 15%}

  great_hourglass:
    name: Great Hourglass
    art: art/relics/hourglass.svg
    rarity: boss
    text: The sand in it is somebody's wages.
    run_modifiers: {gold: -40%}
    triggers:
      - when: fight_start
        reach: ranged
        effects: [{action: apply, status: sanded, target: all_enemies}]

statuses:
  beat:
    name: Beat
    art: art/statuses/momentum.svg
    kind: trait
    text: Attacks played toward the Metronome's third.

  downbeat:
    name: Downbeat
    art: art/statuses/haste.svg
    kind: buff
    max_stacks: 1
    modifiers: {ticks: -2}
    only: {type: attack}

  sanded:
    name: Sanded
    art: art/statuses/slow.svg
    kind: debuff
    max_stacks: 1
    modifiers: {ticks: 1}
