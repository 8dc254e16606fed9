#include "combat/engine/timers.hpp"

#include "combat/engine/actions.hpp"
#include "combat/engine/block.hpp"
#include "combat/engine/clock.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/listener.hpp"
#include "combat/engine/places.hpp"
#include "combat/engine/statuses.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

void SetAlarm(FightState& fight, int tick) { fight.next_alarm = std::min(fight.next_alarm, tick); }

void ScheduleBeat(FightState& fight, const Trigger& trigger, int since) {
  SetAlarm(fight, fight.tick + trigger.every - ((fight.tick - since) % trigger.every));
}

void ScheduleAlarms(FightState& fight, const ActiveStatus& status, const StatusDef& def) {
  for (const Trigger& trigger : def.triggers) {
    if (trigger.when == Moment::kExpire) SetAlarm(fight, status.expiry);
    if (trigger.when == Moment::kInterval) ScheduleBeat(fight, trigger, status.since);
  }
}

Event EventOfLater(EventKind kind, const Later& later) {
  return {.kind = kind,
          .actor = later.origin.user,
          .other = later.origin.chosen,
          .amount = later.due,
          .detail = later.number,
          .action = later.origin.action,
          .card = later.origin.own,
          .status = later.origin.status,
          .effect = later.effect};
}

void RunLater(Engine& engine, const Later& later) {
  if (!AffordTrigger(engine)) return;
  Scope scope = ScopeOfLater(engine.fight, later);
  const Cause cause{
      .blocked = later.blocked, .by = later.by, .by_card = later.by_card, .is_hit = later.is_hit};
  scope.cause = &cause;
  scope.engine = &engine;
  engine.Emit(EventOfLater(EventKind::kLaterRun, later));
  ++engine.depth;
  RunRepeats(engine, scope, *later.effect);
  if (--engine.depth == 0) Judge(engine);
}

void RunLaters(Engine& engine) {
  FightState& fight = engine.fight;
  const auto is_due = [&](const Later& later) { return later.due <= fight.tick; };
  while (!engine.over()) {
    const Later* next = std::find_if(fight.laters.begin(), fight.laters.end(), is_due);
    if (next == fight.laters.end()) return;
    const Later later = *next;
    fight.laters.erase(static_cast<int>(next - fight.laters.begin()));
    RunLater(engine, later);
    fight.notes.erase_if([&](const Note& note) {
      return note.key.kind == NoteKind::kLaterVar && note.key.owner == later.number;
    });
  }
}

struct Loss {
  ActorId bearer;
  StatusId status;
};
using Losses = StaticVector<Loss, kMaxActors * kMaxActorStatuses>;

/// Returns the soonest expiry of what is left.
int ExpireStatuses(Engine& engine, Actor& actor, int tick, Losses& losses) {
  int soonest = kNever;
  for (int index = 0; index < actor.statuses.size();) {
    const ActiveStatus status = actor.statuses[index];
    if (status.expiry > tick) {
      soonest = std::min<int>(soonest, status.expiry);
      ++index;
    } else {
      DropStatus(engine.fight, actor, index);
      losses.push_back({actor.id, status.id()});
      engine.Emit({.kind = EventKind::kStatusExpired, .actor = actor.id, .status = status.id()});
    }
  }
  return soonest;
}

}  // namespace

void Schedule(FightState& fight, const ActiveStatus& status, const StatusDef& def) {
  fight.next_expiry = std::min<int>(fight.next_expiry, status.expiry);
  ScheduleAlarms(fight, status, def);
}

void ScheduleCard(FightState& fight, Card card, Zone zone) {
  for (const Trigger& trigger : fight.content->cards[card.def].triggers) {
    if (trigger.when != Moment::kInterval) continue;
    if (const auto since = ListeningSince(fight, trigger, card, zone)) {
      ScheduleBeat(fight, trigger, *since);
    }
  }
}

void ResetAlarm(FightState& fight) {
  fight.next_alarm = kNever;
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    SetAlarm(fight, actor.next_pulse);
    for (const ActiveStatus status : actor.statuses) {
      ScheduleAlarms(fight, status, fight.content->statuses[status.id()]);
    }
  }
  for (const Later& later : fight.laters) SetAlarm(fight, later.due);
  if ((fight.card_moments & Bit(Moment::kInterval)) == 0) return;
  ForEachCard(fight, [&](Card card, Whereabouts where) { ScheduleCard(fight, card, where.zone); });
}

bool SetLater(Engine& engine, const Scope& scope, const Effect& group, int ticks) {
  FightState& fight = engine.fight;
  const Actor* user = fight.Find(scope.user);
  if (user == nullptr) return false;
  if (fight.laters.full()) return engine.Meet(Limit::kLaters);
  Later later{.effect = &group,
              .due = fight.tick + std::max(ticks, 1),
              .number = ++fight.laters_set,
              .stacks = StacksOf(fight, *user, scope.status) + scope.stacks_aside,
              .origin = static_cast<const Origin&>(scope)};
  later.origin.at_any_distance = true;
  if (const Cause* cause = scope.cause) {
    later.blocked = cause->blocked;
    later.by = cause->by;
    later.by_card = cause->by_card;
    later.is_hit = cause->is_hit;
  }
  KeepVars(engine, scope, NoteKind::kLaterVar, later.number);
  fight.laters.push_back(later);
  SetAlarm(fight, later.due);
  engine.Emit(EventOfLater(EventKind::kLaterSet, later));
  return true;
}

Scope ScopeOfLater(const FightState& fight, const Later& later) {
  Scope scope(later.origin);
  scope.stacks_aside = later.stacks - StacksOf(fight, fight.At(scope.user.slot()), scope.status);
  RecallVars(fight, scope, NoteKind::kLaterVar, later.number);
  return scope;
}

int RunRepeats(Engine& engine, Scope& scope, const Effect& group) {
  int done = 0;
  for (int left = engine.Repeats(EvaluateOr(engine.fight, scope, group.flow.repeat, 1));
       left > 0 && engine.Step(); --left) {
    done = AddCapped(done, RunEffects(engine, scope, group.flow.effects));
  }
  return done;
}

[[gnu::noinline]] void RunDueAlarms(Engine& engine) {
  FireForAll(engine, Moment::kInterval);
  RunPulses(engine);
  RunLaters(engine);
  ResetAlarm(engine.fight);
}

[[gnu::noinline]] void ExpireDue(Engine& engine, int tick) {
  FightState& fight = engine.fight;
  if (IsHeard(engine, Moment::kExpire)) FireForAll(engine, Moment::kExpire, {.through_tick = tick});
  if (IsHeard(engine, Moment::kBeforeBlockExpires)) SpareBlock(engine, tick);
  if (engine.over()) return;
  int soonest = kNever;
  Losses losses;
  for (const int slot : fight.living) {
    Actor& actor = fight.At(slot);
    soonest = std::min(soonest, ExpireBlock(engine, actor, tick));
    soonest = std::min(soonest, ExpireStatuses(engine, actor, tick, losses));
  }
  fight.next_expiry = soonest;
  for (const Loss loss : losses) FireIfLost(engine, loss.bearer, loss.status);
}

}  // namespace tickclash::engine
