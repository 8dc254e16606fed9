#pragma once

#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

/// Whether `user` may aim this action's `enemy` or `ally` at `target`, which is alive.
Refusal CheckChoice(const Actor& user, const Action& action, const Actor& target);

/// The chosen target of a running action, or null if it can no longer be affected.
Actor* LegalChosen(FightState& fight, const Scope& scope, const Actor& user);

/// Whoever of `user` and its allies misses most health, ties by entry order.
const Actor& NeediestAlly(const FightState& fight, const Actor& user);

/// Everyone whom an aim other than `self` and `enemy` covers; for `random_enemy`, everyone
/// that it might pick.
ActorIds Covered(const FightState& fight, const Actor& user, const Action& action, Aim aim);

}  // namespace tickclash::engine
