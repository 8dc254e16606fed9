# yaml-language-server: $schema=../../schema/pack.schema.json
# Relics from bosses. Each changes how the whole deck plays, at a price.
relics:
  clockwork_heart:
    name: Clockwork Heart
    art: art/relics/clockwork_heart.svg
    rarity: boss
    text: It never rests, and neither will you.
    modifiers: {ticks: -1}
    run_modifiers: {rest_healing: -50%}

  clock_hand:
    name: Clock Hand
    art: art/relics/clock_hand.svg
    rarity: boss
    text: Two metres of wrought iron, sharp at both ends.
    modifiers: {power: 12, poise_dealt: 1}
    triggers:
      - when: card_played
        only: {type: attack}
        condition: [clashed == 0, target.attacking == 1]
        effects: [{action: lose_hp, value: 1}]

  astrolabe:
    name: Astrolabe
    art: art/relics/astrolabe.svg
    rarity: boss
    text: It knows where everything will be, and leaves nothing to choose.
    modifiers: {hand_size: 2}
    run_modifiers: {card_choices: -3}
    run_triggers:
      - when: pickup
        effects: [{action: upgrade_card, value: 6, pick: random}]

  winding_key:
    name: Winding Key
    art: art/relics/winding_key.svg
    rarity: boss
    text: There is a hole in your back that fits it.
    triggers:
      - when: fight_start
        effects: [{action: apply, status: slow, duration: 6}]
      - when: interval
        every: 8
        effects:
          - {action: apply, status: might}
          - {action: apply, status: focus}

  prism:
    name: Prism
    art: art/relics/prism.svg
    rarity: boss
    text: Everything that passes through comes out in all directions.
    modifiers: {damage_dealt: 15%, damage_taken: 20%}
    triggers:
      - when: hit
        reach: ranged
        effects: [{action: lose_hp, value: event.amount / 2, target: other_enemies}]

  great_hourglass:
    name: Great Hourglass
    art: art/relics/hourglass.svg
    rarity: boss
    text: The sand in it is somebody's wages.
    run_modifiers: {gold: -60%}
    triggers:
      - when: action_begun
        of: enemies
        effects: [{action: delay, value: 2, target: enemy}]

  bent_gnomon:
    name: Bent Gnomon
    art: art/relics/bent_gnomon.svg
    rarity: boss
    text: Its shadow falls on four hours at once, and shelters nobody.
    modifiers: {clash_window: 3, power: 8}
    triggers:
      - before: block_gained
        set: event.amount / 2

  muffled_clapper:
    name: Muffled Clapper
    art: art/relics/muffled_clapper.svg
    rarity: boss
    text: It strikes as hard as ever, and never rings.
    modifiers: {damage_dealt: 90%, power: -999}
    triggers:
      - before: block_gained
        set: event.amount * 150%
    rules_text: You deal 90% more damage and gain 50% more block. Your attacks cannot Clash.

  iron_yardstick:
    name: Iron Yardstick
    art: art/relics/iron_yardstick.svg
    rarity: boss
    text: What is too long is cut, and what is too short is stretched.
    modifiers: {ticks: 4 - card.ticks, clash_window: 2}
    rules_text: The printed cost of every timed card counts as 4 ticks. Your attacks can Clash up to 2 ticks early.

  hair_trigger:
    name: Hair Trigger
    art: art/relics/hair_trigger.svg
    rarity: boss
    text: Shoot first. Stand about afterwards.
    modifiers: {ticks: -4, recovery: 3, damage_dealt: 20%}
    only: {type: attack, not: {trait: instant}}
    triggers:
      - before: damage_taken
        condition: self.recovering == 1
        set: event.amount * 140%
    rules_text: Timed attacks cost 4 ticks less and deal 20% more, but have 3 recovery. You take 40% more damage while recovering.

  second_face:
    name: Second Face
    art: art/relics/second_face.svg
    rarity: boss
    text: It repeats whatever you say, and it bites.
    triggers:
      - when: card_played
        only: {condition: card.ticks > 0}
        nth: 3
        effects:
          - {action: play_card, pick: event, target: enemy}
          - {action: create_card, card: wound, pile: discard}

  knocking_beetle:
    name: Knocking Beetle
    art: art/relics/knocking_beetle.svg
    rarity: boss
    text: You can hear it in the beams, counting.
    modifiers: {ticks: -2}
    triggers:
      - when: interval
        every: 5
        condition: tick >= 15
        effects: [{action: lose_hp, value: 1}]

  lead_crown:
    name: Lead Crown
    art: art/relics/lead_crown.svg
    rarity: boss
    text: Nothing that its wearer does is done lightly.
    modifiers: {damage_dealt: (card.ticks - 4) * 15%}
    only: {type: attack}
    rules_text: Your attacks deal 60% less damage, but 15% more for each tick of their printed cost.

  tyrants_stopwatch:
    name: Tyrant's Stopwatch
    art: art/relics/tyrants_stopwatch.svg
    rarity: boss
    text: The world will wait. The button has a needle in it.
    triggers:
      - when: skip
        reach: ranged
        effects:
          - {action: freeze, value: 13 - count.skip * 2, target: all_enemies}
          - {action: lose_hp, value: 2}
    rules_text: After you Skip, lose 2 health and freeze all enemies for 13 ticks, less 2 for each Skip this fight.

  bleeding_bowl:
    name: Bleeding Bowl
    art: art/relics/bleeding_bowl.svg
    rarity: boss
    text: It will take anybody's, but it takes yours first.
    triggers:
      - when: stagger_dealt
        limit: 3
        effects: [{action: heal, value: 3}]
    run_triggers:
      - when: pickup
        effects: [{action: lose_max_hp, value: max_hp * 15%}]

  marionette:
    name: Marionette
    art: art/relics/marionette.svg
    rarity: boss
    text: It plays your cards for you, and holds one of them too.
    modifiers: {hand_size: -1}
    triggers:
      - when: interval
        every: 7
        reach: ranged
        effects: [{action: play_card, from: draw, pick: top, target: weakest_enemy}]
