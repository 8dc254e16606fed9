format: tickclash-run
version: 1
key: 1
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 1
difficulty: 1
hp: 90
max_hp: 90
gold: 408
level: 7
xp: 10
deck: [strike, strike, guard, stab, stab, guard, stab, stab, bandage, quake, quake+]
relics: [thick_skin, scissors, heart]
roster: [{id: hound, hp: 0, max_hp: 9}]
act: belfry
path: [1, 0]
room:
  kind: arena
  stage: open
  bout: {bots: [Pinion, Fusee, Ratchet], seed: 14581617468845816623}
events_met: [gift, collector, prisoner, mirror, well]
tally:
  floors: 14
  fights: 6
  elites: 1
  bosses: 2
  attacks_due: 34
  decisions: 53
  ticks: 275
  hp_lost: 55
  gold_earned: 373
arena_results:
  - {name: Pinion, wins: 2, losses: 0, titles: 1}
  - {name: Fusee, wins: 0, losses: 1, titles: 0}
  - {name: Ratchet, wins: 0, losses: 1, titles: 0}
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
