# yaml-language-server: $schema=../../schema/pack.schema.json
# The Summoner's swarm. The field has room for few minions at once, so the art is in spending each
# just before it would have faded.
cards:
  # A wisp strikes a few times and fades.
  summon_wisp:
    name: Summon Wisp
    art: art/cards/summon_wisp.svg
    class: intelligence
    specialization: summoner
    rarity: starter
    ticks: 3
    effects: [{action: summon, actor: wisp, level: self.level}]
    upgrade: {ticks: 1}

  # Bodies for eight ticks: whatever counts minions must land inside them.
  fireflies:
    name: Fireflies
    art: art/cards/fireflies.svg
    class: intelligence
    specialization: summoner
    rarity: common
    tags: [swarm]
    ticks: 1
    effects: [{action: summon, actor: mote, value: 3, level: self.level}, {action: block, value: 2}]
    upgrade:
      effects: [{action: summon, actor: mote, value: 4, level: self.level}, {action: block, value: 4}]

  # A Clash calls a wisp at no more cost in ticks.
  beckoning_light:
    name: Beckoning Light
    art: art/cards/beckoning_light.svg
    class: intelligence
    specialization: summoner
    rarity: common
    tags: [swarm]
    ticks: 7
    reach: ranged
    numbers: {damage: 15}
    effects:
      - {action: damage, value: var.damage, type: aether, target: enemy}
      - {condition: clashed > 0, action: summon, actor: wisp, level: self.level}
    upgrade:
      numbers: {damage: 18}
      effects:
        - {action: damage, value: var.damage, type: aether, target: enemy}
        - condition: clashed > 0
          action: summon
          actor: wisp
          level: self.level
          else: [{action: summon, actor: mote, level: self.level}]

  # Best just after the minions have struck.
  goad:
    name: Goad
    art: art/cards/goad.svg
    class: intelligence
    specialization: summoner
    rarity: common
    tags: [swarm]
    ticks: 1
    numbers: {fury: 6}
    effects:
      - {action: hasten, value: 10, target: minions}
      - {action: apply, status: fury, value: var.fury, target: minions}
    upgrade: {numbers: {fury: 8}, retain: true}

  # Spends the wisp that has struck its last.
  snuff_out:
    name: Snuff Out
    art: art/cards/snuff_out.svg
    class: intelligence
    specialization: summoner
    rarity: common
    tags: [swarm]
    ticks: 1
    numbers: {block: 9}
    requires: target.summoned == 1
    effects:
      - {action: lose_hp, value: target.hp, target: ally}
      - {action: block, value: var.block}
      - {action: draw}
    rules_text: Destroy one of your minions. Gain {var.block} block. Draw 1 card.
    upgrade: {numbers: {block: 13}, retain: true}

  # Best on the tick before the minions would fade anyway.
  detonate:
    name: Detonate
    art: art/cards/detonate.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    tags: [swarm]
    ticks: 6
    reach: ranged
    numbers: {damage: 5}
    effects:
      - {action: damage, value: var.damage + self.minions * 6, type: aether, target: all_enemies}
      - {action: lose_hp, value: target.hp, target: minions}
    upgrade: {retain: true, numbers: {damage: 9}}

  # Block for each minion alive when it lands.
  soul_link:
    name: Soul Link
    art: art/cards/soul_link.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    tags: [swarm]
    ticks: 4
    numbers: {block: 5}
    effects: [{action: block, value: var.block + self.minions * 5}]
    upgrade:
      effects: [{action: block, value: var.block + 2 + self.minions * 5, target: all_allies}]

  # Pays for every minion that fades, dives or is spent.
  last_light:
    name: Last Light
    art: art/cards/last_light.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    tags: [swarm]
    ticks: 2
    type: power
    exhaust: true
    numbers: {damage: 10}
    effects: [{action: apply, status: last_light, value: var.damage}]
    upgrade: {numbers: {damage: 13}}

  # Dexterity's instants and discards draw motes to it.
  moth_lantern:
    name: Moth Lantern
    art: art/cards/moth_lantern.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    tags: [swarm]
    ticks: 1
    type: power
    exhaust: true
    effects:
      - {action: summon, actor: mote, value: 3, level: self.level}
      - {action: apply, status: moth_lantern}
    upgrade: {ticks: 0, innate: true}

  # Wisps keep coming, at no more cost in ticks.
  summoning_circle:
    name: Summoning Circle
    art: art/cards/summoning_circle.svg
    class: intelligence
    specialization: summoner
    rarity: rare
    tags: [swarm]
    ticks: 3
    type: power
    exhaust: true
    effects:
      - {action: summon, actor: wisp, level: self.level}
      - {action: apply, status: summoning_circle}
    upgrade: {ticks: 2, innate: true}

  # Everything that has died comes back for one pass.
  procession:
    name: Procession
    art: art/cards/procession.svg
    class: intelligence
    specialization: summoner
    rarity: rare
    tags: [swarm]
    ticks: 9
    reach: ranged
    numbers: {damage: 8}
    effects:
      - {action: damage, value: var.damage + count.any_death * 3, type: aether, target: all_enemies}
    upgrade: {on_start: [{action: summon, actor: mote, value: 2, level: self.level}]}

statuses:
  last_light:
    name: Last Light
    art: art/statuses/last_light.svg
    kind: buff
    triggers:
      - when: death
        of: allies
        reach: ranged
        effects: [{action: damage, value: stacks, type: aether, target: random_enemy}]

  moth_lantern:
    name: Moth Lantern
    art: art/statuses/moth_lantern.svg
    kind: buff
    rules_text: Whenever you play an instant, or an effect discards a card, summon a Mote.
    triggers:
      - when: card_played
        condition: card.ticks == 0
        effects: [{action: summon, actor: mote, value: stacks, level: self.level}]
      - when: card_discarded
        effects: [{action: summon, actor: mote, value: stacks, level: self.level}]

  summoning_circle:
    name: Summoning Circle
    art: art/statuses/summoning_circle.svg
    kind: buff
    triggers:
      - when: interval
        every: 12
        effects: [{action: summon, actor: wisp, value: stacks, level: self.level}]
