format: tickclash-profile
version: 1
tutorial_done: false
difficulty_won: 1
unlocks: [first_run, first_win]
totals: {runs: 1, wins: 1, floors: 17, elites: 1, bosses: 3, clashes: 1, staggers: 1}
leaderboard:
  - {name: Pinion, wins: 5, losses: 2, titles: 2}
  - {name: Ratchet, wins: 2, losses: 1, titles: 1}
  - {name: Fusee, wins: 0, losses: 2, titles: 0}
history:
  - key: 1
    date: 2026-01-01
    build: strength/juggernaut/dexterity
    seed: 1
    difficulty: 1
    outcome: won
    cause: Victory
    act: 3
    floor: 5
    level: 8
    max_hp: 90
    gold: 447
    deck: [strike, strike, guard, stab, stab, guard, stab, stab, bandage, quake, quake+]
    relics: [thick_skin, scissors, heart]
    fallen: [hound]
    tally:
      floors: 17
      fights: 8
      elites: 1
      bosses: 3
      clashes: 1
      staggers: 1
      attacks_due: 42
      decisions: 63
      ticks: 335
      hp_lost: 71
      gold_earned: 427
end: here
