CARDS:
  a: &base {ticks: 010, effects: [{action: block, value: "10"}]}
  b: {<<: *base, exhaust: yes}
  c: {extends: b, name: >-
    Long
    name}
---
rules: {hand_size: 3.0}