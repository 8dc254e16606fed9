#pragma once

#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

/// Runs the effects of `scope.action` in order, until they end or the user dies.
void RunEffects(Engine& engine, Scope& scope, Actor& user);

}  // namespace tickclash::engine
