#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

// What the clock does to block and statuses.

/// The last tick of something gained now.
inline int ExpiryAfter(const FightState& fight, int duration) {
  return std::min(fight.tick + duration, kNever - 1);
}

/// Makes sure that the clock stops for this status's end and its timed triggers.
void Schedule(FightState& fight, const ActiveStatus& status, const StatusDef& def);

void RunIntervalTriggers(Engine& engine);

/// Ends the block and statuses whose last tick is `tick` or earlier.
void ExpireThrough(Engine& engine, int tick);

}  // namespace tickclash::engine
