#include "combat/engine/actions.hpp"

#include "combat/engine/costs.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/triggers.hpp"

namespace tickclash::engine {
namespace {

/// Runs a part of the action under way. What it sets is kept for the parts that follow.
bool RunPart(Engine& engine, const Actor& actor, const std::vector<Effect>& effects,
             EventKind announcement) {
  const ActorId id = actor.id;
  Scope scope = ScopeOfAction(engine.fight, actor, *actor.action);
  const bool ran = RunTriggered(engine, scope, effects,
                                Event{.kind = announcement,
                                      .actor = id,
                                      .other = scope.chosen,
                                      .action = scope.action,
                                      .card = scope.own});
  if (engine.fight.Find(id) != nullptr) KeepVars(engine, scope, NoteKind::kVar, id.entry());
  return ran;
}

Cause CauseOfBeginning(const FightState& fight, const Actor& actor) {
  Cause cause = actor.action != nullptr ? ScopeOfAction(fight, actor, *actor.action).AsCause()
                                        : Cause{.by = actor.id};
  cause.amount = actor.cost;
  if (actor.IsPlayer() && actor.action != nullptr && actor.action->choice == Choice::kEnemy) {
    cause.other = fight.in_play.target;
  }
  return cause;
}

}  // namespace

void StartAction(Engine& engine, Actor& actor, const Action* action, int ticks) {
  FightState& fight = engine.fight;
  const int from = ticks > 0 ? Thawed(fight, actor) : fight.tick;
  actor.activity = Activity::kActing;
  actor.action = action;
  actor.begun = fight.tick;
  actor.due = from + ticks;
  actor.cost = ticks;
  actor.delayed = 0;
  actor.turned_on = {};
  fight.notes.erase_if([&](const Note& note) {
    return note.key.kind == NoteKind::kVar && note.key.owner == actor.id.entry();
  });
  if (action == nullptr || action->during.every == 0) return;
  actor.next_pulse = from + action->during.every;
  fight.next_alarm = std::min(fight.next_alarm, actor.next_pulse);
}

bool WindUp(Engine& engine, Actor& actor) {
  const bool has_wind_up = actor.action != nullptr && !actor.action->on_start.empty();
  if (!has_wind_up && !IsHeard(engine, Moment::kActionBegun)) return false;
  const ActorId id = actor.id;
  const Cause cause = CauseOfBeginning(engine.fight, actor);
  if (has_wind_up) RunPart(engine, actor, actor.action->on_start, EventKind::kWindUp);
  Fire(engine, {id, Bit(Moment::kActionBegun)}, cause);
  return true;
}

void RunPulses(Engine& engine) {
  FightState& fight = engine.fight;
  const auto is_due = [&](const Actor& actor) { return actor.next_pulse <= fight.tick; };
  for (const ActorId id : LivingWhere(fight, is_due)) {
    Actor* actor = fight.Find(id);
    if (actor == nullptr || !is_due(*actor) || engine.over()) continue;
    const Pulse& pulse = actor->action->during;
    actor->next_pulse = fight.tick + pulse.every;
    RunPart(engine, *actor, pulse.effects, EventKind::kPulsed);
  }
}

void Land(Engine& engine, Actor& user, Scope& scope) {
  engine.Emit({.kind = EventKind::kActionResolving,
               .actor = user.id,
               .other = scope.chosen,
               .action = scope.action,
               .card = scope.own});
  RunEffects(engine, scope, scope.action->effects);
}

void BeginRecovery(Engine& engine, const Scope& scope) {
  FightState& fight = engine.fight;
  Actor* user = fight.Find(scope.user);
  if (user == nullptr || user->activity != Activity::kIdle) return;
  const int ticks = RecoveryOf(fight, scope, *user);
  if (ticks == 0) return;
  user->activity = Activity::kRecovering;
  user->turn.steadfast = false;
  user->begun = fight.tick;
  user->due = Thawed(fight, *user) + ticks;
  engine.Emit({.kind = EventKind::kRecoveryBegun, .actor = user->id, .amount = ticks});
}

void EndRecovery(Engine& engine, Actor& actor) {
  actor.activity = Activity::kIdle;
  engine.Emit({.kind = EventKind::kRecoveryEnded, .actor = actor.id});
}

}  // namespace tickclash::engine
