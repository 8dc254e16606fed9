#pragma once

#include <cstdint>

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// The power that a Clash compares. Only a `power` key is ever rolled, and only if the scope has an
// engine: a roll in the damage counts as its lowest value.

/// Whether the card's damage is aimed at this enemy, and reaches it.
bool CardReaches(const FightState& fight, const Scope& card, const Actor& enemy);

/// With no enemy, as if against one that every aimed effect reaches.
std::int64_t PowerOfCard(const FightState& fight, const Scope& card, const Actor* enemy);
std::int64_t PowerOfMove(const FightState& fight, const Scope& move);

/// A power as events and previews give it.
inline int ShownPower(std::int64_t power) {
  return static_cast<int>(std::clamp<std::int64_t>(power, 0, kMaxValue));
}

}  // namespace tickclash::engine
