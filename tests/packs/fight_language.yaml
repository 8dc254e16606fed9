# Questions, costs, items, counters and time, for the tests of the fight screen. It builds on
# fight_screen.yaml.

statuses:
  ui_rhythm:
    name: Rhythm
    art: art/statuses/momentum.svg
    max_stacks: 1
    triggers: [{when: card_played, nth: 3, effects: [{action: block, value: 4}]}]
  ui_reprieve:
    name: Reprieve
    art: art/statuses/regeneration.svg
    max_stacks: 1
    triggers: [{before: death, cancel: true, limit: 1, effects: [{action: heal, value: 9}]}]
  ui_omen:
    name: Omen
    art: art/statuses/doom.svg
    max_stacks: 1
    triggers:
      - when: fight_start
        effects:
          - choose:
              - {label: Armor, effects: [{action: block, value: 7}]}
              - {label: Anger, effects: [{action: apply, status: ui_might, value: 2}]}

cards:
  ui_sift: {name: Sift, art: art/cards/kindle.svg, ticks: 0, effects: [{action: discard, pick: asked, value: 2}]}
  ui_shed: {name: Shed, art: art/cards/kindle.svg, ticks: 0, effects: [{action: exhaust, pick: asked, value: 2, optional: true}]}
  ui_cluster:
    name: Cluster
    ticks: 1
    effects: [&charge {after: 9, effects: [{action: damage, value: 7, target: all_enemies}]}, *charge, *charge]
  ui_early:
    name: Early Trap
    ticks: 1
    effects:
      - {after: 8, effects: [{action: damage, value: 7, target: all_enemies}]}
      - {after: 20, effects: [{condition: tick < 5, action: block}]}
  ui_thief: {name: Toss, ticks: 4, effects: [{action: discard, pick: oldest}]}
  ui_disarm: {name: Disarm, ticks: 4, effects: [{action: discard, pick: oldest, only: {type: attack}}]}
  ui_seek: {name: Seek, art: art/cards/kindle.svg, ticks: 1, effects: [{action: move_card, from: draw, pick: asked, pile: hand}]}
  ui_find: {name: Find, art: art/cards/kindle.svg, ticks: 0, effects: [{action: move_card, from: pool, among: 3, pick: asked, pile: hand}]}
  ui_mark: {name: Single Out, art: art/cards/lunge.svg, ticks: 1, reach: ranged, effects: [{action: damage, value: 4, target: asked_enemy}]}
  ui_fork:
    name: Fork
    art: art/cards/strike.svg
    ticks: 3
    effects:
      - {action: apply, status: ui_might, value: 5}
      - choose:
          - {label: Hit, effects: [{action: damage, value: 6, target: enemy}]}
          - {label: Hide, effects: [{action: block, value: 6}]}
  ui_charge: {name: Charge, art: art/cards/hammer_blow.svg, ticks: {min: 3, max: 12}, effects: [{action: damage, value: card.ticks * 2, target: enemy}]}
  ui_beam:
    name: Beam
    art: art/cards/meteor.svg
    ticks: 9
    recovery: 4
    on_start: [{action: block, value: 8}]
    during: {every: 3, effects: [{action: damage, value: 2, target: enemy}]}
    effects: [{action: damage, value: 1, target: enemy}]
  ui_bomb: {name: Bomb, art: art/cards/bomb.svg, ticks: 1, effects: [{after: 12, effects: [{action: damage, value: 20, target: enemy}]}]}
  ui_forge:
    name: Forge
    art: art/cards/anvil_strike.svg
    ticks: 2
    counters: {heat: 0}
    effects:
      - {action: damage, value: 4 + card.counter.heat, target: enemy}
      - {action: add_counter, counter: heat, value: 5}
      - {action: move_card, pick: this, pile: hand}
  ui_bind: {name: Bind, art: art/cards/bandage.svg, ticks: 0, effects: [{action: add_trait, trait: retain, pick: oldest}]}
  ui_run: {name: Run, art: art/cards/lunge.svg, ticks: 2, effects: [{action: flee}]}
  ui_expose: {name: Expose, ticks: 3, effects: [{action: apply, status: ui_exposed, target: enemy}, {action: damage, value: 10, target: enemy}]}
  ui_bash: {name: Bash, ticks: 3, effects: [{action: block, value: 10}, {action: damage, value: self.block, target: enemy}]}
  ui_sunder: {name: Sunder, ticks: 3, effects: [{action: break_shield, target: enemy}, {action: damage, value: 7, target: enemy}]}
  ui_daze: {name: Daze, ticks: 1, effects: [{action: daze, value: 5, target: enemy}]}

items:
  ui_flask: {name: Flask, ticks: 0, reach: ranged, effects: [{action: damage, value: 8, target: enemy}]}
  ui_salve: {name: Salve, art: art/relics/chalice.svg, ticks: 2, effects: [{action: heal, value: 5}]}

enemies:
  ui_ox:
    name: Ox
    hp: 200
    shields: 1
    poise: 2
    moves: {gore: {name: Gore, ticks: 9, effects: [{action: apply, status: ui_might, value: 5}, {action: damage, value: 10, target: enemy}]}}
    states: {angry: {sequence: [gore]}}
  ui_extorter:
    name: Extorter
    art: art/figures/necromancer.svg
    hp: 40
    moves:
      demand:
        name: Demand
        ticks: 2
        effects:
          - choose:
              - {label: Bleed, effects: [{action: lose_hp, value: 5, target: player}]}
              - {label: Drop a card, effects: [{action: discard, pick: asked}]}
      jeer: {name: Jeer, ticks: 4, effects: [{action: interrupt, target: enemy}]}
      bolt: {name: Bolt, ticks: 3, effects: [{action: flee}]}
    states: {rude: {sequence: [demand, jeer, bolt]}}

scenarios:
  ui_asks:
    name: Questions
    shuffle: false
    player:
      hp: 50
      deck: [ui_sift, ui_shed, ui_seek, ui_fork, ui_mark, ui_jab, ui_guard, ui_blow, ui_strike, ui_poke, ui_sweep, ui_mend, ui_jab]
    lineup: [ui_brute, ui_archer]
    steps: [{play: ui_sift}, {answer: [ui_mark, ui_seek]}, {play: ui_fork, target: ui_brute}, {answer: Hide}]
  ui_lesson:
    extends: ui_asks
    steps: [{play: ui_sift}, {answer: [ui_mark, ui_seek]}, {say: Well sifted.}]
  ui_finds:
    name: A Find
    shuffle: false
    player: {hp: 50, deck: [ui_find, ui_jab], pool: [ui_blow, ui_beam, ui_charge]}
    lineup: [ui_brute]
  ui_extorted:
    name: Extortion
    shuffle: false
    player: {hp: 50, statuses: {ui_omen: 1}, deck: [ui_strike, ui_jab, ui_guard, ui_run]}
    lineup: [ui_extorter, ui_rat]
  ui_time:
    name: Time and Things
    shuffle: false
    player:
      hp: 50
      max_hp: 60
      statuses: {ui_rhythm: 1, ui_reprieve: 1}
      items: [ui_flask, ui_salve]
      deck: [ui_charge, ui_beam, ui_bomb, ui_forge, ui_bind, ui_jab, ui_guard, ui_run]
    lineup: [{id: ui_brute, hp: 60}, ui_archer]
  ui_shown:
    shuffle: false
    player: {hp: 50, deck: [ui_expose, ui_bash, ui_sunder, ui_daze]}
    lineup: [ui_ox]
  ui_cluster: {player: {hp: 50, deck: [ui_cluster]}, lineup: [ui_brute]}
  ui_early: {player: {hp: 50, deck: [ui_early]}, lineup: [ui_brute]}
  ui_oldest: {shuffle: false, player: {hp: 50, deck: [ui_guard, ui_thief]}, lineup: [ui_brute]}
  ui_oldest_attack: {shuffle: false, player: {hp: 50, deck: [ui_guard, ui_jab, ui_disarm]}, lineup: [ui_brute]}
  ui_long_search:
    shuffle: false
    player:
      hp: 50
      deck: [ui_seek, ui_jab, ui_jab, ui_jab, ui_jab, ui_sift, ui_shed, ui_fork, ui_mark, ui_guard, ui_blow, ui_strike,
             ui_poke, ui_sweep, ui_mend, ui_find, ui_expose, ui_bash, ui_sunder, ui_daze, ui_jab, ui_guard, ui_blow]
    lineup: [ui_brute, ui_archer]
