#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// What `count.` and `total.` read.

/// Notes that these moments have come to `subject`, where any expression counts them.
void Count(Engine& engine, ActorId subject, MomentSet moments, const Cause& cause);

/// `index` is a place in `Content::counts`.
int CountOf(const FightState& fight, const Actor& actor, int index);

}  // namespace tickclash::engine
