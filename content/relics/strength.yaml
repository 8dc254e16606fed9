# yaml-language-server: $schema=../../schema/pack.schema.json
# Relics for the builds of Strength. Those with no `class` serve others too.
relics:
  # ---- The long swing ----

  buckler:
    name: Buckler
    art: art/relics/buckler.svg
    rarity: common
    text: Small, dented, and always in the way.
    triggers:
      - when: action_begun
        only: {condition: card.ticks >= 9}
        effects: [{action: block, value: 4}]

  pendulum_bob:
    name: Pendulum Bob
    art: art/relics/pendulum_bob.svg
    rarity: uncommon
    text: A long swing carries you into the next.
    triggers:
      - when: card_played
        only: {condition: card.ticks >= 9}
        effects: [{action: apply, status: haste, value: 2, duration: 3}]

  millstone:
    name: Millstone
    art: art/relics/millstone.svg
    rarity: uncommon
    text: Slowly, and exceedingly small.
    class: strength
    triggers:
      - when: action_begun
        only: {type: attack, condition: card.ticks > 8}
        effects: [{action: apply, status: momentum, value: card.ticks - 8}]

  pocket_anvil:
    name: Pocket Anvil
    art: art/relics/pocket_anvil.svg
    rarity: rare
    text: It gives back whatever it is given.
    class: strength
    triggers:
      - when: attacked
        condition: self.attacking == 1
        effects: [{action: apply, status: momentum, value: 4}]

  brass_governor:
    name: Brass Governor
    art: art/relics/brass_governor.svg
    rarity: rare
    text: It will not let anything take all day.
    modifiers: {ticks: 9 - card.ticks}
    only: {condition: card.ticks > 9}
    rules_text: A printed cost of more than 9 ticks counts as 9.

  # ---- The wall ----

  trowel:
    name: Trowel
    art: art/relics/trowel.svg
    rarity: common
    text: There is always some mortar left over.
    triggers:
      - before: block_expires
        set: event.amount - event.amount div 2
    rules_text: When your block expires, half of it stays.

  toy_gate:
    name: Toy Gate
    art: art/relics/toy_gate.svg
    rarity: uncommon
    text: A model, but the points are real.
    triggers:
      - when: attacked
        condition: event.blocked > 0
        effects: [{action: lose_hp, value: event.blocked / 2, target: enemy}]

  keystone:
    name: Keystone
    art: art/relics/keystone.svg
    rarity: rare
    text: The whole wall leans on it.
    class: strength
    modifiers: {damage_dealt: self.block * 3%}
    only: {type: attack}
    rules_text: Your attacks have 3% more damage and power for each point of block that you have.

  # ---- Blood price ----

  leech_jar:
    name: Leech Jar
    art: art/relics/leech_jar.svg
    rarity: common
    text: They take a little, and you feel lighter.
    class: strength
    triggers:
      - when: hp_lost
        effects: [{action: reduce_cost, value: 1, pick: oldest, lasts: until_played}]

  tourniquet:
    name: Tourniquet
    art: art/relics/tourniquet.svg
    rarity: uncommon
    text: There is no time to lose, or anything else.
    while: self.hp * 2 <= self.max_hp
    modifiers: {ticks: -1}

  red_ledger:
    name: Red Ledger
    art: art/relics/red_ledger.svg
    rarity: rare
    text: Every drop is charged to somebody.
    condition: specialization.berserker == 1
    triggers:
      - when: hp_lost
        condition: event.by_self == 1
        reach: ranged
        effects: [{action: lose_hp, value: event.amount * 3, target: all_enemies}]
    rules_text: Whenever your own cards or relics cost you health, all enemies lose three times as much.

  hair_shirt:
    name: Hair Shirt
    art: art/relics/hair_shirt.svg
    rarity: uncommon
    text: Discomfort keeps the mind on the work.
    triggers:
      - when: card_drawn
        only: {any: [{type: wound}, {type: curse}]}
        effects:
          - {action: apply, status: fury, value: 2}
          - {action: draw}

  # ---- Overswing ----

  camp_stool:
    name: Camp Stool
    art: art/relics/camp_stool.svg
    rarity: common
    text: If you must stop, stop properly.
    condition: &recovers {any: [specialization.berserker == 1, relic.hair_trigger == 1]}
    while: self.recovering == 1
    modifiers: {defense: 40%}

  ratchet:
    name: Ratchet
    art: art/relics/ratchet.svg
    rarity: uncommon
    text: It never gives back an inch.
    condition: *recovers
    modifiers: {recovery: -2}

  recoil_spring:
    name: Recoil Spring
    art: art/relics/recoil_spring.svg
    rarity: rare
    text: The further it is thrown back, the harder it returns.
    condition: *recovers
    triggers:
      - when: interval
        every: 1
        condition: self.recovering == 1
        effects: [{action: apply, status: momentum, value: 2}]

  # ---- Drill ----

  tin_whistle:
    name: Tin Whistle
    art: art/relics/tin_whistle.svg
    rarity: common
    text: Nobody can dawdle to it.
    condition: &has_company {any: [companions > 0, specialization.summoner == 1]}
    triggers:
      - when: card_played
        only: {type: skill}
        effects: [{action: hasten, value: 2, target: other_allies}]

  marching_drum:
    name: Marching Drum
    art: art/relics/marching_drum.svg
    rarity: uncommon
    text: On the beat, all together.
    condition: *has_company
    triggers:
      - when: clash
        effects: [{action: set_ticks, value: 1, target: other_allies}]
    rules_text: Whenever you Clash, the moves that your allies have under way land on the next tick.

  ox_yoke:
    name: Ox Yoke
    art: art/relics/ox_yoke.svg
    rarity: rare
    text: Two who pull together pull for four.
    condition: *has_company
    triggers:
      - when: hit
        of: allies
        condition: count.card_played.within.1 > 0
        reach: ranged
        effects: [{action: lose_hp, value: 7, target: all_enemies}]

  # ---- Siege ----

  war_horn:
    name: War Horn
    art: art/relics/war_horn.svg
    rarity: common
    text: They see one fall, and hear this.
    triggers:
      - when: stagger_dealt
        reach: ranged
        effects: [{action: apply, status: weak, target: other_enemies}]

  rams_head:
    name: Ram's Head
    art: art/relics/rams_head.svg
    rarity: uncommon
    text: For doors that are already giving.
    triggers:
      - before: damage_dealt
        condition: target.staggered == 1
        set: event.amount * 135%

  sappers_pick:
    name: Sapper's Pick
    art: art/relics/sappers_pick.svg
    rarity: rare
    text: Walls come down from underneath.
    class: strength
    modifiers: {stagger_dealt: 5}
    triggers:
      - when: card_played
        only: {type: attack, condition: card.ticks >= 10}
        effects: [{action: break_poise, target: enemy}]
