# yaml-language-server: $schema=../../schema/pack.schema.json
# The Summoner spends ticks early on minions, whose clocks then run beside the player's.
cards:
  # A wisp strikes a few times and fades.
  summon_wisp:
    name: Summon Wisp
    art: art/cards/summon_wisp.svg
    class: intelligence
    specialization: summoner
    rarity: starter
    ticks: 4
    effects: [{action: summon, actor: wisp, level: self.level}]
    upgrade: {ticks: 2}

  # Stands in front, and trips up whoever it bites.
  clockwork_familiar:
    name: Clockwork Familiar
    art: art/cards/clockwork_familiar.svg
    class: intelligence
    specialization: summoner
    rarity: common
    ticks: 7
    exhaust: true
    effects: [{action: summon, actor: familiar, hp: 9, level: self.level}]
    upgrade:
      effects: [{action: summon, actor: familiar, hp: 15, level: self.level}]

  # Every minion acts on the next tick.
  goad:
    name: Goad
    art: art/cards/goad.svg
    class: intelligence
    specialization: summoner
    rarity: common
    ticks: 3
    effects:
      - {action: hasten, value: 10, target: minions}
      - {action: apply, status: focus, value: 3, target: minions}
      - {action: draw}
    upgrade:
      effects:
        - {action: hasten, value: 10, target: minions}
        - {action: apply, status: focus, value: 6, target: minions}
        - {action: draw}

  # Best on the tick before the wisps would fade anyway.
  detonate:
    name: Detonate
    art: art/cards/detonate.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    ticks: 6
    reach: ranged
    effects:
      - {action: damage, value: 6 + self.minions * 7, type: aether, target: all_enemies}
      - {action: lose_hp, value: target.hp, target: minions}
    upgrade:
      effects:
        - {action: damage, value: 8 + self.minions * 9, type: aether, target: all_enemies}
        - {action: lose_hp, value: target.hp, target: minions}

  # Block for each minion alive when it resolves.
  soul_link:
    name: Soul Link
    art: art/cards/soul_link.svg
    class: intelligence
    specialization: summoner
    rarity: uncommon
    ticks: 4
    effects: [{action: block, value: 6 + self.minions * 4}]
    upgrade:
      effects: [{action: block, value: 8 + self.minions * 5}]

  # Wisps keep coming, at no more cost in ticks.
  summoning_circle:
    name: Summoning Circle
    art: art/cards/summoning_circle.svg
    class: intelligence
    specialization: summoner
    rarity: rare
    ticks: 6
    type: power
    exhaust: true
    effects:
      - {action: apply, status: summoning_circle}
      - {action: summon, actor: wisp, level: self.level}
    upgrade: {ticks: 3}

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  summoning_circle:
    name: Summoning Circle
    art: art/statuses/ritual.svg
    kind: buff
    triggers:
      - when: interval
        every: 20
        effects: [{action: summon, actor: wisp, value: stacks, level: self.level}]
