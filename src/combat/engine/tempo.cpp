#include "combat/engine/tempo.hpp"

#include <cstdlib>

#include "combat/engine/actions.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/engine/turns.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

/// The doer's modifier and the sufferer's, added up.
int BothSides(const FightState& fight, const Scope& by, Stat dealt, const Actor& actor,
              Stat taken) {
  const Actor* doer = by.User(fight);
  const bool is_other = doer != nullptr && doer->id != actor.id;
  return (is_other ? StatOf(fight, *doer, dealt, {by.action, {}, actor.id, by.own}) : 0) +
         StatOf(fight, actor, taken, {by.action, {}, by.user, by.own});
}

}  // namespace

bool CanBeHindered(const FightState& fight, const Actor& actor) {
  return actor.activity == Activity::kActing && (!actor.IsPlayer() || fight.in_play.clashed == 0);
}

int Reschedule(Engine& engine, Actor& actor, int ticks, ActorId cause) {
  FightState& fight = engine.fight;
  if (ticks == 0) return 0;
  const bool was_counted = actor.due == fight.tick && actor.IsAttacking() &&
                           AreHostile(actor, fight.player()) && fight.tally.attacks_due > 0;
  if (was_counted) --fight.tally.attacks_due;  // It will come due again.
  actor.due += ticks;
  engine.Emit(
      {.kind = EventKind::kRescheduled, .actor = actor.id, .other = cause, .amount = ticks});
  return std::abs(ticks);
}

bool ShrugsOff(Engine& engine, const Actor& actor, Verb verb, ActorId cause) {
  if (!actor.turn.steadfast) return false;
  engine.Emit({.kind = EventKind::kResisted,
               .actor = actor.id,
               .other = cause,
               .detail = static_cast<int>(verb)});
  return true;
}

bool CanStagger(const Actor& actor) {
  return !actor.IsPlayer() && !actor.IsProp() && !actor.IsStaggered();
}

void Stagger(Engine& engine, Actor& actor, EventKind kind, int ticks, const Scope& by) {
  FightState& fight = engine.fight;
  DropTurn(fight, actor);
  actor.activity = Activity::kStaggered;
  actor.begun = fight.tick;
  actor.due = Thawed(fight, actor) + ticks;
  if (AreHostile(actor, fight.player())) ++fight.tally.staggers;
  engine.Emit({.kind = kind, .actor = actor.id, .other = by.user, .amount = ticks});
  if (!IsHeard(engine, Bit(Moment::kStaggered) | Bit(Moment::kStaggerDealt))) return;
  FireForBoth(engine, {actor.id, Bit(Moment::kStaggered)}, {by.user, Bit(Moment::kStaggerDealt)},
              by.AsCause());
}

int PoiseLoss(const FightState& fight, const Actor& actor, int amount, const Scope& by) {
  if (!CanStagger(actor)) return 0;
  amount += BothSides(fight, by, Stat::kPoiseDealt, actor, Stat::kPoiseTaken);
  return std::clamp(amount, 0, actor.poise);
}

int TakePoise(Engine& engine, Actor& actor, int amount, const Scope& by) {
  const FightState& fight = engine.fight;
  amount = PoiseLoss(fight, actor, amount, by);
  if (amount == 0) return 0;
  actor.poise -= amount;
  engine.Emit(
      {.kind = EventKind::kPoiseLost, .actor = actor.id, .other = by.user, .amount = amount});
  if (actor.poise > 0) return amount;
  const ActorDef& def = engine.content.actors[actor.def];
  const int ticks = def.stagger_ticks.value_or(def.states[actor.turn.state].turn_ticks) +
                    BothSides(fight, by, Stat::kStaggerDealt, actor, Stat::kStaggerTaken);
  Stagger(engine, actor, EventKind::kStaggered, std::max(ticks, 1), by);
  return amount;
}

}  // namespace tickclash::engine
