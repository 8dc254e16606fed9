#pragma once

#include "run/run_manager.hpp"

namespace tickclash {

/// Sets a run up by hand, for scenarios and for looking at one room. No player can do this.
class RunStage {
 public:
  /// On the map of the first act, before the opening event and any trigger but the
  /// `pickup` of its custom modifiers. Throws std::invalid_argument if the game has no such build
  /// or difficulty.
  static RunManager Begin(const Game& game, const RunScenarioDef& scenario, Seed seed);

  /// Leaves the present room and its offers, and enters the one that the step names.
  static void Enter(RunManager& run, const RunStep& step, RunLog* log = nullptr);

  /// Brings back the options that `among` left out of the open choice or page.
  static void ShowEveryOption(RunManager& run);

  static void Perform(RunManager& run, const std::vector<RunEffect>& effects,
                      RunLog* log = nullptr);
};

}  // namespace tickclash
