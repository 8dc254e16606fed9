format: tickclash-run
version: 2
key: 11
packs:
  - {id: base, hash: 737083809586075222}
  - {id: pack, hash: 6326649079928608792}
  - {id: second, hash: 3112201515698720010}
build: {class: knight, specialization: fencer, secondary: mage}
seed: 27
difficulty: 1
hp: 65
max_hp: 65
gold: 34
level: 1
xp: 8
deck: [cut, cut+, duck, ember, shuffle_off, notch, sift, wind, ember]
relics: [foil, ledger]
items: [dart]
marks: [{place: 5, counter: notches, amount: 1}]
trigger_counts: [{status: ledger, trigger: 1, count: 9}]
run_trigger_counts: [{relic: ledger, trigger: 0, count: 1}]
act: porch
path: [1, 1]
room:
  kind: fight
  stage: fight
  rolls: {encounters: 1}
  battle: {encounter: pair, level: 1, rewards: fight}
encounters_met: [lone, pair]
events_met: [oath]
tally:
  floors: 2
  fights: 2
  clashes: 1
  staggers: 1
  attacks_due: 5
  decisions: 9
  ticks: 30
  gold_earned: 9
map:
  boss: nest
  width: 2
  floors:
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: fight, column: 1, level: 1, next: [1]}
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: fight, column: 1, level: 1, next: [0]}
    - [{room: event, column: 0, level: 1, next: [0, 1]}]
    - - {room: rest, column: 0, level: 1, next: [0]}
      - {room: rest, column: 1, level: 1, next: [0]}
    - [{room: boss, column: 1, level: 2}]
fight:
  commands:
    - {answer: Brace}
    - {use: dart, target: imp_2}
    - {play: ember, target: urn}
    - {play: ember, target: imp}
    - {play: cut+, target: imp_2}
    - {play: shuffle_off, choose: notch}
    - {play: wind, target: imp, ticks: 3}
    - {play: sift}
    - {answer: wind}
  tick: 17
  hp: 59
  digest: 8880261421951982510
end: here
