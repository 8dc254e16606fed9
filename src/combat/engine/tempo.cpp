#include "combat/engine/tempo.hpp"

#include "combat/engine/triggers.hpp"
#include "combat/engine/turns.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

bool CanReel(const Actor& actor) {
  return !actor.IsPlayer() && !actor.IsProp() && !actor.IsStaggered();
}

bool ShrugsOff(Engine& engine, const Actor& actor, Verb verb, ActorId cause) {
  if (!actor.turn.steadfast) return false;
  engine.Emit({.kind = EventKind::kResisted,
               .actor = actor.id,
               .other = cause,
               .detail = static_cast<int>(verb)});
  return true;
}

void Reel(Engine& engine, Actor& actor, EventKind kind, int ticks, const Scope& by) {
  FightState& fight = engine.fight;
  DropTurn(fight, actor);
  actor.activity = Activity::kStaggered;
  actor.begun = fight.tick;
  actor.due = fight.tick + ticks;
  if (AreHostile(actor, fight.player())) ++fight.tally.staggers;
  engine.Emit({.kind = kind, .actor = actor.id, .other = by.user, .amount = ticks});
  FireForBoth(engine, {actor.id, Bit(Moment::kStaggered)}, {by.user, Bit(Moment::kStaggerDealt)},
              {.card = by.card, .clashed = by.clashed});
}

void Reschedule(Engine& engine, Actor& actor, int ticks, ActorId cause) {
  if (ticks == 0) return;
  actor.due += ticks;
  engine.Emit(
      {.kind = EventKind::kRescheduled, .actor = actor.id, .other = cause, .amount = ticks});
}

}  // namespace

void Delay(Engine& engine, Actor& actor, int ticks, ActorId cause) {
  FightState& fight = engine.fight;
  if (actor.activity != Activity::kActing) return;
  if (actor.IsPlayer() && fight.in_play.clashed > 0) return;
  ticks = std::min(ticks, engine.rules().delay_limit - actor.delayed);
  actor.delayed += ticks;
  const bool was_counted = actor.due == fight.tick && actor.IsAttacking() &&
                           AreHostile(actor, fight.player()) && fight.tally.attacks_due > 0;
  if (ticks > 0 && was_counted) --fight.tally.attacks_due;  // It will come due again.
  Reschedule(engine, actor, ticks, cause);
}

void Hasten(Engine& engine, Actor& actor, int ticks, ActorId cause) {
  if (actor.activity != Activity::kActing) return;
  const int spare = std::max(actor.due - engine.fight.tick - 1, 0);
  Reschedule(engine, actor, -std::min(ticks, spare), cause);
}

void BreakPoise(Engine& engine, Actor& actor, int amount, const Scope& by) {
  if (!ShrugsOff(engine, actor, Verb::kBreakPoise, by.user)) TakePoise(engine, actor, amount, by);
}

void Daze(Engine& engine, Actor& actor, int ticks, const Scope& by) {
  if (!CanReel(actor) || ShrugsOff(engine, actor, Verb::kDaze, by.user)) return;
  Reel(engine, actor, EventKind::kDazed, ticks, by);
}

void TakePoise(Engine& engine, Actor& actor, int amount, const Scope& by) {
  if (!CanReel(actor)) return;
  amount = std::min(amount, actor.poise);
  actor.poise -= amount;
  engine.Emit(
      {.kind = EventKind::kPoiseLost, .actor = actor.id, .other = by.user, .amount = amount});
  if (actor.poise > 0) return;
  const ActorDef& def = engine.content.actors[actor.def];
  const int ticks = def.stagger_ticks.value_or(def.states[actor.turn.state].turn_ticks);
  Reel(engine, actor, EventKind::kStaggered, ticks, by);
}

}  // namespace tickclash::engine
