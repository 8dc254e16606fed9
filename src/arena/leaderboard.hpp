#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/match.hpp"

namespace tickclash::arena {

struct Standing {
  std::string name;
  std::int64_t wins = 0;    ///< Collisions won.
  std::int64_t losses = 0;  ///< Collisions lost.
  std::int64_t titles = 0;  ///< Matches won.

  friend bool operator==(const Standing&, const Standing&) = default;
};

/// What one match, as far as it has been played, adds to a bot's standing.
struct Score {
  int wins = 0;
  bool lost = false;
  bool title = false;
};

Score ScoreOf(const Match& match, const Bot& bot);

/// Results by bot name, so that they outlast changes to the roster.
class Leaderboard {
 public:
  /// Counts a match, as far as it has been played.
  void Record(const Match& match);

  /// Adds to the standing of that name; this also restores a saved leaderboard.
  void Add(const Standing& more);
  void Add(const std::string& name, Score score) {
    Add({name, score.wins, score.lost, score.title});
  }

  /// Best first: by most titles, most wins, fewest losses and then name.
  const std::vector<Standing>& standings() const { return standings_; }

  friend bool operator==(const Leaderboard&, const Leaderboard&) = default;

 private:
  std::vector<Standing> standings_;
};

}  // namespace tickclash::arena
