#pragma once

#include "run/flow/reading.hpp"

namespace tickclash {

/// Runs it until it is done, the run is over, or it has to wait for the player. What is left of it
/// then waits in the state, beside the question.
void Perform(RunContext& context, RunScript script);

void RunEffects(RunContext& context, const std::vector<RunEffect>& effects,
                const RunHappening& event = {});

Decimal ChanceOf(const RunReading& reading, const RunEffect& effect);

/// The places of the options of a `choose` whose conditions hold, but for those `left_out`.
std::vector<int> OpenOptions(const RunReading& reading, const RunEffect& effect,
                             const std::vector<int>& left_out = {});

/// Calls `visit` with each living target of the effect. `State` is a RunState, const or not.
template <class State, class Visit>
void ForEachTarget(State& run, const RunEffect& effect, const Visit& visit) {
  if (effect.aim != RunAim::kCompanions) visit(nullptr);
  if (effect.aim == RunAim::kPlayer) return;
  for (auto& companion : run.roster) {
    if (!companion.IsFallen()) visit(&companion);
  }
}

}  // namespace tickclash
