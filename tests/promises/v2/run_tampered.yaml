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
assists: {hint: true, undo: true}
hp: 58
max_hp: 64
gold: 31
level: 1
xp: 8
deck: [cut, cut, cut+, duck, ember, shuffle_off, shuffle_off]
relics: [foil]
run_trigger_counts: [{trigger: 0, count: 2}]
act: porch
path: [0, 0]
room:
  kind: arena
  stage: open
  rolls: {events: 1}
  bout:
    bots: [Cog, Cam]
    seed: 3919765931752420945
    tampering: {bot: 1, tamper: Wedge}
  answers: 1
encounters_met: [lone]
events_met: [crossroads]
cards_offered: [shuffle_off, ember]
chronicle:
  health: {act: [1, 1], floor: [0, 1], room: [event, fight], hp: [64, 58], max_hp: [64, 64]}
  cards:
    - {card: shuffle_off, plays: 1}
    - {card: ember, plays: 1, damage: 8}
    - {card: cut, plays: 2, damage: 10}
  relics: [foil]
  enemies: [imp]
tally: {floors: 2, fights: 1, attacks_due: 2, decisions: 4, ticks: 12, hp_lost: 6, gold_earned: 8}
map:
  boss: nest
  width: 1
  floors:
    - [{room: fight, column: 0, level: 1, next: [0]}]
    - [{room: arena, column: 0, level: 1, next: [0]}]
    - [{room: rest, column: 0, level: 1, next: [0]}]
    - [{room: boss, column: 0, level: 2}]
end: here
