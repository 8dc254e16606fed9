# yaml-language-server: $schema=../../schema/pack.schema.json
# The Juggernaut's wall: raise block, then either keep it standing or bring it down on someone.
cards:
  # Must land before the block runs out or is spent.
  body_slam:
    name: Full Weight
    art: art/cards/body_slam.svg
    class: strength
    specialization: juggernaut
    rarity: common
    tags: [wall]
    ticks: 5
    effects: [{action: damage, value: 8 + self.block, target: enemy}]
    upgrade: {ticks: {min: 2, max: 5}}

  # Block that can be raised long before it is needed, a course higher each time.
  lay_stone:
    name: Lay Stone
    art: art/cards/lay_stone.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [wall]
    ticks: 5
    counters: {block: 13}
    numbers: {lasts: 45, course: 2}
    rules_text: >-
      Gain {card.counter.block} block for {var.lasts} ticks. Each play adds {var.course} block
      this fight.
    effects:
      - {action: block, value: card.counter.block, duration: var.lasts}
      - {action: add_counter, counter: block, value: var.course}
    upgrade: {counters: {block: 16}, numbers: {course: 3}}

  # Twice a Guard, but only for the blow that is about to land, and slower to winch up each time.
  portcullis:
    name: Portcullis
    art: art/cards/portcullis.svg
    class: strength
    specialization: juggernaut
    rarity: common
    tags: [wall]
    ticks: 3
    numbers: {block: 16}
    effects:
      - {action: block, value: var.block, duration: 4}
      - {action: raise_cost, pick: this}
    upgrade: {retain: true, numbers: {block: 21}}

  # Counts block that has since been spent, so it follows a hard-pressed defence.
  capstone:
    name: Capstone
    art: art/cards/capstone.svg
    class: strength
    specialization: juggernaut
    rarity: common
    tags: [wall]
    ticks: 6
    numbers: {damage: 11}
    effects:
      - {action: damage, value: var.damage + total.block_gained.within.20, type: crushing, target: enemy}
    upgrade:
      effects:
        - {action: damage, value: var.damage + total.block_gained.within.30, type: crushing, target: enemy}

  # Catches block that is about to run out.
  shore_up:
    name: Shore Up
    art: art/cards/shore_up.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [wall]
    ticks: 3
    numbers: {lasts: 30, block: 9}
    rules_text: Gain {var.block} block. All your block now lasts {var.lasts} ticks.
    effects:
      - {action: break_block, value: self.block, as: old}
      - {action: block, value: var.old + var.block, duration: var.lasts}
    upgrade: {ticks: 2, retain: true, numbers: {block: 12}}

  # Spends the wall on the whole room. Whatever survives finds you bare.
  bring_it_down:
    name: Bring It Down
    art: art/cards/bring_it_down.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [wall]
    ticks: 5
    reach: 4
    effects:
      - {action: damage, value: 2 + self.block * 2, type: crushing, target: all_enemies}
      - {action: break_block, value: self.block}
    upgrade:
      effects:
        - {action: damage, value: 2 + self.block * 2, type: crushing, target: all_enemies}
        - {action: break_block, value: self.block / 2}

  # Makes the heaviest attack the one to block, and not the one to Clash.
  spiked_plate:
    name: Spiked Plate
    art: art/cards/spiked_plate.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [wall]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: apply, status: spiked_plate}]
    upgrade: {effects: [{action: block, value: 8}, {action: apply, status: spiked_plate}]}

  # No block is wasted, and the briefest is the best.
  falling_masonry:
    name: Falling Masonry
    art: art/cards/falling_masonry.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [wall]
    ticks: 2
    type: power
    exhaust: true
    effects: [{action: block, value: 10, duration: 4}, {action: apply, status: falling_masonry}]
    upgrade:
      effects: [{action: block, value: 16, duration: 4}, {action: apply, status: falling_masonry}]

  # For Intelligence: every tick of delay or Slow is another stone.
  time_to_build:
    name: Time to Build
    art: art/cards/time_to_build.svg
    class: strength
    specialization: juggernaut
    rarity: uncommon
    tags: [wall]
    ticks: 3
    reach: ranged
    numbers: {lasts: 30, block: 4}
    rules_text: >-
      Gain {var.block} block, plus 1 for each tick that the target has left. It lasts {var.lasts}
      ticks.
    effects:
      - {let: {respite: target.ticks_left}, target: enemy}
      - {action: block, value: var.block + var.respite, duration: var.lasts}
    upgrade: {numbers: {block: 8}}

  # Block arrives on its own beat, even in the middle of a swing, and is slow to leave.
  bastion:
    name: Bastion
    art: art/cards/bastion.svg
    class: strength
    specialization: juggernaut
    rarity: rare
    tags: [wall]
    ticks: 5
    type: power
    exhaust: true
    effects: [{action: apply, status: bastion, value: 4}]
    upgrade: {effects: [{action: apply, status: bastion, value: 6}]}

  # The wall need not be spent: every attack swings with its weight.
  walking_keep:
    name: Walking Keep
    art: art/cards/walking_keep.svg
    class: strength
    specialization: juggernaut
    rarity: rare
    tags: [wall]
    ticks: 4
    type: power
    exhaust: true
    effects: [{action: apply, status: walking_keep}]
    upgrade:
      effects: [{action: block, value: 9, duration: 45}, {action: apply, status: walking_keep}]

# Statuses that only these cards give. Shared ones are in content/statuses.yaml.
statuses:
  spiked_plate:
    name: Spiked Plate
    art: art/statuses/spiked_plate.svg
    kind: buff
    rules_text: Whenever you block a hit, the attacker loses as much health as you blocked.
    triggers:
      - when: attacked
        condition: event.blocked > 0
        effects: [{action: lose_hp, value: event.blocked, target: enemy, repeat: stacks}]

  falling_masonry:
    name: Falling Masonry
    art: art/statuses/falling_masonry.svg
    kind: buff
    rules_text: Whenever your block runs out unused, the nearest enemy loses that much health.
    triggers:
      - before: block_expires
        effects: [{action: lose_hp, value: event.amount, target: enemy, repeat: stacks}]

  bastion:
    name: Bastion
    art: art/statuses/bastion.svg
    kind: buff
    rules_text: Every 10 ticks, gain {stacks} block. When your block runs out, half of it stays.
    triggers:
      - {when: interval, every: 10, effects: [{action: block, value: stacks}]}
      - {before: block_expires, set: event.amount - event.amount div 2}

  walking_keep:
    name: Walking Keep
    art: art/statuses/walking_keep.svg
    kind: buff
    rules_text: You have {stacks} more strength for every 2 block that you have.
    modifiers: {strength: self.block div 2}
