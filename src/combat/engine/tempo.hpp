#pragma once

#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// What changes when an actor gets to act.

void Delay(Engine& engine, Actor& actor, int ticks, ActorId cause);
void Hasten(Engine& engine, Actor& actor, int ticks, ActorId cause);

/// The effects, which an actor that has just recovered shrugs off. `by` is the running action.
void BreakPoise(Engine& engine, Actor& actor, int amount, const Scope& by);
void Daze(Engine& engine, Actor& actor, int ticks, const Scope& by);

/// Takes poise, and staggers at none.
void TakePoise(Engine& engine, Actor& actor, int amount, const Scope& by);

}  // namespace tickclash::engine
