# yaml-language-server: $schema=../../schema/pack.schema.json
# Relics for the builds of Intelligence. Those with no `class` serve others too.
relics:
  # ---- The hoard ----

  misers_scales:
    name: Miser's Scales
    art: art/relics/misers_scales.svg
    rarity: uncommon
    text: What is not spent weighs something.
    condition: &has_seconds {any: [specialization.chronomancer == 1, relic.pocket_watch == 1]}
    modifiers: {damage_dealt: hand.card.stolen_second * 12%}

  toll_bar:
    name: Toll Bar
    art: art/relics/toll_bar.svg
    rarity: common
    text: Everyone who is kept waiting pays.
    condition: *has_seconds
    triggers:
      - when: card_played
        only: {card: stolen_second}
        effects: [{action: lose_hp, value: 4, target: enemy}]

  magpies_nest:
    name: Magpie's Nest
    art: art/relics/magpies_nest.svg
    rarity: rare
    text: Bright things attract more bright things.
    condition: *has_seconds
    triggers:
      - when: interval
        every: 10
        condition: hand.card.stolen_second >= 1
        effects: [{action: create_card, card: stolen_second}]

  # ---- Debt and echo ----

  conch:
    name: Conch
    art: art/relics/conch.svg
    rarity: uncommon
    text: Hold it to your ear, and hear the last blow again.
    triggers:
      - when: card_played
        only: {type: attack}
        condition: event.amount >= 12
        effects:
          - let: {echo: event.amount * 40%}
          - {after: 8, effects: [{action: lose_hp, value: var.echo, target: enemy}]}
    rules_text: When an attack takes 12 or more health, its target loses 40% as much again 8 ticks later.

  pawn_ticket:
    name: Pawn Ticket
    art: art/relics/pawn_ticket.svg
    rarity: uncommon
    text: Have it now. We know where you live.
    triggers:
      - when: interval
        every: 14
        effects:
          - {action: set_cost, value: 0, pick: oldest, only: {type: attack}, lasts: until_played}
          - {action: draw}
          - {after: 10, effects: [{action: freeze, value: 1}]}

  printing_block:
    name: Printing Block
    art: art/relics/printing_block.svg
    rarity: rare
    text: The second impression is as good as the first.
    triggers:
      - when: card_played
        only: {trait: exhaust, condition: card.ticks > 0}
        limit: 1
        effects: [{action: copy_card, pick: event}]
    rules_text: The first time in a fight that you play a timed card with Exhaust, add a copy of it to your hand.

  # ---- Feed the fire ----

  hearth_bellows:
    name: Hearth Bellows
    art: art/relics/hearth_bellows.svg
    rarity: common
    text: A fire can be fed on air.
    condition: &has_fire {any: [specialization.pyromancer == 1, relic.bottled_ember == 1]}
    triggers:
      - when: card_played
        only: {type: skill}
        reach: ranged
        effects: [{condition: target.status.burn > 0, action: apply, status: burn, target: all_enemies}]
    rules_text: After you play a skill, apply 1 Burn to each enemy that is already burning.

  bottled_ember:
    name: Bottled Ember
    art: art/relics/bottled_ember.svg
    rarity: uncommon
    text: It flares when somebody stumbles.
    triggers:
      - when: stagger_dealt
        effects: [{action: apply, status: burn, value: 3, target: enemy}]

  tinderbox:
    name: Tinderbox
    art: art/relics/tinderbox.svg
    rarity: uncommon
    text: One spark is lent to the next.
    condition: *has_fire
    triggers:
      - when: any_death
        of: enemies
        reach: ranged
        effects:
          - let: {flames: target.status.burn}
          - {action: apply, status: burn, value: var.flames + 3, target: all_enemies}
    rules_text: When an enemy dies, every other enemy gains its Burn, and 3 more.

  salamander:
    name: Salamander
    art: art/relics/salamander.svg
    rarity: rare
    text: It wakes whenever its host moves.
    condition: *has_fire
    triggers:
      - when: action_begun
        of: enemies
        effects: [{action: lose_hp, value: target.status.burn, target: enemy}]

  # ---- Ash and fuse ----

  raven_feather:
    name: Raven Feather
    art: art/relics/raven_feather.svg
    rarity: uncommon
    text: What is lost leaves a little shelter.
    triggers:
      - when: card_exhausted
        effects: [{action: block, value: 3}]

  funeral_urn:
    name: Funeral Urn
    art: art/relics/funeral_urn.svg
    rarity: uncommon
    text: It grows heavier all through a fight.
    class: intelligence
    modifiers: {damage_dealt: exhaust_pile * 5%}

  coal_scuttle:
    name: Coal Scuttle
    art: art/relics/coal_scuttle.svg
    rarity: rare
    text: Anything will burn, if you stop to shovel it.
    triggers:
      - when: skip
        reach: ranged
        effects:
          - {action: exhaust, value: 2, pick: asked, optional: true, as: burnt}
          - {action: apply, status: burn, value: var.burnt * 2, target: all_enemies}

  # ---- Swarm ----

  grave_candle:
    name: Grave Candle
    art: art/relics/candle.svg
    rarity: common
    text: It grows taller at every funeral.
    class: intelligence
    triggers:
      - when: any_death
        effects: [{action: apply, status: focus, value: 2}]

  wasp_nest:
    name: Wasp Nest
    art: art/relics/wasp_nest.svg
    rarity: uncommon
    text: Swat one, and see.
    condition: specialization.summoner == 1
    triggers:
      - when: any_death
        of: allies
        reach: ranged
        effects: [{action: lose_hp, value: 4, target: all_enemies}]

  shepherds_crook:
    name: Shepherd's Crook
    art: art/relics/shepherds_crook.svg
    rarity: rare
    text: A flock does half of the work.
    condition: specialization.summoner == 1
    modifiers: {ticks: 0 - self.minions div 2}
    rules_text: Your cards cost 1 tick less for every 2 minions that you have.

  # ---- The familiar ----

  saucer_of_cream:
    name: Saucer of Cream
    art: art/relics/saucer_of_cream.svg
    rarity: common
    text: Share, and it may stay.
    condition: &has_friend {any: [companions > 0, specialization.summoner == 1]}
    triggers:
      - when: block_gained
        effects: [{action: block, value: event.amount / 2, target: other_allies}]

  studded_collar:
    name: Studded Collar
    art: art/relics/studded_collar.svg
    rarity: uncommon
    text: There is only the one, and it knows.
    condition: *has_friend
    triggers:
      - when: interval
        every: 8
        condition: self.allies == 1
        effects:
          - {action: apply, status: might, target: other_allies}
          - {action: apply, status: focus, target: other_allies}

  cats_cradle:
    name: Cat's Cradle
    art: art/relics/cats_cradle.svg
    rarity: rare
    text: The longer you hold still, the more it gets done.
    condition: *has_friend
    triggers:
      - when: action_begun
        only: {condition: card.ticks >= 6}
        effects: [{action: hasten, value: event.amount / 2, target: other_allies}, {action: apply, status: fury, value: var.fury, target: other_allies}]
    numbers: {fury: 3}
    rules_text: When you begin a card of 6 ticks or more, your allies gain {var.fury} Fury and are hastened by half its cost.
