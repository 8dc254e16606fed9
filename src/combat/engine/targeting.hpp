#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

/// Whether `user` may aim this action's `enemy` or `ally` at `target`, which is alive.
Refusal CheckChoice(const Actor& user, const Action& action, const Actor& target);

/// Whether this aim means `scope.chosen`. Only a trigger can have both an `enemy` and an `ally`,
/// and then its choice is the enemy.
inline bool IsChosen(const Scope& scope, Aim aim) {
  return aim == Aim::kEnemy ||
         (aim == Aim::kAlly && (scope.bound || scope.action->choice == Choice::kAlly));
}

/// The chosen target of a running action, or null if it can no longer be affected.
Actor* LegalChosen(FightState& fight, const Scope& scope, const Actor& user);

/// Whoever of `user` and its allies misses most health, ties by entry order.
const Actor& NeediestAlly(const FightState& fight, const Actor& user);

/// Whom an effect is applied to, unless that is `self` or the chosen one. It may roll, or ask.
ActorIds TargetsOf(Engine& engine, const Scope& scope, const Effect& effect, const Actor& user);

}  // namespace tickclash::engine
