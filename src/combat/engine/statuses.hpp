#pragma once

#include <optional>

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

// Gaining and losing stacks. The first two set off no trigger, and return the stacks that came or
// went.

/// `duration` replaces the status's own.
int AddStacks(Engine& engine, Actor& actor, StatusId status, int stacks,
              std::optional<int> duration = {});
int RemoveStacks(Engine& engine, Actor& actor, StatusId status, int stacks);

/// Runs the `status_lost` triggers, unless the bearer still has some of it.
void FireIfLost(Engine& engine, ActorId bearer, StatusId status);

/// Takes away the status at this place in the actor's list, without an event.
void DropStatus(FightState& fight, Actor& actor, int index);

/// Remembers who gave stacks, and with which card, if the status cares.
void NoteGift(Engine& engine, ActorId bearer, StatusId status, int stacks, const Origin& by);

bool IsImmune(const FightState& fight, const Actor& actor, Verb verb);
bool IsImmune(const FightState& fight, const Actor& actor, StatusId status);

}  // namespace tickclash::engine
