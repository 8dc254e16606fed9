# Entries to load before a pack, so that all of its own get other indices.
statuses:
  early: {modifiers: {speed: 1}}
cards:
  early: {unplayable: true}
props:
  crate: {hp: 1}
