#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

// The state machines of enemies and companions.

inline void StartAction(const FightState& fight, Actor& actor, const Action* action, int ticks) {
  actor.activity = Activity::kActing;
  actor.action = action;
  actor.begun = fight.tick;
  actor.due = fight.tick + ticks;
  actor.delayed = 0;
}

inline void StopAction(Actor& actor) {
  actor.activity = Activity::kIdle;
  actor.action = nullptr;
}

/// In entry order, actors whose stagger is over recover, and idle ones begin their next move.
void BeginMoves(Engine& engine);

void ResolveMove(Engine& engine, Actor& actor);

/// Ends the turn if the move that just resolved or was negated was its last.
void FinishMove(Engine& engine, Actor& actor);

/// Cuts the turn short, with whatever move is under way.
void DropTurn(const FightState& fight, Actor& actor);

/// `set_state`. Does nothing to an actor that lacks the state or is already in it.
void ForceState(Engine& engine, Actor& actor, StateNameId name);

}  // namespace tickclash::engine
