#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// The two ways out of a fight.

/// The running effect has taken the victim's last point of health.
void Slay(Engine& engine, Scope& scope, Actor& victim, Cause cause);

/// Its bound minions go with it. The player's flight ends the fight once the action is over.
void Flee(Engine& engine, Actor& actor);

}  // namespace tickclash::engine
