#pragma once

#include "run/flow/context.hpp"
#include "run/run_manager.hpp"

namespace tickclash {

RunRefusal CheckDeployment(const Game& game, const RunState& run, int mask);

void Deploy(RunState& run, int mask);

/// The room's battle at tick 0. It depends on the state alone, so a save can make it again.
RunFight StartFight(const Game& game, const RunState& run);

/// Carries a fight that is over into the run: wounds, items, marks, deeds, and spoils or the end.
void SettleFight(RunContext& context, const RunFight& fight);

}  // namespace tickclash
