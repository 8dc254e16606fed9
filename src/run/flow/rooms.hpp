#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

/// What the build gives, before any act or trigger.
RunState StartingState(const Game& game, RunSetup setup);
/// Takes a starting state into the first act.
void BeginRun(RunContext& context);

/// Enters the room at that place on the next floor.
void Travel(RunContext& context, int place);

/// Declines what is on offer, or else goes on from the room's present stage.
void Continue(RunContext& context);

/// Gives the gold and experience, and makes the offers.
void GrantSpoils(RunContext& context, RewardKind kind);
void TakeOffered(RunContext& context, int offer, int item);

/// Plays the Arena's match and settles the bet, if there is a stake.
void PlayMatch(RunContext& context, int bot, int stake);

}  // namespace tickclash
