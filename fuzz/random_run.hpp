#pragma once

#include "run/run_manager.hpp"
#include "target.hpp"

namespace tickclash::test {

inline void PlayAtRandom(RunManager& run, int steps) {
  Random random(kDefaultSeed);
  for (; steps > 0 && !run.over(); --steps) {
    const std::vector<RunCommand> legal = run.LegalCommands();
    Require(!legal.empty(), "a run that is not over can go on");
    const RunCommand command = legal[random.Below(static_cast<int>(legal.size()))];
    Require(run.Apply(command) == RunRefusal::kNone, "a legal command is accepted");
  }
}

}  // namespace tickclash::test
