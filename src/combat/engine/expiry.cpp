#include "combat/engine/expiry.hpp"

#include "combat/engine/stats.hpp"
#include "combat/engine/statuses.hpp"
#include "combat/engine/triggers.hpp"

namespace tickclash::engine {
namespace {

void ScheduleAlarms(FightState& fight, const ActiveStatus& status, const StatusDef& def) {
  for (const Trigger& trigger : def.triggers) {
    if (trigger.when == Moment::kExpire) {
      fight.next_alarm = std::min<int>(fight.next_alarm, status.expiry);
    } else if (trigger.when == Moment::kInterval) {
      const int wait = trigger.every - ((fight.tick - status.since) % trigger.every);
      fight.next_alarm = std::min(fight.next_alarm, fight.tick + wait);
    }
  }
}

void ResetAlarm(FightState& fight) {
  fight.next_alarm = kNever;
  for (const int slot : fight.living) {
    const StatusesOn statuses(fight, fight.At(slot));
    for (int index = 0; index < statuses.size(); ++index) {
      ScheduleAlarms(fight, statuses[index], fight.content->statuses[statuses[index].id()]);
    }
  }
}

/// Returns the soonest expiry of what is left.
int ExpireBlock(Engine& engine, Actor& actor, int tick) {
  while (!actor.block.empty()) {
    const BlockGain soonest = actor.block[0];
    if (soonest.expiry > tick) return soonest.expiry;
    actor.block.erase(0);
    engine.Emit({.kind = EventKind::kBlockExpired, .actor = actor.id, .amount = soonest.amount});
  }
  return kNever;
}

/// Returns the soonest expiry of what is left.
int ExpireStatuses(Engine& engine, Actor& actor, int tick) {
  int soonest = kNever;
  const StatusesOn statuses(engine.fight, actor);
  for (int index = 0; index < statuses.size();) {
    const ActiveStatus status = statuses[index];
    if (status.expiry > tick) {
      soonest = std::min<int>(soonest, status.expiry);
      ++index;
    } else {
      DropStatus(engine.fight, actor, index);
      engine.Emit({.kind = EventKind::kStatusExpired, .actor = actor.id, .status = status.id()});
    }
  }
  return soonest;
}

[[gnu::noinline, gnu::flatten]] void ExpireAll(Engine& engine, int tick) {
  FireForAll(engine, Moment::kExpire, {.through_tick = tick});
  if (engine.over()) return;
  FightState& fight = engine.fight;
  int soonest = kNever;
  for (const int slot : fight.living) {
    Actor& actor = fight.At(slot);
    soonest = std::min(soonest, ExpireBlock(engine, actor, tick));
    if (!actor.statuses.empty()) soonest = std::min(soonest, ExpireStatuses(engine, actor, tick));
  }
  fight.next_expiry = soonest;
}

}  // namespace

void Schedule(FightState& fight, const ActiveStatus& status, const StatusDef& def) {
  fight.next_expiry = std::min<int>(fight.next_expiry, status.expiry);
  ScheduleAlarms(fight, status, def);
}

void RunIntervalTriggers(Engine& engine) {
  if (engine.fight.next_alarm > engine.fight.tick) return;
  FireForAll(engine, Moment::kInterval, {});
  ResetAlarm(engine.fight);
}

void ExpireThrough(Engine& engine, int tick) {
  if (engine.fight.next_expiry <= tick && !engine.over()) ExpireAll(engine, tick);
}

}  // namespace tickclash::engine
