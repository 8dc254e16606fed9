format: tickclash-run
version: 2
key: 12
packs:
  - {id: base, hash: 11711852761015828349}
  - {id: run_language, hash: 158289836452540989}
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 6
difficulty: 1
hp: 46
max_hp: 70
gold: 202
level: 6
xp: 0
deck: [guard, guard, stab, guard, sift, wind, bandage, quake, stab, stab+, stab, stab+]
relics: [thick_skin, ledger, buckler]
items: [dart]
marks: [{place: 4, given: [retain]}]
trigger_counts: [{status: ledger, trigger: 1, count: 29}]
run_trigger_counts: [{relic: ledger, trigger: 0, count: 8}]
act: cellar
path: [2, 1, 0, 0, 1, 1, 0]
room:
  kind: boss
  stage: spoils
  rolls: {encounters: 1, fights: 1, gold: 1, cards: 1, relics: 1, effects: 2, items: 1}
  battle: {encounter: warden, level: 3, rewards: boss}
  gold_found: 91
  xp_found: 40
  answers: 1
choices:
  - effect: {of: level_up, number: 2, action: choose}
    rest:
      tasks: [{of: level_up, number: 8, action: heal}]
      vars: [{var: boon, value: 3}]
  - effect: {of: level_up, number: 2, action: choose}
    rest:
      tasks: [{of: level_up, number: 8, action: heal}]
      vars: [{var: boon, value: 3}]
offers:
  - {cards: [bomb, quake]}
  - {relics: [crown, heart]}
encounters_met: [rat, ogre_and_rat, rats, warden]
events_met: [gift, collector]
tally:
  floors: 7
  fights: 4
  elites: 1
  bosses: 1
  clashes: 4
  staggers: 2
  attacks_due: 24
  decisions: 38
  ticks: 179
  hp_lost: 37
  gold_earned: 261
  removals: 1
map:
  boss: warden
  width: 4
  floors:
    - - {room: fight, column: 1, level: 1, next: [0, 1]}
      - {room: fight, column: 2, level: 1, next: [1]}
      - {room: fight, column: 3, level: 1, next: [1]}
    - - {room: fight, column: 1, level: 1, next: [0]}
      - {room: shop, column: 2, level: 1, next: [0, 1]}
    - - {room: elite, column: 2, level: 7, over_levelled: true, next: [0]}
      - {room: event, column: 3, level: 1, next: [0]}
    - [{room: event, column: 3, level: 2, next: [0, 1]}]
    - - {room: event, column: 2, level: 2, next: [0, 1]}
      - {room: fight, column: 3, level: 2, next: [1]}
    - - {room: rest, column: 1, level: 2, next: [0]}
      - {room: rest, column: 2, level: 2, next: [0]}
    - [{room: boss, column: 2, level: 3}]
end: here
