#pragma once

#include "run/invariants.hpp"
#include "target.hpp"

namespace tickclash::test {

inline void PlayAtRandom(RunManager& run, int steps) {
  RunAuditor auditor(run);
  Random random(kDefaultSeed);
  for (; steps > 0 && !run.over(); --steps) {
    const std::vector<RunCommand> legal = run.LegalCommands();
    Require(!legal.empty(), "a run that is not over can go on");
    const RunCommand command = legal[random.Below(static_cast<int>(legal.size()))];
    const std::string fault = auditor.Apply(run, command);
    Require(fault.empty(), fault);
  }
}

}  // namespace tickclash::test
