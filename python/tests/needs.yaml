# Each way in which something that reads a count, or asks, can come into a fight. It builds on odd.yaml.

keywords:
  needs_word: {effects: [{action: block, value: 1 + count.card_played}]}

statuses:
  needs_echo: {triggers: [{when: card_played, effects: [{action: block, value: Count.Card_Played}]}]}
  needs_might: {modifiers: {strength: count.card_played}}

cards:
  needs_reader: {rarity: common, ticks: 1, effects: [{action: damage, value: 1 + count.card_played, target: enemy}]}
  needs_maker: {ticks: 1, effects: [{action: create_card, card: needs_reader, pile: hand}]}
  needs_fork_maker: {ticks: 1, effects: [{action: create_card, card: odd_fork, pile: hand}]}
  needs_giver: {ticks: 1, effects: [{after: 2, effects: [{action: apply, status: needs_echo}]}]}
  needs_caller: {ticks: 1, effects: [{action: summon, actor: needs_imp}]}
  needs_user: {ticks: 1, effects: [{use: needs_word}]}
  needs_finder: {ticks: 1, effects: [{action: move_card, from: pool, pile: hand}]}
  needs_smith: {ticks: 1, effects: [{action: upgrade, pick: all}]}
  needs_ore:
    ticks: 1
    effects: [{action: block, value: 1}]
    upgrade: {effects: [{action: block, value: 1 + count.card_played}]}

items:
  needs_flask: {ticks: 1, effects: [{action: create_card, card: needs_reader, pile: hand}]}

companions:
  needs_imp:
    hp: 90
    moves: {poke: {ticks: 2, effects: [{action: damage, value: 1 + total.hit, target: enemy}]}}
    states: {poking: {sequence: [poke]}}

scenarios:
  needs_made: &ox {player: {hp: 900, deck: [needs_maker]}, lineup: [{id: odd_ox, hp: 9000}]}
  needs_asked: {<<: *ox, player: {hp: 900, deck: [needs_fork_maker]}}
  needs_given: {<<: *ox, player: {hp: 900, deck: [needs_giver]}}
  needs_summoned: {<<: *ox, player: {hp: 900, deck: [needs_caller]}}
  needs_keyword: {<<: *ox, player: {hp: 900, deck: [needs_user]}}
  needs_pool: {<<: *ox, player: {hp: 900, deck: [needs_finder], pool: [needs_reader]}}
  needs_upgraded: {<<: *ox, player: {hp: 900, deck: [needs_smith, needs_ore]}}
  needs_item: {<<: *ox, player: {hp: 900, deck: [odd_jab], items: [needs_flask]}}
  needs_held: {<<: *ox, player: {hp: 900, deck: [odd_jab], statuses: {needs_might: 1}}}
  needs_foe: {player: {hp: 900, deck: [odd_jab]}, lineup: [{id: odd_ox, hp: 9000, statuses: {needs_echo: 1}}]}
