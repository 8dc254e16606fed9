#pragma once

#include "combat/damage.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine {

// Hits, and the loss of health.

/// The inputs of one hit, before any roll or shield. Without a target, only the user's side.
HitInputs InputsOfHit(const FightState& fight, const Scope& scope, const Actor& user,
                      const Actor* target, const Effect& effect, int value);

/// The user's chances with this effect.
AccuracyRow AccuracyOf(const FightState& fight, const Scope& scope, const Actor& user,
                       const Effect& effect);

/// Every hit of a `damage` effect. Both return the health taken.
int Attack(const Act& act);
int LoseHealth(const Act& act);

/// What this effect does to its target, for `before` triggers to change.
inline Cause CauseOf(const Act& act) {
  Cause cause = act.scope.AsCause();
  cause.other = act.scope.user;
  cause.amount = act.value;
  cause.effect = &act.effect;
  return cause;
}

}  // namespace tickclash::engine
