format: tickclash-profile
version: 1
tutorial_done: true
difficulty_won: 1
unlocks: [veteran]
totals: {runs: 2, wins: 1, floors: 10, elites: 0, bosses: 1, clashes: 3, staggers: 2}
leaderboard: [{name: Pinion, wins: 7, losses: 2, titles: 3}]
history:
  - key: 11
    date: 2026-12-25
    build: knight/fencer/mage
    seed: 3
    difficulty: 1
    outcome: died
    cause: Slain by matron
    act: 1
    floor: 5
    level: 3
    max_hp: 64
    gold: 48
    deck: [cut, cut, cut+, duck, ember, shuffle_off, regret, finish, shuffle_off]
    relics: [foil]
    companions: [page]
    tally:
      floors: 5
      fights: 3
      clashes: 2
      staggers: 1
      attacks_due: 34
      decisions: 57
      ticks: 162
      hp_lost: 78
      gold_earned: 23
  - key: 12
    date: 2026-12-25
    build: knight/fencer/mage
    seed: 4
    difficulty: 1
    outcome: won
    cause: Victory
    act: 1
    floor: 5
    level: 3
    max_hp: 64
    gold: 47
    deck: [cut, cut, cut+, duck, ember, shuffle_off, regret, ember, finish]
    relics: [foil]
    companions: [page]
    tally:
      floors: 5
      fights: 4
      bosses: 1
      clashes: 1
      staggers: 1
      attacks_due: 28
      decisions: 43
      ticks: 148
      hp_lost: 45
      gold_earned: 22
end: here
