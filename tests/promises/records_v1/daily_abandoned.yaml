format: tickclash-record
version: 1
key: 14930373749381810304
date: 2026-12-25
packs:
  - {id: base, hash: 737083809586075222}
  - {id: pack, hash: 6326649079928608792}
  - {id: pack_custom, hash: 6547679097626738888}
build: mage/hermit/knight
seed: 837735422
difficulty: 1
custom_modifiers: [toll]
daily: 2031-04-05
assists: {hint: true, undo: true}
reached: {outcome: abandoned, act: 1, floor: 3, floors: 3, hp: 39, gold: 24}
choices:
  - {option: Stay, at: 2}
  - {travel: fight, at: 0, hp: 48}
  - {play: ember, target: imp}
  - {play: ember, target: imp}
  - skip
  - skip
  - {play: duck}
  - {play: ember, target: imp}
  - continue
  - {travel: arena, at: 0, hp: 39}
  - {option: Two, at: 1}
  - {tamper: Cog, at: 0}
  - {bet: Cam, at: 1}
  - continue
  - {travel: rest, at: 0, hp: 39}
end: here
