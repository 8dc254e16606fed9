format: tickclash-run
version: 2
key: 21
packs:
  - {id: base, hash: 737083809586075222}
  - {id: pack, hash: 6326649079928608792}
  - id: pack_custom
    hash: 6547679097626738888
build: {class: knight, specialization: fencer, secondary: mage}
seed: 161665015
difficulty: 1
custom_modifiers: [toll]
daily: 2030-01-02
chronicled: true
hp: 64
max_hp: 64
gold: 25
level: 1
xp: 0
deck: [cut, cut, cut+, duck, ember, shuffle_off]
relics: [foil]
act: porch
path: []
room:
  kind: event
  stage: open
  rolls: {events: 1}
  event: crossroads
  page: start
  left_out: [1]
events_met: [crossroads]
chronicle: {relics: [foil]}
tally: {}
map:
  boss: nest
  width: 1
  floors:
    - [{room: fight, column: 0, level: 1, next: [0]}]
    - [{room: arena, column: 0, level: 1, next: [0]}]
    - [{room: rest, column: 0, level: 1, next: [0]}]
    - [{room: boss, column: 0, level: 2}]
end: here
