#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

/// Decides every Clash of this tick from the fight as it stands, then applies them.
void ResolveClashes(Engine& engine, const ActorIds& due);

/// How many ticks after the player's card an attack of this enemy's may be due, and still be met.
int ClashWindow(const FightState& fight, const Actor& enemy);

}  // namespace tickclash::engine
