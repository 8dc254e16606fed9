#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// The cards that could be offered.

void SetPool(FightState& fight, const PlayerSetup& player);

/// Cards by their `CardId::index`, or copies by their serials.
using Handles = StaticVector<std::uint16_t, kMaxCardsInFight>;

/// So many different cards of the pool that the filter admits, at even odds; `except` is none of
/// them. If there are no more than that, they come in the order of their table and nothing is
/// rolled.
void RollFromPool(Engine& engine, const Scope& scope, const Filter& only, int count, CardId except,
                  Handles& rolled);

}  // namespace tickclash::engine
