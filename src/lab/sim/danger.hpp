#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lab/sim/records.hpp"

namespace tickclash::lab {

/// How hard one stretch of the run presses: a floor, an act or all of it.
struct Danger {
  /// One run's fights there, as one sample.
  void Add(std::span<const FightRecord> fights);

  std::int64_t reached = 0;  ///< Runs.
  std::int64_t defeats = 0;
  Ratio entry_health;
  Ratio hp_lost;
  Ratio free;
  // Of ordinary fights only.
  Ratio ordinary_free;
  Ratio ordinary_overlap;
};

/// The danger of a run from its first floor to its last.
struct DangerCurve {
  struct OfAct {
    Danger all;
    /// Floor 0 is before the first room, and the boss stands above the last.
    std::vector<Danger> floors;
  };

  explicit DangerCurve(const Game& game);
  void Add(const Game& game, const RunRecord& run);

  /// Of all lost runs, those that ended there.
  Estimate DefeatShare(std::int64_t defeats) const {
    return RateOf(static_cast<double>(defeats), static_cast<double>(all.defeats));
  }

  Danger all;
  std::vector<OfAct> acts;  ///< In the order played.
};

/// Counted from 1.
int NumberOf(const Game& game, ActId act);

}  // namespace tickclash::lab
