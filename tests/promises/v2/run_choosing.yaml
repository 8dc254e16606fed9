format: tickclash-run
version: 2
key: 12
packs:
  - {id: base, hash: 737083809586075222}
  - {id: pack, hash: 6326649079928608792}
  - {id: second, hash: 3112201515698720010}
build: {class: knight, specialization: fencer, secondary: mage}
seed: 2
difficulty: 1
hp: 52
max_hp: 66
gold: 41
level: 2
xp: 4
deck: [duck, ember, shuffle_off, notch, sift, wind, wind, wind, finish+]
relics: [foil, ledger]
items: [smoke]
marks: [{place: 3, counter: notches, amount: 2}]
trigger_counts: [{status: ledger, trigger: 1, count: 10}]
run_trigger_counts: [{relic: ledger, trigger: 0, count: 2}]
blessings: [{status: zeal, stacks: 1, fights: 1}]
roster: [{id: page, hp: 20, max_hp: 20}]
flags: [{flag: oaths, value: 1}]
act: porch
path: [1, 0]
room:
  kind: fight
  stage: spoils
  rolls: {encounters: 1, fights: 1, gold: 1, cards: 1, effects: 1, items: 3}
  battle: {encounter: pair, level: 1, rewards: fight}
  gold_found: 8
  xp_found: 8
  answers: 1
choices:
  - effect: {of: level_up, number: 2, action: choose}
    rest:
      tasks: [{of: level_up, number: 8, action: heal}]
      vars: [{var: boon, value: 2}]
offers:
  - {cards: [shuffle_off, ember]}
  - {items: [dart]}
encounters_met: [lone, pair]
events_met: [oath]
tally:
  floors: 2
  fights: 2
  clashes: 2
  staggers: 2
  attacks_due: 8
  decisions: 12
  ticks: 36
  hp_lost: 10
  gold_earned: 16
map:
  boss: nest
  width: 2
  floors:
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: fight, column: 1, level: 1, next: [0]}
    - [{room: fight, column: 0, level: 1, next: [0, 1]}]
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: shop, column: 1, level: 1, next: [1]}
    - - {room: rest, column: 0, level: 1, next: [0]}
      - {room: rest, column: 1, level: 1, next: [0]}
    - [{room: boss, column: 1, level: 2}]
end: here
