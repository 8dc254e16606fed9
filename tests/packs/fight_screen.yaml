# Fights for the tests of the fight screen. The pictures are the base pack's.

statuses:
  ui_might: {name: Might, art: art/statuses/might.svg, modifiers: {strength: 1}}
  ui_exposed: {name: Exposed, art: art/statuses/exposed.svg, duration: 14, max_stacks: 1, modifiers: {damage_taken: 50%}}
  ui_a: &plain {name: Ward, art: art/statuses/ward.svg, modifiers: {arcane: 1}}
  ui_b: {<<: *plain, name: Poison, art: art/statuses/poison.svg}
  ui_c: {<<: *plain, name: Burn, art: art/statuses/burn.svg}
  ui_d: {<<: *plain, name: Bleed, art: art/statuses/bleed.svg}
  ui_e: {<<: *plain, name: Thorns, art: art/statuses/thorns.svg}
  ui_f: {<<: *plain, name: Haste, art: art/statuses/haste.svg}
  ui_g: {<<: *plain, name: Slow, art: art/statuses/slow.svg}
  ui_h: {<<: *plain, name: Fear, art: art/statuses/fear.svg}
  ui_i: {<<: *plain, name: Charm, art: art/statuses/charm.svg}
  ui_j: {<<: *plain, name: Rust, art: art/statuses/rust.svg}
  ui_k: {<<: *plain, name: Chill, art: art/statuses/chill.svg}

cards:
  ui_jab: {name: Jab, art: art/cards/stab.svg, ticks: 3, effects: [{action: damage, value: 3, target: enemy}]}
  ui_strike: {name: Strike, art: art/cards/strike.svg, ticks: 9, effects: [{action: damage, value: 6, target: enemy}]}
  ui_blow: {name: Heavy Blow, art: art/cards/hammer_blow.svg, ticks: 10, effects: [{action: damage, value: 16, target: enemy}]}
  ui_poke: {name: Poke, art: art/cards/lunge.svg, ticks: 10, effects: [{action: damage, value: 10, target: enemy}]}
  ui_guard: {name: Guard, art: art/cards/guard.svg, ticks: 4, effects: [{action: block, value: 5}]}
  ui_sweep:
    name: Sweep
    art: art/cards/whirlwind.svg
    ticks: 7
    reach: ranged
    effects:
      - {action: damage, value: 9, target: all_enemies}
      - {action: apply, status: ui_exposed, chance: 50%, target: all_enemies}
  ui_mend: {name: Mend, art: art/cards/bandage.svg, ticks: 2, effects: [{action: heal, value: 4, target: ally}]}
  ui_purge: {name: Purge, art: art/cards/kindle.svg, ticks: 0, effects: [{action: exhaust, pick: chosen}]}
  ui_wound: {name: Wound, type: wound, art: art/cards/wound.svg, unplayable: true}
  ui_ruin:
    name: Сокрушительный удар
    art: art/cards/meteor.svg
    ticks: 60
    effects: [{action: damage, value: 654321, target: enemy}]

enemies:
  ui_brute:
    name: Brute
    art: art/figures/bandit_brute.svg
    hp: 30
    poise: 1
    size: 1.15
    moves:
      smash: {name: Smash, ticks: 10, effects: [{action: damage, value: 12, target: enemy}]}
      brace: {name: Brace, ticks: 6, effects: [{action: block, value: 6}]}
    states:
      fight: {sequence: [smash, brace]}
  ui_archer:
    name: Archer
    art: art/figures/bone_archer.svg
    hp: 14
    distance: 8
    reach: ranged
    moves:
      volley: {name: Volley, ticks: 7, effects: [{action: damage, value: 2, hits: 2, target: enemy}]}
      aim: {name: Take Aim, ticks: 8, effects: [{action: apply, status: ui_might, value: 2}]}
    states:
      shoot: {sequence: [volley, aim], next: [{chance: 50%, state: wait}]}
      wait: {sequence: [aim], next: shoot}
  ui_rat:
    name: Rat
    art: art/figures/cellar_rat.svg
    hp: 6
    size: 0.7
    moves:
      bite: {name: Bite, ticks: 7, effects: [{action: damage, value: 2, target: enemy}]}
    states:
      fight: {sequence: [bite]}
  ui_caller:
    name: Caller
    art: art/figures/necromancer.svg
    rank: elite
    hp: 60
    size: 1.3
    shields: 2
    morale: 7
    accuracy: 6
    reach: ranged
    moves:
      raise: {name: Raise, ticks: 6, effects: [{action: summon, actor: ui_rat}]}
      bolt: {name: Bolt, ticks: 8, effects: [{action: damage, value: 6, type: fire, target: enemy}]}
    states:
      summon: {sequence: [raise, bolt], next: [{condition: self.minions > 0, state: command}]}
      command: {sequence: [bolt], next: [{condition: self.minions == 0, state: summon}]}
  ui_titan:
    name: The Most Ancient and Terrible Keeper of the Last Hour
    art: art/figures/midnight.svg
    rank: boss
    hp: 999999
    poise: 9
    size: 1.8
    shields: 123456
    statuses: {ui_a: 123456}
    moves:
      doom: {name: The Slow Unmaking of All That Is, ticks: 60, effects: [{action: damage, value: 123456, target: enemy}]}
    states:
      fight: {sequence: [doom]}
  ui_ghost: {extends: ui_rat, name: 時計塔の亡霊, art: art/figures/hour_wraith.svg, size: 1}
  ui_boss:
    name: Warden
    art: art/figures/bell_warden.svg
    rank: boss
    size: 1.6
    hp: 32
    moves:
      swing: {name: Swing, ticks: 11, effects: [{action: damage, value: 4, target: enemy}]}
      clang: {name: Clang, ticks: 6, effects: [{action: damage, value: 2, target: enemy}]}
    states:
      waking: {sequence: [clang], next: [{state: whole}]}
      whole: {sequence: [swing], next: [{state: ringing}]}
      ringing: {sequence: [clang], next: [{state: whole}]}
      cracked_open: {sequence: [clang]}
    transitions: [{condition: self.hp * 2 <= self.max_hp, state: cracked_open, once: true}]

companions:
  ui_squire:
    name: Squire
    art: art/figures/squire.svg
    hp: 12
    max_hp: 20
    moves:
      cut: {name: Cut, ticks: 9, effects: [{action: damage, value: 3, target: enemy}]}
    states:
      fight: {sequence: [cut]}

props:
  ui_keg: {name: Keg, art: art/figures/powder_keg.svg, hp: 5, size: 0.6}

scenarios:
  ui_duel:
    name: A Duel
    shuffle: false
    player: {hp: 58, max_hp: 70, deck: [ui_jab, ui_guard, ui_blow, ui_strike, ui_poke, ui_blow, ui_sweep, ui_jab]}
    lineup: [ui_brute]
    steps: [{play: ui_blow}, {play: ui_jab}, {play: ui_blow}]
  ui_boss:
    shuffle: false
    player: {hp: 58, deck: [ui_blow, ui_blow, ui_guard, ui_guard, ui_guard, ui_guard, ui_guard]}
    lineup: [ui_boss]
  ui_pair:
    extends: ui_duel
    name: Brute and Archer
    lineup: [ui_brute, ui_archer]
    steps: []
  ui_party:
    name: A Mixed Party
    shuffle: false
    player: {hp: 40, max_hp: 70, accuracy: 6, strength: 3, deck: [ui_jab, ui_mend, ui_purge, ui_wound, ui_blow, ui_sweep]}
    lineup: [ui_caller, {id: ui_rat, factions: [vermin]}, ui_keg, ui_squire]
  ui_doomed:
    player: {hp: 5, deck: [ui_strike]}
    lineup: [ui_brute]
  ui_crowd:
    name: A Crowd
    shuffle: false
    player:
      hp: 58
      shields: 2
      statuses: &dozen {ui_might: 2, ui_a: 1, ui_b: 12, ui_c: 3, ui_d: 4, ui_e: 5, ui_f: 6, ui_g: 7, ui_h: 8, ui_i: 9, ui_j: 10, ui_k: 110}
      deck: [ui_jab, ui_guard, ui_blow, ui_strike, ui_poke, ui_sweep, ui_mend, ui_purge, ui_wound, ui_jab, ui_guard]
    lineup: [{id: ui_brute, statuses: *dozen}, ui_archer, ui_rat, ui_rat, ui_caller, {id: ui_rat, distance: 4}, ui_squire]
  ui_extremes:
    name: Six Digits, Sixty Ticks and Names That Go On and On
    shuffle: false
    player: {hp: 999999, deck: [ui_ruin, ui_jab, ui_guard]}
    lineup: [ui_titan, ui_ghost]
