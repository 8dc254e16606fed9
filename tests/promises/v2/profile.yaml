format: tickclash-profile
version: 2
tutorial_done: false
difficulty_won: 1
unlocks: []
totals: {runs: 1, wins: 1, floors: 5, elites: 0, bosses: 1, clashes: 3, staggers: 1}
leaderboard: []
history:
  - key: 13
    date: 2026-01-05
    build: knight/fencer/mage
    seed: 1
    difficulty: 1
    outcome: won
    cause: Victory
    act: 1
    floor: 5
    level: 3
    max_hp: 72
    gold: 47
    deck: [cut+, duck, ember, shuffle_off, notch, sift, wind, ember, shuffle_off]
    relics: [foil, ledger]
    companions: [page]
    tally:
      floors: 5
      fights: 4
      bosses: 1
      clashes: 3
      staggers: 1
      attacks_due: 22
      decisions: 38
      ticks: 110
      hp_lost: 26
      gold_earned: 22
    packs:
      - {id: base, hash: 737083809586075222}
      - {id: pack, hash: 6326649079928608792}
      - {id: second, hash: 3112201515698720010}
end: here
