#include "lab/targets/standing.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace tickclash::lab {
namespace {

constexpr double kNoBound = std::numeric_limits<double>::infinity();

/// How far an interval may reach across a bound and still tell something.
double ToleranceOf(const TargetDef& target, double min, double max) {
  const double bound = std::abs(target.min ? min : max);
  const bool ranged = target.min && target.max;
  if (!IsRate(target.measure)) return std::max((ranged ? max - min : bound) / 3, 0.5);
  return std::clamp((ranged ? max - min : std::min(bound, 1 - bound)) / 3, 0.025, 0.1);
}

}  // namespace

std::string_view Word(Standing standing) {
  constexpr std::array<std::string_view, 7> kWords{
      "met",    "probably met", "within chance", "too wide to tell", "probably missed",
      "missed", "not measured"};
  return kWords[static_cast<int>(standing)];
}

Standing StandingOf(const TargetDef& target, const Estimate& estimate, std::size_t rows) {
  if (!estimate.IsKnown()) return Standing::kUnmeasured;
  const double min = BoundOr(target.min, -kNoBound);
  const double max = BoundOr(target.max, kNoBound);
  const auto outside = [&](const Estimate& range) { return range.low > max || range.high < min; };
  if (estimate.low >= min && estimate.high <= max) return Standing::kMet;
  const bool inside = min <= estimate.mean && estimate.mean <= max;
  if (IsSearch(target.measure)) {
    if (outside(estimate)) return Standing::kMissed;
    return inside ? Standing::kProbablyMet : Standing::kProbablyMissed;
  }
  // What must never happen, or always, takes one case to disprove.
  const bool absolute = IsRate(target.measure) && (max == 0 || min == 1);
  if (absolute && outside(estimate) && !target.minus && !target.from_mean) return Standing::kMissed;
  if (outside(OneOfMany(estimate, rows))) return Standing::kMissed;

  const double tolerance = ToleranceOf(target, min, max);
  const bool near = estimate.low >= min - tolerance && estimate.high <= max + tolerance;
  if (inside) return near ? Standing::kProbablyMet : Standing::kUnclear;
  if (rows > 1 && near) return Standing::kWithinChance;
  const double reach_in = estimate.mean > max ? max - estimate.low : estimate.high - min;
  return reach_in > (rows > 1 ? 0 : tolerance) ? Standing::kUnclear : Standing::kProbablyMissed;
}

}  // namespace tickclash::lab
