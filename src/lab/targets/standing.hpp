#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "defs/target.hpp"
#include "lab/stats/estimate.hpp"

namespace tickclash::lab {

/// How a figure stands to its target, from best to worst.
enum class Standing : std::uint8_t {
  kMet,
  kProbablyMet,
  kWithinChance,  ///< Just outside, as one of so many rows may well be.
  kUnclear,       ///< The interval reaches far to the other side of a bound.
  kProbablyMissed,
  kMissed,
  kUnmeasured,
};

constexpr bool IsMet(Standing standing) { return standing <= Standing::kWithinChance; }
constexpr bool IsMissed(Standing standing) {
  return standing == Standing::kProbablyMissed || standing == Standing::kMissed;
}
/// "met", "probably missed".
std::string_view Word(Standing standing);

/// Of one of the target's `rows`.
Standing StandingOf(const TargetDef& target, const Estimate& estimate, std::size_t rows);

inline double BoundOr(std::optional<Decimal> bound, double otherwise) {
  return bound ? bound->hundredths / double{Decimal::kScale} : otherwise;
}

}  // namespace tickclash::lab
