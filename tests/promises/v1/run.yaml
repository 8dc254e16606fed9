format: tickclash-run
version: 1
key: 4242
build: {class: knight, specialization: fencer, secondary: mage}
seed: 11
difficulty: 1
hp: 56
max_hp: 64
gold: 33
level: 1
xp: 8
deck: [cut, cut, cut+, duck, ember, shuffle_off, shuffle_off]
relics: [foil]
blessings: [{status: zeal, stacks: 1, fights: 2}]
roster: [{id: page, hp: 20, max_hp: 20, deployed: true}]
flags: [{flag: oaths, value: 1}]
act: porch
path: [1, 1]
room:
  kind: fight
  stage: fight
  rolls: {encounters: 1}
  battle: {encounter: pair, level: 1, rewards: fight}
encounters_met: [lone, pair]
events_met: [oath]
tally: {floors: 2, fights: 1, attacks_due: 6, decisions: 19, ticks: 63, hp_lost: 6, gold_earned: 8}
map:
  boss: nest
  width: 2
  floors:
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: fight, column: 1, level: 1, next: [1]}
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: fight, column: 1, level: 1, next: [1]}
    - - {room: fight, column: 0, level: 1, next: [0]}
      - {room: shop, column: 1, level: 1, next: [1]}
    - - {room: rest, column: 0, level: 1, next: [0]}
      - {room: rest, column: 1, level: 1, next: [0]}
    - [{room: boss, column: 1, level: 2}]
fight:
  commands:
    - {play: cut+, target: urn}
    - {play: shuffle_off, choose: ember}
    - skip
    - {play: cut, target: imp}
    - {play: shuffle_off, choose: cut+}
    - {play: shuffle_off, choose: duck}
    - {play: shuffle_off, choose: cut}
    - {play: cut, target: imp_2}
  tick: 17
  hp: 47
end: here
