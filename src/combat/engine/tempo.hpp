#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// What changes when an actor gets to act. Those that return a number return how much they did.

/// Whether it has an action under way that can still be put off or stopped. A card that has
/// Clashed cannot.
bool CanBeHindered(const FightState& fight, const Actor& actor);

/// Moves the end of what the actor is doing by so many ticks, either way.
int Reschedule(Engine& engine, Actor& actor, int ticks, ActorId cause);

/// Whether an actor that has just recovered shrugs this off, which is then told.
bool ShrugsOff(Engine& engine, const Actor& actor, Verb verb, ActorId cause);

bool CanStagger(const Actor& actor);

/// `kind` is `kStaggered` or `kDazed`, and `by` the running action.
void Stagger(Engine& engine, Actor& actor, EventKind kind, int ticks, const Scope& by);

/// Takes poise, and staggers at none.
int TakePoise(Engine& engine, Actor& actor, int amount, const Scope& by);

/// What a Clash or `break_poise` of that amount would take, with both sides' modifiers.
int PoiseLoss(const FightState& fight, const Actor& actor, int amount, const Scope& by);

}  // namespace tickclash::engine
