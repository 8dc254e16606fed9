#pragma once

#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// Who is in the fight, on which side, and where.

void SeatActors(Engine& engine, const FightSetup& setup);

/// Returns how many fitted.
int Summon(Engine& engine, const Scope& scope, const Effect& effect, int count);

/// Takes an actor off the field, freeing its slot.
void Unseat(FightState& fight, Actor& actor);
/// Drops its counts, once its last triggers have run.
void ForgetActor(FightState& fight, ActorId id);

/// False if nothing changed.
bool ChangeFactions(Engine& engine, Actor& actor, FactionSet factions);

/// Returns the whole metres moved. The player never moves.
int MoveTo(Engine& engine, Actor& actor, Decimal distance, ActorId cause);

/// Moves `actor` toward `goal` until it is just within `reach`.
void Walk(Engine& engine, Actor& actor, const Actor& goal, Decimal reach);

/// Needed only after `ranks_moved`.
void CloseRanks(Engine& engine);

}  // namespace tickclash::engine
