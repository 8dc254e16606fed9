#pragma once

#include "combat/damage.hpp"
#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// Health, what protects it, and death.

/// The inputs of one hit, before any roll or shield. Without a target, only the user's side.
HitInputs InputsOfHit(const FightState& fight, const Actor& user, const Actor* target,
                      const Action& action, const Effect& effect, int value);

/// The user's chances with this effect.
AccuracyRow AccuracyOf(const FightState& fight, const Actor& user, const Action& action,
                       const Effect& effect);

/// Every hit of a `damage` effect.
void Attack(Engine& engine, Scope& scope, const Effect& effect, const Actor& user, Actor& target,
            int value);

void LoseHealth(Engine& engine, Scope& scope, Actor& target, int amount);
void Heal(Engine& engine, const Actor& healer, Actor& target, int amount);
void GainBlock(Engine& engine, Actor& actor, int amount, int duration);
void ChangeShields(Engine& engine, Actor& actor, int change);

}  // namespace tickclash::engine
