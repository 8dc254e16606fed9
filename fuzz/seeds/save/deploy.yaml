format: tickclash-run
version: 1
key: 1
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 1
difficulty: 1
hp: 85
max_hp: 90
gold: 228
level: 5
xp: 10
deck: [strike, strike, guard, stab, stab, guard, stab, stab, bandage, quake]
relics: [thick_skin, scissors, heart]
roster: [{id: hound, hp: 9, max_hp: 9, deployed: true}]
act: foundry
path: [0, 0, 1, 1, 0]
room:
  kind: boss
  stage: muster
  rolls: {encounters: 1}
  battle: {encounter: warden_and_rat, level: 6, rewards: boss}
encounters_met: [warden_and_rat]
events_met: [gift, collector, prisoner, mirror]
tally:
  floors: 12
  fights: 5
  elites: 1
  bosses: 1
  attacks_due: 26
  decisions: 40
  ticks: 218
  hp_lost: 36
  gold_earned: 183
arena_results:
  - {name: Pinion, wins: 2, losses: 0, titles: 1}
  - {name: Fusee, wins: 0, losses: 1, titles: 0}
  - {name: Ratchet, wins: 0, losses: 1, titles: 0}
map:
  boss: warden_and_rat
  width: 3
  floors:
    - - {room: event, column: 0, level: 3, next: [0]}
      - {room: elite, column: 1, level: 9, over_levelled: true, next: [0]}
      - {room: event, column: 2, level: 3, next: [1]}
    - - {room: event, column: 0, level: 3, next: [0, 1]}
      - {room: fight, column: 1, level: 3, next: [1]}
    - - {room: treasure, column: 0, level: 4, next: [0]}
      - {room: treasure, column: 1, level: 4, next: [0, 1]}
    - - {room: event, column: 0, level: 5, next: [0]}
      - {room: event, column: 1, level: 5, next: [0]}
    - [{room: boss, column: 1, level: 6}]
end: here
