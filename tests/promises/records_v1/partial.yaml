format: tickclash-record
version: 1
key: 11
date: 2026-12-25
packs:
  - {id: base, hash: 737083809586075222}
  - {id: pack, hash: 6326649079928608792}
  - {id: second, hash: 3112201515698720010}
build: knight/fencer/mage
seed: 27
difficulty: 1
reached: {outcome: ongoing, act: 1, floor: 2, floors: 2, hp: 65, gold: 34}
from: "format: tickclash-run\nversion: 2\nkey: 11\nbuild: {class: knight, specialization: fencer, secondary: mage}\nseed: 27\ndifficulty: 1\nhp: 65\nmax_hp: 65\ngold: 34\nlevel: 1\nxp: 8\ndeck: [cut, cut+, duck, ember, shuffle_off, notch, sift, wind, ember]\nrelics: [foil, ledger]\nitems: [dart]\nmarks: [{place: 5, counter: notches, amount: 1}]\ntrigger_counts: [{status: ledger, trigger: 1, count: 9}]\nrun_trigger_counts: [{relic: ledger, trigger: 0, count: 1}]\nact: porch\npath: [1, 1]\nroom:\n  kind: fight\n  stage: fight\n  rolls: {encounters: 1}\n  battle: {encounter: pair, level: 1, rewards: fight}\nencounters_met: [lone, pair]\nevents_met: [oath]\ntally:\n  floors: 2\n  fights: 2\n  clashes: 1\n  staggers: 1\n  attacks_due: 5\n  decisions: 9\n  ticks: 30\n  gold_earned: 9\nmap:\n  boss: nest\n  width: 2\n  floors:\n    - - {room: fight, column: 0, level: 1, next: [0]}\n      - {room: fight, column: 1, level: 1, next: [1]}\n    - - {room: fight, column: 0, level: 1, next: [0]}\n      - {room: fight, column: 1, level: 1, next: [0]}\n    - [{room: event, column: 0, level: 1, next: [0, 1]}]\n    - - {room: rest, column: 0, level: 1, next: [0]}\n      - {room: rest, column: 1, level: 1, next: [0]}\n    - [{room: boss, column: 1, level: 2}]\nend: here\n"
choices:
  - {answer: Brace}
  - {use: dart, target: imp_2}
  - {play: ember, target: urn}
  - {play: ember, target: imp}
  - {play: cut+, target: imp_2}
  - {play: shuffle_off, choose: notch}
  - {play: wind, target: imp, ticks: 3}
  - {play: sift}
  - {answer: wind}
  - {answer: duck}
  - skip
  - skip
  - {play: sift}
  - {answer: shuffle_off}
  - done
  - skip
  - {play: wind, target: imp, ticks: 2}
end: here
