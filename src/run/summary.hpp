#pragma once

#include <string>
#include <vector>

#include "run/run_state.hpp"

namespace tickclash {

// How a run has gone so far.

struct ScoreLine {
  std::string label;
  int points = 0;

  friend bool operator==(const ScoreLine&, const ScoreLine&) = default;
};

/// Each line of `rules.run.score` that gives or takes anything, then what the custom modifiers add.
std::vector<ScoreLine> ScoreLines(const Game& game, const RunState& run);
/// Their sum, and at least 0.
int TotalScore(const std::vector<ScoreLine>& lines);

/// A point for each room, oldest first. The last is the room that the player is in.
std::vector<HealthPoint> HealthOverRun(const Game& game, const RunState& run);

/// At most `count` cards, by their damage and block together, the greatest first.
std::vector<CardAtWork> BestCards(const RunState& run, int count);

}  // namespace tickclash
