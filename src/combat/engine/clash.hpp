#pragma once

#include <cstdint>

#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

/// Whether a `damage` effect of the card, aimed at `enemy` or `all_enemies`, reaches this actor.
bool CardReaches(const FightState& fight, const Scope& card, const Actor& enemy);

/// With no enemy, as if against one that every aimed effect reaches.
std::int64_t PowerOfCard(const FightState& fight, Scope card, const Actor* enemy);
std::int64_t PowerOfMove(const FightState& fight, const Actor& user, const Action& move);

/// A power as events and previews give it.
inline int ShownPower(std::int64_t power) {
  return static_cast<int>(std::clamp<std::int64_t>(power, 0, kMaxValue));
}

/// Decides every Clash of this tick from the fight as it stands, then applies them. `due` is in
/// entry order, and is left without the actors that no longer have anything due.
void ResolveClashes(Engine& engine, ActorIds& due);

}  // namespace tickclash::engine
