format: tickclash-run
version: 1
key: 1
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 1
difficulty: 1
hp: 58
max_hp: 72
gold: 85
level: 2
xp: 10
deck: [strike, strike, strike, guard, guard, slam, stab, guard, bandage]
relics: [thick_skin, scissors]
act: cellar
path: [1, 0, 0]
room:
  kind: elite
  stage: spoils
  rolls: {encounters: 1, fights: 1, gold: 1, cards: 1, relics: 1}
  battle: {encounter: ogre_and_rat, level: 2, rewards: elite}
  gold_found: 28
  xp_found: 20
picks: [{action: remove_card, left: 2}]
encounters_met: [rat, ogre_and_rat]
events_met: [gift]
tally:
  floors: 3
  fights: 2
  elites: 1
  attacks_due: 11
  decisions: 13
  ticks: 75
  hp_lost: 14
  gold_earned: 40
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
