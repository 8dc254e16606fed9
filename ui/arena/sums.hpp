#pragma once

#include <string>
#include <vector>

#include "ui/arena/playback.hpp"

namespace tickclash::ui {

struct CollisionSum {
  int bot = 0;
  std::string text;  ///< "1 XOR 0 = 1".
};

/// The sums known `age` ticks into a collision: the first at once, and the second, if it is needed,
/// after a moment's suspense.
std::vector<CollisionSum> SumsShown(const MatchPlayback& playback,
                                    const arena::Collision& collision, double age);

}  // namespace tickclash::ui
