#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

/// Runs them in order, until the run is over. Picks and offers queue up for the player.
void RunEffects(RunContext& context, const std::vector<RunEffect>& effects);

/// Runs that perk's triggers for the moment. `relic` is empty for a difficulty level.
void FirePerk(RunContext& context, const Perk& perk, RelicId relic, RunMoment moment);
/// The same for every perk held.
void FireTriggers(RunContext& context, RunMoment moment);

/// What the effect would do now to `who`, null being the player: its value with modifiers, and
/// within what can happen.
int AmountOf(const Game& game, const RunState& run, const RunEffect& effect, const Companion* who);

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
