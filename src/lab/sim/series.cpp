#include "lab/sim/series.hpp"

#include <algorithm>

#include "bots/bot.hpp"

namespace tickclash::lab {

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
    if (!so_far.IsKnown() || so_far.Width() <= *extent.precision) return;
    const double excess = so_far.Width() / *extent.precision;
    // An interval narrows with the root of the count, or near 0 and 1 with the count itself.
    const bool at_edge = so_far.mean == so_far.low || so_far.mean == so_far.high;
    const double growth = at_edge ? excess : excess * excess;
    wanted = static_cast<double>(done) * std::clamp(growth, kLeastGrowth, kMostGrowth);
  }
}

}  // namespace tickclash::lab
