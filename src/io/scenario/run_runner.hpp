#pragma once

#include "defs/game.hpp"
#include "io/scenario/runner.hpp"

namespace tickclash::io {

/// As `RunScenario`, for an entry of `run_scenarios`. `trace` gets a line for each thing that
/// happens outside its fights, and `limits` the words for each limit of the engine that is met.
std::vector<StepFailure> RunScenario(const Game& game, const RunScenarioDef& scenario,
                                     std::vector<std::string>* trace = nullptr,
                                     std::optional<Seed> seed = {},
                                     std::vector<std::string>* limits = nullptr);

std::string Render(const RunScenarioDef& scenario, const StepFailure& failure);

}  // namespace tickclash::io
