#pragma once

#include <string>

#include "run/run_manager.hpp"

namespace tickclash {

/// What is impossible about this state; empty if nothing is.
std::string StateFault(const Game& game, const RunState& run);

/// Checks a run after each command, whoever plays it: the state is possible, there is a legal
/// command, the results account for every change of health, gold, deck and relics, the fallen stay
/// fallen, and health carries into and out of fights.
class RunAuditor {
 public:
  explicit RunAuditor(const RunManager& run) : before_(run.state()) {}

  /// Applies a command, which must be legal. Returns the first fault found; empty if none.
  std::string Apply(RunManager& run, RunCommand command);

 private:
  RunState before_;
};

}  // namespace tickclash
