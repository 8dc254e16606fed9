#pragma once

#include <vector>

#include "arena/match.hpp"

namespace tickclash::ui {

/// Fits a match into a given time. The wandering and the ties are hurried most, so that the
/// collisions that put a bot out can still be read. Times are in ticks at the usual speed.
class MatchPace {
 public:
  /// With a `limit` of 0, or one that the match keeps anyway, nothing is hurried.
  MatchPace(const arena::ArenaDef& arena, const arena::Bout& bout, double limit);

  /// How many of the match's ticks pass in so much time, from the moment `from` of the match.
  double TicksIn(double time, double from) const;

 private:
  std::vector<bool> decisive_;  ///< For each tick.
  double decisive_rate_ = 1;
  double idle_rate_ = 1;
};

}  // namespace tickclash::ui
