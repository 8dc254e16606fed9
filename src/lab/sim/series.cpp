#include "lab/sim/series.hpp"

#include <algorithm>

#include "bots/bot.hpp"

namespace tickclash::lab {
namespace {

/// How many trials it takes before one that has not been seen yet cannot matter.
double CountForTheUnseen(const Trials& trials, const Extent& extent, const Estimate& reached) {
  // What is in none of n trials may yet, within the interval, be in this many of n.
  constexpr double kUnseen = 3.7;
  const bool streak = reached.Width() <= 1e-6 * std::max(1.0, std::abs(reached.mean));
  const bool health = extent.measure == Measure::kHpLost;
  // One fight can cost all health where others cost next to none. A run is many fights.
  if (!streak && (!health || trials.spec().IsRuns())) return 0;
  const int most = health ? trials.MostHealth() : trials.game().content.rules.tick_limit;
  return kUnseen * (IsRate(extent.measure) ? 1 : most) / *extent.precision;
}

}  // namespace

bool IsPrecise(const Trials& trials, const Extent& extent, std::int64_t count,
               const Estimate& reached) {
  return reached.IsKnown() && reached.Width() <= *extent.precision &&
         static_cast<double>(count) >= CountForTheUnseen(trials, extent, reached);
}

Share Changes::EntryOf(const RunRecord& run) {
  Share sum{0, static_cast<double>(run.fights.size())};
  for (const FightRecord& fight : run.fights) sum.amount += fight.entry_hp;
  return sum;
}

bool Changes::HealthLostMisleads() const {
  const auto side = [](const Estimate& change) {
    return (change.low > 0 ? 1 : 0) - (change.high < 0 ? 1 : 0);
  };
  const int lost = side(Of(Measure::kHpLost));
  return lost != 0 && (side(EntryHealth()) == lost || side(Of(Measure::kWinRate)) == lost);
}

std::string LabelOf(const TrialSpec& spec) {
  return bots::Describe(spec.bot) + (spec.IsRuns() ? " runs" : " fights");
}

void PlayToExtent(const Runner& runner, const Trials& trials, const Extent& extent,
                  const std::function<void(const Batch&)>& play,
                  const std::function<Estimate()>& estimate) {
  const std::string label = LabelOf(trials.spec());
  if (!extent.precision) return play({label, extent.count});

  // Few samples can look alike by luck, and so promise a precision that they do not have.
  constexpr double kFirstCount = 100;
  constexpr double kLeastGrowth = 1.05;
  constexpr double kMostGrowth = 8;
  const auto builds = std::max<std::int64_t>(1, std::ssize(trials.builds()));
  double wanted = kFirstCount;
  for (std::int64_t done = 0; done < extent.count && !runner.interrupted();) {
    const auto rounds = (static_cast<std::int64_t>(wanted) + builds - 1) / builds;
    const std::int64_t end = std::min(extent.count, rounds * builds);
    play({label, end, done});
    done = end;
    const Estimate so_far = estimate();
    // A measure that no trial has shown, such as Clashes where nobody attacks, never narrows.
    if (!so_far.IsKnown() || IsPrecise(trials, extent, done, so_far)) return;
    const double excess = so_far.Width() / *extent.precision;
    // An interval narrows with the root of the count, or near 0 and 1 with the count itself.
    const bool at_edge = so_far.mean == so_far.low || so_far.mean == so_far.high;
    const double unseen = CountForTheUnseen(trials, extent, so_far) / static_cast<double>(done);
    const double growth = std::max(at_edge ? excess : excess * excess, unseen);
    wanted = static_cast<double>(done) * std::clamp(growth, kLeastGrowth, kMostGrowth);
  }
}

}  // namespace tickclash::lab
