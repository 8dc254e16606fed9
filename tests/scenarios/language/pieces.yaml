# Pieces that carry something from one effect, or one part of an action, to another.
statuses:
  pc_stance: {duration: 3}
  pc_poised: {triggers: [{when: status_lost, only: {status: pc_stance}, effects: [{action: block, value: 7}]}]}
  pc_brittle: {triggers: [{when: block_broken, effects: [{action: heal, value: 2}]}]}
  pc_echo:
    triggers:
      - {when: attacked, effects: [{after: 2, effects: [{action: heal, value: event.blocked}]}]}
  pc_haste: {modifiers: {ticks: 0 - card.ticks / 2}}
  pc_sore: {triggers: [{when: clash_lost, effects: [{action: lose_hp, value: 10 + event.amount}]}]}
  pc_candle:
    allows: {type: curse}
    triggers:
      - {when: card_played, only: {type: curse}, effects: [{action: lose_hp}, {action: exhaust, pick: event}]}

cards:
  pc_scrape:
    ticks: 0
    effects:
      - {action: draw, value: 2}
      - {action: block, value: same.ticks + same.type.attack}
      - {action: discard, pick: same, only: {type: attack}}
  pc_stash:
    ticks: 0
    effects: [{action: exhaust, pick: oldest}, {after: 2, effects: [{action: move_card, pick: same}]}]
  pc_siphon:
    ticks: 4
    during: {every: 1, effects: [{action: damage, value: 2, target: enemy}]}
    effects: [{action: heal, value: dealt}]
  pc_enter: {ticks: 1, effects: [{action: apply, status: pc_stance}]}
  pc_parry: {ticks: 10, effects: [{action: damage, value: 15, target: enemy}]}
  pc_hex: {unplayable: true, type: curse}
  pc_gash: {unplayable: true, type: wound}
  pc_count: {ticks: 1, effects: [{action: block, value: self.enemies.attacking + 10 * self.enemies.rank.elite}]}
  pc_rally: {ticks: 1, effects: [{action: block, value: 3, target: other_allies}]}

companions:
  pc_page: {hp: 9, moves: {wait: {ticks: 99, effects: []}}, states: {idle: {sequence: [wait]}}}

scenarios:
  pc_drawn_cards_are_the_same_cards:
    shuffle: false
    player: {hp: 50, deck: [pc_scrape, lx_wait1, lx_wait1, lx_wait1, lx_wait1, lx_jab, lx_wait9]}
    lineup: [lx_post]
    steps: [{play: pc_scrape}, {expect: [player.block == 11, hand == 5, hand.type.attack == 0]}]
  pc_a_later_effect_remembers_its_cards:
    shuffle: false
    player: {hp: 50, deck: [lx_jab, pc_stash, lx_wait9]}
    lineup: [lx_post]
    steps: [{play: pc_stash}, {expect: exhaust_pile == 1}, {play: lx_wait9}, {expect: [exhaust_pile == 0, hand.card.lx_jab == 1]}]
  pc_pulses_count_as_dealt:
    player: {hp: 10, max_hp: 50, deck: [pc_siphon]}
    lineup: [lx_post]
    steps: [{play: pc_siphon}, {expect: player.hp == 16}]
  pc_a_status_that_runs_out_is_lost:
    player: {hp: 50, statuses: {pc_poised: 1}, deck: [pc_enter, lx_wait9]}
    lineup: [lx_post]
    steps: [{play: pc_enter}, {expect: player.block == 0}, {play: lx_wait9}, {expect: player.block == 7}]
  pc_a_hit_is_remembered_and_breaks_block:
    player: {hp: 40, max_hp: 50, statuses: {pc_brittle: 1, pc_echo: 1}, deck: [lx_cover, lx_wait9]}
    lineup: [lx_ogre]
    steps: [{play: lx_cover}, {play: lx_wait9}, {expect: player.hp == 35}, skip, {expect: player.hp == 40}]
  pc_a_modifier_reads_a_moves_cost:
    player: {hp: 50, deck: [lx_wait1]}
    lineup: [{id: lx_ogre, statuses: {pc_haste: 1}}]
    steps: [{expect: lx_ogre.ticks_left == 5}]
  pc_an_enemy_loses_a_clash:
    player: {hp: 50, deck: [pc_parry]}
    lineup: [{id: lx_ogre, statuses: {pc_sore: 1}}]
    steps: [{play: pc_parry}, {expect: lx_ogre.hp == 72}]
  pc_a_status_allows_some_unplayable_cards:
    player: {hp: 50, statuses: {pc_candle: 1}, deck: [pc_hex, pc_gash]}
    lineup: [lx_post]
    steps: [{refuse: pc_gash}, {play: pc_hex}, {expect: [player.hp == 49, exhaust_pile == 1]}]
  pc_enemies_are_counted_and_allies_singled_out:
    player: {hp: 50, deck: [pc_count, pc_rally]}
    lineup: [lx_ogre, {id: lx_post, rank: elite}, pc_page]
    steps: [{play: pc_count}, {play: pc_rally}, {expect: [player.block == 11, pc_page.block == 3]}]
