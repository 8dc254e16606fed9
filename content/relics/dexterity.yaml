# yaml-language-server: $schema=../../schema/pack.schema.json
# Relics for the builds of Dexterity. Those with no `class` serve others too.
relics:
  # ---- Measure ----

  tailors_tape:
    name: Tailor's Tape
    art: art/relics/tailors_tape.svg
    rarity: uncommon
    condition: relic.muffled_clapper == 0
    text: Measure twice.
    triggers:
      - when: clash
        condition: count.clash.within.12 >= 2
        effects:
          - {action: apply, status: edge, value: 2}
          - {action: draw}

  thrown_glove:
    name: Thrown Glove
    art: art/relics/thrown_glove.svg
    rarity: rare
    condition: relic.muffled_clapper == 0
    text: It is not picked up until somebody misses.
    triggers:
      - when: card_played
        only: {type: attack, condition: card.ticks > 0}
        effects:
          - condition: clashed > 0
            action: apply
            status: unanswered
            else: [{action: cleanse, only: {status: unanswered}}]
    rules_text: Each attack that Clashes gives 1 Unanswered. A timed attack that does not Clash takes it all away.

  # ---- Flourish ----

  castanets:
    name: Castanets
    art: art/relics/castanets.svg
    rarity: common
    text: Three clicks make a dance.
    triggers:
      - when: card_played
        condition: count.card_played.within.8 >= 3
        reach: ranged
        effects: [{action: lose_hp, value: 3, target: weakest_enemy}]

  nesting_doll:
    name: Nesting Doll
    art: art/relics/nesting_doll.svg
    rarity: common
    text: There is always a smaller one.
    triggers:
      - when: card_played
        condition: card.ticks < previous.ticks
        effects: [{action: block, value: 2}]

  juggling_club:
    name: Juggling Club
    art: art/relics/juggling_club.svg
    rarity: uncommon
    text: One hand, then the other.
    class: dexterity
    modifiers: {ticks: -1}
    only:
      any:
        - {type: attack, condition: previous.type.skill == 1}
        - {type: skill, condition: previous.type.attack == 1}
    rules_text: An attack after a skill, or a skill after an attack, costs 1 tick less.

  paper_fan:
    name: Paper Fan
    art: art/relics/paper_fan.svg
    rarity: rare
    text: Count the ribs, and there is one too many.
    class: dexterity
    triggers:
      - when: card_played
        only: {condition: [card.ticks >= 1, card.ticks <= 4]}
        nth: 4
        effects: [{action: play_card, pick: event, target: enemy}]

  # ---- Slow poison ----

  plague_mask:
    name: Plague Mask
    art: art/relics/plague_mask.svg
    rarity: common
    text: Full of herbs, and of other people's bad luck.
    condition: specialization.assassin == 1
    triggers:
      - before: damage_taken
        condition: target.status.poison >= 3
        set: event.amount - 2

  venom_fang:
    name: Venom Fang
    art: art/relics/venom_fang.svg
    rarity: uncommon
    text: Still wet.
    class: dexterity
    modifiers: {accuracy: 1}
    triggers:
      - when: crit
        effects: [{action: apply, status: poison, value: 3, target: enemy}]

  dropper:
    name: Dropper
    art: art/relics/dropper.svg
    rarity: uncommon
    text: Patience, by the drop.
    condition: specialization.assassin == 1
    triggers:
      - when: skip
        reach: ranged
        effects: [{action: lose_hp, value: target.status.poison * 3, target: all_enemies}]

  amber_spider:
    name: Amber Spider
    art: art/relics/amber_spider.svg
    rarity: rare
    text: It was in a hurry once.
    condition: specialization.assassin == 1
    triggers:
      - when: action_begun
        of: enemies
        effects: [{action: delay, value: target.status.poison div 2 + 1, target: enemy}]

  # ---- The prepared kill ----

  sleeve_ace:
    name: Sleeve Ace
    art: art/relics/sleeve_ace.svg
    rarity: common
    text: What leaves the hand has not left the game.
    class: dexterity
    triggers:
      - when: card_discarded
        effects: [{action: apply, status: momentum, value: 3}]

  cheese_wire:
    name: Cheese Wire
    art: art/relics/cheese_wire.svg
    rarity: uncommon
    text: It has never been near a cheese.
    while: count.hit.within.15 == 0
    modifiers: {damage_dealt: 50%}
    only: {type: attack}

  oak_cask:
    name: Oak Cask
    art: art/relics/oak_cask.svg
    rarity: uncommon
    text: Everything improves if it is left alone.
    triggers:
      - when: interval
        every: 8
        effects: [{action: reduce_cost, value: 1, pick: oldest, lasts: until_played}]

  # ---- Traps ----

  mousetrap:
    name: Mousetrap
    art: art/relics/mousetrap.svg
    rarity: common
    text: It goes by the sound of a raised arm.
    triggers:
      - when: action_begun
        of: enemies
        only: {type: attack, condition: event.amount >= 12}
        effects: [{after: 6, effects: [{action: damage, value: var.damage, target: enemy}]}]
    numbers: {damage: 4}
    rules_text: Whenever an enemy begins an attack of 12 ticks or more, deal {var.damage} damage to it 6 ticks later.

  tripwire_spool:
    name: Tripwire Spool
    art: art/relics/tripwire_spool.svg
    rarity: uncommon
    text: Best when you are busy with something else.
    condition: {any: [specialization.ranger == 1, specialization.juggernaut == 1, primary.intelligence == 1]}
    triggers:
      - before: damage_dealt
        condition: self.ticks_left > 0
        set: event.amount * 150%
    rules_text: Damage that you deal in the middle of a card or a Skip, as by traps, pulses and later effects, is 50% higher.

  birdlime:
    name: Birdlime
    art: art/relics/birdlime.svg
    rarity: uncommon
    text: Whatever lands in it stays a while.
    condition: {any: [specialization.ranger == 1, specialization.chronomancer == 1]}
    triggers:
      - when: hit
        condition: [self.ticks_left > 0, target.attacking == 1]
        effects: [{action: apply, status: weak, target: enemy}, {action: apply, status: exposed, target: enemy}]
    rules_text: When you hit an attacking enemy in the middle of a card or a Skip, as with a trap, it becomes Weak and Exposed.

  decoy_duck:
    name: Decoy Duck
    art: art/relics/decoy_duck.svg
    rarity: rare
    text: It looks exactly like you, to them.
    triggers:
      - when: action_begun
        of: enemies
        only: {type: attack}
        condition: target.allies > 0
        nth: 4
        effects: [{action: redirect, onto: its_ally, target: enemy}]
    rules_text: Every fourth attack begun by an enemy with allies is turned on the nearest of them.

  # ---- Volley ----

  spyglass:
    name: Spyglass
    art: art/relics/spyglass.svg
    rarity: common
    text: They look so easy from here.
    condition: {any: [specialization.ranger == 1, primary.intelligence == 1]}
    triggers:
      - {when: fight_start, reach: ranged, effects: [{action: push, value: 2, target: all_enemies}]}
      - before: damage_dealt
        condition: target.distance > 2
        set: event.amount * 150%

  goose_quill:
    name: Goose Quill
    art: art/relics/goose_quill.svg
    rarity: uncommon
    text: Where one has flown, the rest find the way.
    condition: specialization.ranger == 1
    triggers:
      - before: damage_dealt
        only: {tag: arrow}
        set: event.amount + count.card_played.tag.arrow.within.15 * 2

  fletching_jig:
    name: Fletching Jig
    art: art/relics/fletching_jig.svg
    rarity: uncommon
    text: Made in a hurry need not mean made badly.
    condition: {any: [primary.dexterity == 1, specialization.chronomancer == 1]}
    triggers:
      - when: card_created
        effects: [{action: upgrade, pick: event}]

  thumb_ring:
    name: Thumb Ring
    art: art/relics/thumb_ring.svg
    rarity: rare
    text: The next arrow is already on the string.
    class: dexterity
    triggers:
      - when: card_played
        only: {type: attack, condition: card.ticks >= 7}
        effects: [{action: create_card, card: throwing_knife}]

statuses:
  unanswered:
    name: Unanswered
    art: art/statuses/unanswered.svg
    kind: buff
    modifiers: {damage_dealt: 20%}
