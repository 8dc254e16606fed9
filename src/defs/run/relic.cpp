#include "defs/run/relic.hpp"

#include <algorithm>

namespace tickclash {

void AddStacks(std::vector<StatusStacks>& statuses, const std::vector<StatusStacks>& more) {
  for (const StatusStacks gain : more) {
    const auto held = std::find_if(statuses.begin(), statuses.end(),
                                   [&](StatusStacks other) { return other.status == gain.status; });
    if (held == statuses.end()) {
      statuses.push_back(gain);
    } else {
      held->stacks = std::min(kMaxValue, held->stacks + gain.stacks);
    }
  }
}

}  // namespace tickclash
