#pragma once

#include "combat/engine/scope.hpp"

namespace tickclash::engine {

// What goes off, or runs out, by the clock.

/// The last tick of something gained now.
inline int ExpiryAfter(const FightState& fight, int duration) {
  return std::min(fight.tick + duration, kNever - 1);
}

/// Makes sure that the clock stops for this status's end and its timed triggers.
void Schedule(FightState& fight, const ActiveStatus& status, const StatusDef& def);
void ScheduleCard(FightState& fight, Card card, Zone zone);
void ResetAlarm(FightState& fight);

/// Lets an `after` group wait. False if there is no room.
bool SetLater(Engine& engine, const Scope& scope, const Effect& group, int ticks);

/// The scope in which a later effect runs.
Scope ScopeOfLater(const FightState& fight, const Later& later);

/// Runs a group's effects, as often as its `repeat` says.
int RunRepeats(Engine& engine, Scope& scope, const Effect& group);

void RunDueAlarms(Engine& engine);
void ExpireDue(Engine& engine, int tick);

/// Interval triggers, then pulses, then later effects in the order in which they were set.
inline void RunAlarms(Engine& engine) {
  if (engine.fight.next_alarm <= engine.fight.tick && !engine.over()) RunDueAlarms(engine);
}

/// Ends the block and statuses whose last tick is `tick` or earlier.
inline void ExpireThrough(Engine& engine, int tick) {
  if (engine.fight.next_expiry <= tick && !engine.over()) ExpireDue(engine, tick);
}

}  // namespace tickclash::engine
