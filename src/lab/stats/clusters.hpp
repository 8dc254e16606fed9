#pragma once

#include <span>
#include <vector>

namespace tickclash::lab {

/// Different numbers from 0 up, in any order: the cards that a deck holds.
using Members = std::vector<int>;

/// Sets that are like each other.
struct Group {
  std::vector<int> sets;  ///< Places among those given.
  /// What its sets hold far more often than the others do, the most telling first.
  Members marks;
};

/// With fewer sets than this, no second group can be found.
inline constexpr int kLeastSetsToSplit = 16;

/// Sorts sets into groups, the largest first. A group is split in two, along its first principal
/// component, only if its members go together more than in any of 39 shuffles that keep each set's
/// size and each member's count, and if each part has marks of its own. So sets that were filled
/// independently stay one group, however many they are.
std::vector<Group> GroupSets(std::span<const Members> sets);

}  // namespace tickclash::lab
