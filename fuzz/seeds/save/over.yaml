format: tickclash-run
version: 1
key: 1
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 1
difficulty: 1
outcome: won
hp: 74
max_hp: 90
gold: 447
level: 8
xp: 0
deck: [strike, strike, guard, stab, stab, guard, stab, stab, bandage, quake, quake+]
relics: [thick_skin, scissors, heart]
roster: [{id: hound, hp: 0, max_hp: 9}]
act: belfry
path: [1, 0, 0, 1, 0]
room:
  kind: boss
  stage: fight
  rolls: {encounters: 1, fights: 1}
  battle: {encounter: warden, level: 9, rewards: boss}
encounters_met: [gang, warden]
events_met: [gift, collector, prisoner, mirror, well]
tally:
  floors: 17
  fights: 8
  elites: 1
  bosses: 3
  clashes: 1
  staggers: 1
  attacks_due: 42
  decisions: 63
  ticks: 335
  hp_lost: 71
  gold_earned: 427
arena_results:
  - {name: Pinion, wins: 2, losses: 1, titles: 1}
  - {name: Ratchet, wins: 2, losses: 1, titles: 1}
  - {name: Fusee, wins: 0, losses: 2, titles: 0}
map:
  boss: warden
  width: 3
  floors:
    - - {room: fight, column: 0, level: 6, next: [0]}
      - {room: event, column: 1, level: 6, next: [0]}
      - {room: fight, column: 2, level: 6, next: [1]}
    - - {room: arena, column: 0, level: 6, next: [0]}
      - {room: event, column: 1, level: 6, next: [1]}
    - - {room: treasure, column: 1, level: 7, next: [0, 1]}
      - {room: treasure, column: 2, level: 7, next: [2]}
    - - {room: arena, column: 0, level: 8, next: [0]}
      - {room: fight, column: 1, level: 8, next: [0]}
      - {room: fight, column: 2, level: 8, next: [0]}
    - [{room: boss, column: 1, level: 9}]
end: here
