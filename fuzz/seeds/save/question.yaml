format: tickclash-run
version: 2
key: 11
packs:
  - {id: base, hash: 11711852761015828349}
  - {id: run_language, hash: 158289836452540989}
build: {class: strength, specialization: juggernaut, secondary: dexterity}
seed: 659
difficulty: 1
hp: 74
max_hp: 74
gold: 64
level: 3
xp: 0
deck: [strike, strike, guard, guard, slam, stab, guard, notch, sift, wind]
relics: [thick_skin, ledger, signet, idol, purse]
items: [dart]
marks: [{place: 7, counter: notches, amount: 2}]
trigger_counts: [{status: ledger, trigger: 1, count: 14}]
run_trigger_counts:
  - {relic: ledger, trigger: 0, count: 7}
  - {relic: ledger, trigger: 1, count: 1}
flags: [{flag: thief, value: 1}]
act: cellar
path: [2, 2, 1, 2, 0]
room:
  kind: fight
  stage: fight
  rolls: {encounters: 1}
  battle: {encounter: thugs, level: 2, rewards: fight}
encounters_met: [rats, rat, thugs]
events_met: [gift, well]
tally:
  floors: 5
  fights: 3
  elites: 1
  attacks_due: 7
  decisions: 17
  ticks: 63
  hp_lost: 1
  gold_earned: 81
  removals: 1
map:
  boss: warden_and_rat
  width: 4
  floors:
    - - {room: fight, column: 1, level: 1, next: [0]}
      - {room: fight, column: 2, level: 1, next: [1]}
      - {room: fight, column: 3, level: 1, next: [2]}
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: fight, column: 1, level: 1, next: [1]}
      - {room: event, column: 3, level: 1, next: [1]}
    - - {room: fight, column: 1, level: 1, next: [0, 1]}
      - {room: fight, column: 2, level: 1, next: [2]}
    - - {room: elite, column: 0, level: 8, over_levelled: true, next: [0]}
      - {room: event, column: 1, level: 2, next: [0]}
      - {room: shop, column: 2, level: 2, next: [0, 1]}
    - - {room: fight, column: 1, level: 2, next: [0, 1]}
      - {room: event, column: 3, level: 2, next: [2]}
    - - {room: rest, column: 0, level: 2, next: [0]}
      - {room: rest, column: 1, level: 2, next: [0]}
      - {room: rest, column: 2, level: 2, next: [0]}
    - [{room: boss, column: 2, level: 3}]
fight:
  commands:
    - {answer: Wait}
    - skip
    - {use: dart, target: thug}
    - {play: strike, target: thug_2}
    - {play: strike, target: thug}
    - {play: notch, target: thug_2}
    - {play: guard}
    - {play: wind, target: thug, ticks: 3}
    - {play: slam, target: thug_2}
    - {play: sift}
    - {answer: guard}
  tick: 39
  hp: 66
  digest: 1393002146770327137
end: here
