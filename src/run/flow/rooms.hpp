#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

/// What the build gives, before any act or trigger.
RunState StartingState(const Game& game, RunSetup setup);
/// Takes a starting state into the first act.
void BeginRun(RunContext& context);

/// Makes the map of that act, counted from 1.
void BeginAct(RunContext& context, int number);

/// Enters the room at that place on the next floor.
void Travel(RunContext& context, int place);

/// Begins what a blank room holds. An event or a battle that it has already is not rolled.
void EnterRoom(RunContext& context);

/// Declines what is on offer, or else goes on from the room's present stage.
void Continue(RunContext& context);

/// Gives the gold and experience, or that share of them, and makes the offers.
void GrantSpoils(RunContext& context, RewardKind kind, Decimal share = kOne);

void TamperWith(RunContext& context, int bot, int tamper);

/// Plays the Arena's match and settles the bet, if there is a stake.
void PlayMatch(RunContext& context, int bot, int stake);

}  // namespace tickclash
