format: tickclash-run
version: 1
key: 1
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 1
difficulty: 1
hp: 69
max_hp: 70
gold: 57
level: 1
xp: 10
deck: [strike, strike, strike, guard, guard, slam, stab, guard]
relics: [thick_skin]
act: cellar
path: [1, 0, 0]
room:
  kind: elite
  stage: fight
  rolls: {encounters: 1}
  battle: {encounter: ogre_and_rat, level: 2, rewards: elite}
encounters_met: [rat, ogre_and_rat]
events_met: [gift]
tally: {floors: 3, fights: 1, attacks_due: 1, decisions: 2, ticks: 12, hp_lost: 1, gold_earned: 12}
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
fight:
  commands:
    - {play: slam, target: ogre}
    - {play: guard}
    - {play: stab, target: ogre}
  tick: 17
  hp: 63
end: here
