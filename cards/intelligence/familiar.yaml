# yaml-language-server: $schema=../../schema/pack.schema.json
# The Summoner's other build: one Clockwork Familiar, fed by long channels. The Bond is the
# player's, so it outlasts the Familiar, which the next Feed brings back.
keywords:
  feed:
    name: Feed
    text: >-
      Gain {var.value} Bond, and summon your Clockwork Familiar if it is not here. It strikes every
      10 ticks, for 1 more with each Bond.
    effects:
      - {let: {here: 0}}
      - {target: minions, effects: [{let: {here: var.here + target.status.bonded}}]}
      - {condition: var.here == 0, action: summon, actor: familiar, level: self.level}
      - {action: apply, status: bond, value: var.value}

cards:
  # The quickest way to a Familiar worth having.
  clockwork_familiar:
    name: Clockwork Familiar
    art: art/cards/clockwork_familiar.svg
    class: intelligence
    specialization: summoner
    rarity: common
    tags: [familiar]
    ticks: 3
    exhaust: true
    numbers: {feed: 8}
    effects: [{use: feed, value: var.feed}]
    upgrade: {numbers: {feed: 11}, innate: true}

  # As much growth as there is time for.
  wind_the_key:
    name: Wind the Key
    art: art/cards/wind_the_key.svg
    class: intelligence
    specialization: summoner
    rarity: common
    tags: [familiar]
    ticks: {min: 3, max: 13}
    on_start: [{action: block, value: 7}]
    during: {every: 2, effects: [{use: feed, value: 1}]}
    effects: []
    upgrade:
      effects: [{action: hasten, value: 10, target: minions}]

  # Guards from its first tick, so it can be begun just before the blow.
  under_the_wing:
    name: Under the Wing
    art: art/cards/under_the_wing.svg
    class: intelligence
    specialization: summoner
    rarity: common
    tags: [familiar]
    ticks: 7
    numbers: {block: 14}
    on_start: [{action: block, value: var.block}]
    during: {every: 3, effects: [{use: feed, value: 1}]}
    effects: []
    upgrade: {numbers: {block: 18}}

  # Feeds on the way to a Clash.
  siphon:
    name: Siphon
    art: art/cards/siphon.svg
    class: intelligence
    specialization: summoner
    rarity: common
    tags: [familiar]
    ticks: 10
    reach: ranged
    numbers: {damage: 16}
    during: {every: 2, effects: [{use: feed, value: 1}]}
    effects: [{action: damage, value: var.damage, type: aether, target: enemy}]
    upgrade: {ticks: {min: 7, max: 13}, numbers: {damage: 20}}

  # Lends the Familiar's strength to a card, which can Clash with it.
  talons:
    name: Talons
    art: art/cards/talons.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    tags: [familiar]
    ticks: 5
    reach: ranged
    numbers: {damage: 4}
    effects: [{action: damage, value: var.damage + self.status.bond * 2, type: storm, target: enemy}]
    upgrade:
      effects:
        - {action: damage, value: var.damage + self.status.bond * 2, type: storm, target: enemy}
        - {use: feed, value: 2}

  # Puts your guard on your minions' clocks.
  brass_wings:
    name: Brass Wings
    art: art/cards/brass_wings.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    tags: [familiar]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: brass_wings, value: 3}]
    upgrade:
      effects: [{action: apply, status: brass_wings, value: 4}]

  # The swarm, as food.
  scraps:
    name: Table Scraps
    art: art/cards/scraps.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    tags: [familiar]
    ticks: 2
    numbers: {feed: 6}
    effects:
      - {let: {before: self.minions}}
      - {condition: target.status.bonded == 0, action: lose_hp, value: target.hp, target: minions}
      - {use: feed, value: var.feed + var.before * 3 - self.minions * 3}
    rules_text: "Feed {var.feed}. Your Familiar eats your other minions: Feed 3 for each."
    upgrade: {numbers: {feed: 8}, retain: true}

  # Strength breaks the poise, and the Familiar does the rest.
  easy_prey:
    name: Easy Prey
    art: art/cards/easy_prey.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    tags: [familiar]
    ticks: 2
    type: power
    exhaust: true
    effects: [{use: feed, value: 5}, {action: apply, status: easy_prey, value: 4}]
    upgrade: {innate: true, ticks: 1}

  # One minion for the whole room.
  full_wingspan:
    name: Full Wingspan
    art: art/cards/full_wingspan.svg
    class: intelligence
    specialization: summoner
    rarity: rare
    tags: [familiar]
    ticks: 2
    type: power
    exhaust: true
    numbers: {feed: 5}
    effects:
      - {use: feed, value: var.feed}
      - {action: apply, status: full_wingspan}
    rules_text: Feed {var.feed}. Your Familiar strikes all enemies from now on.
    upgrade: {numbers: {feed: 9}}

  # Every pulse of a channel drives the minions on.
  one_heartbeat:
    name: One Heartbeat
    art: art/cards/one_heartbeat.svg
    class: intelligence
    specialization: summoner
    rarity: rare
    tags: [familiar]
    ticks: 1
    type: power
    exhaust: true
    effects: [{use: feed, value: 2}, {action: apply, status: one_heartbeat, value: 5}]
    upgrade:
      effects:
        - {use: feed, value: 5}
        - {action: apply, status: one_heartbeat, value: 5}

statuses:
  bond:
    name: Bond
    art: art/statuses/familiar_bond.svg
    kind: buff
    rules_text: Your Clockwork Familiar deals {stacks} more damage.

  # Tells the Familiar from other minions.
  bonded:
    name: Bonded
    art: art/statuses/bonded.svg
    kind: trait
    max_stacks: 1
    rules_text: >-
      Deals 1 more damage for each Bond that you have. If it dies, your next Feed brings it back.

  brass_wings:
    name: Brass Wings
    art: art/statuses/brass_wings.svg
    kind: buff
    triggers: [{when: hit, of: allies, effects: [{action: block, value: stacks}]}]

  easy_prey:
    name: Easy Prey
    art: art/statuses/easy_prey.svg
    kind: buff
    triggers: [{when: stagger_dealt, effects: [{use: feed, value: stacks}]}]

  # The Familiar's move reads this.
  full_wingspan:
    name: Full Wingspan
    art: art/statuses/full_wingspan.svg
    kind: buff
    max_stacks: 1
    rules_text: Your Familiar strikes all enemies.

  one_heartbeat:
    name: One Heartbeat
    art: art/statuses/one_heartbeat.svg
    kind: buff
    rules_text: Whenever you Feed, hasten your minions by {stacks} ticks.
    triggers:
      - when: status_gained
        only: {status: bond}
        effects: [{action: hasten, value: stacks, target: minions}]
