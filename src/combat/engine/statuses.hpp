#pragma once

#include <optional>

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

/// `duration` replaces the status's own. Sets off no trigger.
void AddStacks(Engine& engine, Actor& actor, StatusId status, int stacks,
               std::optional<int> duration);
void RemoveStacks(Engine& engine, Actor& actor, StatusId status, int stacks);

/// Takes away the status at this place in the actor's list, without an event.
void DropStatus(FightState& fight, Actor& actor, int index);

bool IsImmune(const FightState& fight, const Actor& actor, Verb verb);

}  // namespace tickclash::engine
