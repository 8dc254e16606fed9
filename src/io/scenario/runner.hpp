#pragma once

#include <optional>
#include <string>
#include <vector>

#include "combat/combat_manager.hpp"
#include "defs/content.hpp"

namespace tickclash::io {

struct StepFailure {
  SourcePlace place;
  /// The step, counted from 1, and the tick on which it failed.
  int step = 0;
  int tick = 0;
  std::string expected;
  std::string actual;
};

/// Plays or checks one step, adds its commands to `played`, and returns all that was wrong with it.
std::vector<StepFailure> TakeStep(CombatManager& fight, const Step& step,
                                  std::vector<Command>& played, EventSink* sink = nullptr);

/// Plays a scenario's steps up to the first that fails, and returns all that was wrong with that
/// one; nothing if the scenario passes. `seed` replaces the scenario's.
std::vector<StepFailure> RunScenario(const Content& content, const ScenarioDef& scenario,
                                     EventSink* sink = nullptr, std::optional<Seed> seed = {});

/// "FILE:LINE:COLUMN: error: ..." with the expected and the actual value; each line is ended.
std::string Render(const ScenarioDef& scenario, const StepFailure& failure);

}  // namespace tickclash::io
