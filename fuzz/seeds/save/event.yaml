format: tickclash-run
version: 1
key: 1
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 1
difficulty: 1
hp: 90
max_hp: 90
gold: 206
level: 5
xp: 10
deck: [strike, strike, guard, slam, stab, guard, bandage, stab, bandage, quake]
relics: [thick_skin, scissors, heart]
act: foundry
path: [0]
room:
  kind: event
  stage: open
  rolls: {events: 1}
  event: collector
  page: start
events_met: [gift, collector]
tally:
  floors: 8
  fights: 5
  elites: 1
  bosses: 1
  attacks_due: 26
  decisions: 40
  ticks: 218
  hp_lost: 36
  gold_earned: 161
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
