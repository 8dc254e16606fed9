#include "ui/run/parts/peril.hpp"

namespace tickclash::ui::runs {

Peril PerilOf(const RunManager& run, RunCommand command) {
  // These miss a risk of 5% once in half a million times, and one of 1% once in thirteen.
  constexpr Seed kTrials = 256;
  bool died = false;
  bool lived = false;
  for (Seed seed = 0; seed < kTrials && !(died && lived); ++seed) {
    RunManager trial = RunManager::Resume(run.game(), run.state());
    trial.ResampleHidden(seed);
    const auto rolls = trial.state().room.rolls;
    trial.Apply(command);
    (trial.state().outcome == RunOutcome::kDied ? died : lived) = true;
    if (trial.state().room.rolls == rolls) break;
  }
  if (!died) return Peril::kNone;
  return lived ? Peril::kPossible : Peril::kCertain;
}

}  // namespace tickclash::ui::runs
