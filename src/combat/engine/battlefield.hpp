#pragma once

#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// Who is in the fight, on which side, and where.

void SeatActors(Engine& engine, const FightSetup& setup);

void Summon(Engine& engine, const Scope& scope, const Effect& effect, int count);

/// Takes a dead actor off the field, freeing its slot.
void Unseat(FightState& fight, Actor& actor);

void ChangeFactions(Engine& engine, Actor& actor, FactionSet factions);

void Push(Engine& engine, Actor& actor, int metres, ActorId cause);
void Pull(Engine& engine, Actor& actor, int metres, ActorId cause);

/// Moves `actor` toward `goal` until it is just within `reach`.
void Walk(Engine& engine, Actor& actor, const Actor& goal, Decimal reach);

/// Needed only after `ranks_moved`.
void CloseRanks(Engine& engine);

void ListWithinReach(FightState& fight);

}  // namespace tickclash::engine
