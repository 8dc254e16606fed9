#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "combat/fight_state.hpp"

namespace tickclash {

/// Each limit of a `Tally::limits_met`, in words.
inline std::vector<std::string> ExplainLimits(std::uint16_t limits_met) {
  const Tally tally{.limits_met = limits_met};
  std::vector<std::string> words;
  for (int index = 0; index < kLimitCount; ++index) {
    const auto limit = static_cast<Limit>(index);
    if (tally.Met(limit)) words.push_back(Explain(limit));
  }
  return words;
}

}  // namespace tickclash
