format: tickclash-run
version: 1
key: 1
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 1
difficulty: 1
hp: 63
max_hp: 74
gold: 116
level: 3
xp: 10
deck: [strike, strike, guard, slam, stab, guard, bandage, stab, bandage]
relics: [thick_skin, scissors]
act: cellar
path: [1, 0, 0, 0, 0, 0]
room: {kind: rest, stage: open}
encounters_met: [rat, ogre_and_rat, rats, thug]
events_met: [gift]
tally:
  floors: 6
  fights: 4
  elites: 1
  attacks_due: 21
  decisions: 29
  ticks: 162
  hp_lost: 15
  gold_earned: 71
arena_results:
  - {name: Pinion, wins: 2, losses: 0, titles: 1}
  - {name: Fusee, wins: 0, losses: 1, titles: 0}
  - {name: Ratchet, wins: 0, losses: 1, titles: 0}
map:
  boss: warden
  width: 4
  floors:
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: fight, column: 2, level: 1, next: [0]}
      - {room: fight, column: 3, level: 1, next: [1, 2]}
    - - {room: arena, column: 1, level: 1, next: [0, 1]}
      - {room: fight, column: 2, level: 1, next: [1]}
      - {room: fight, column: 3, level: 1, next: [2]}
    - - {room: elite, column: 1, level: 2, next: [0]}
      - {room: rest, column: 2, level: 1, next: [1]}
      - {room: shop, column: 3, level: 1, next: [1]}
    - - {room: fight, column: 1, level: 2, next: [0]}
      - {room: event, column: 3, level: 2, next: [1, 2]}
    - - {room: fight, column: 1, level: 2, next: [0]}
      - {room: event, column: 2, level: 2, next: [1]}
      - {room: event, column: 3, level: 2, next: [2]}
    - - {room: rest, column: 1, level: 2, next: [0]}
      - {room: rest, column: 2, level: 2, next: [0]}
      - {room: rest, column: 3, level: 2, next: [0]}
    - [{room: boss, column: 2, level: 3}]
end: here
