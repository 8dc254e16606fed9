#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

// The state machines of enemies and companions.

/// In entry order, actors whose stagger or recovery is over come to, and idle ones begin their next
/// move.
void BeginMoves(Engine& engine);

void ResolveMove(Engine& engine, Actor& actor);

/// Ends the turn if the move that just resolved, or was negated or interrupted, was its last.
void FinishMove(Engine& engine, Actor& actor);

/// Cuts the turn short, with whatever move is under way.
void DropTurn(const FightState& fight, Actor& actor);

/// `set_state`. Does nothing to an actor that lacks the state or is already in it.
bool ForceState(Engine& engine, Actor& actor, StateNameId name);

}  // namespace tickclash::engine
