format: tickclash-profile
version: 2
tutorial_done: false
difficulty_won: 0
unlocks: []
totals: {runs: 1, wins: 0, floors: 2, elites: 0, bosses: 0, clashes: 0, staggers: 0}
leaderboard: []
best_won: [{build: knight/fencer/mage, difficulty: 1}]
met: {relics: [foil], enemies: [imp]}
history:
  - key: 21
    date: 2030-01-02
    build: knight/fencer/mage
    seed: 161665015
    difficulty: 1
    outcome: abandoned
    cause: Abandoned
    act: 1
    floor: 2
    level: 1
    max_hp: 64
    gold: 31
    deck: [cut, cut, cut+, duck, ember, shuffle_off, shuffle_off]
    relics: [foil]
    tally:
      floors: 2
      fights: 1
      attacks_due: 2
      decisions: 4
      ticks: 12
      hp_lost: 6
      gold_earned: 8
    packs:
      - {id: base, hash: 737083809586075222}
      - {id: pack, hash: 6326649079928608792}
      - {id: pack_custom, hash: 6547679097626738888}
    custom_modifiers: [toll]
    daily: 2030-01-02
    assists: {hint: true, undo: true}
    score:
      - {label: Floors, points: 20}
      - {label: Modifiers (+50%), points: 10}
    best_cards:
      - {card: cut, plays: 2, damage: 10}
      - {card: ember, plays: 1, damage: 8}
    health:
      act: [1, 1, 1]
      floor: [0, 1, 2]
      room: [event, fight, arena]
      hp: [64, 58, 58]
      max_hp: [64, 64, 64]
end: here
