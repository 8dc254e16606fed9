#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// The life of an action, a card's or a move's alike: wind-up, pulses, landing and recovery.

/// The tick from which an actor's clock runs.
inline int Thawed(const FightState& fight, const Actor& actor) {
  return std::max(fight.tick, actor.frozen_until);
}

void StartAction(Engine& engine, Actor& actor, const Action* action, int ticks);

/// Runs the `on_start` and the `action_begun` triggers of what the actor has just started. Returns
/// whether any effects may have run.
bool WindUp(Engine& engine, Actor& actor);

/// Runs the `during` of every action whose pulse is due, in entry order.
void RunPulses(Engine& engine);

inline void StopAction(Actor& actor) {
  actor.activity = Activity::kIdle;
  actor.action = nullptr;
  actor.next_pulse = kNever;
}

/// Tells of the landing and runs the effects.
void Land(Engine& engine, Actor& user, Scope& scope);

/// Keeps the user of an action that has landed busy, if it has a recovery.
void BeginRecovery(Engine& engine, const Scope& scope);
void EndRecovery(Engine& engine, Actor& actor);

}  // namespace tickclash::engine
