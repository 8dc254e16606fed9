#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// How long actions take. Without an engine to roll with, a roll in a cost gives its lowest value.

/// Before any change or modifier.
int WrittenCost(const FightState& fight, Card card, ActorId target = {}, Engine* engine = nullptr);

/// The lowest cost of a card or item, aimed at this target.
int CostAt(const FightState& fight, Card card, ActorId target, Engine* engine = nullptr);
/// The highest that the player may choose.
int HighestCostAt(const FightState& fight, Card card, ActorId target);

/// `first_of_turn` is whether a failed morale check would slow it.
int CostOfMove(const FightState& fight, const Actor& user, const Action& move, bool first_of_turn,
               Engine* engine = nullptr);

/// The ticks for which its user stays busy after the scope's action lands.
int RecoveryOf(const FightState& fight, const Scope& scope, const Actor& user);

}  // namespace tickclash::engine
