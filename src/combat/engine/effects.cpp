#include "combat/engine/effects.hpp"

#include "combat/engine/clock.hpp"
#include "combat/engine/statuses.hpp"
#include "combat/engine/targeting.hpp"

namespace tickclash::engine {
namespace {

bool Passes(Engine& engine, const Scope& scope, const Effect& effect) {
  return Holds(engine.fight, scope, effect.condition) &&
         (!effect.chance || engine.Roll(Luck::kEffect, ChanceOf(engine.fight, scope, effect)));
}

bool Counts(Values values, int value) {
  return value > 0 || values == Values::kAny || (values == Values::kNotZero && value < 0);
}

bool Resists(Engine& engine, const Actor& target, Verb verb, ActorId user) {
  if (!target.has_immunity || target.id == user || !IsImmune(engine.fight, target, verb)) {
    return false;
  }
  engine.Emit({.kind = EventKind::kResisted,
               .actor = target.id,
               .other = user,
               .detail = static_cast<int>(verb)});
  return true;
}

int ApplyTo(Engine& engine, Scope& scope, const Effect& effect, const Actor& user, Actor& target) {
  scope.target = effect.aim == Aim::kSelf ? scope.chosen : target.id;
  const VerbDef& verb = DefOf(effect.verb);
  Act act{engine, scope, effect, user, target, effect.fixed_value};
  if (act.value == 0) {
    if (!Passes(engine, scope, effect)) return RunInside(act, effect.flow.otherwise);
    act.value = ValueOf(engine.fight, scope, effect);
    if (!Counts(verb.values, act.value)) return 0;
  }
  if (Resists(engine, target, effect.verb, user.id)) return 0;
  return target.hp > 0 || verb.object >= Object::kFight ? verb.perform(act) : 0;
}

[[gnu::noinline]] int ApplyToEach(Engine& engine, Scope& scope, const Effect& effect,
                                  const Actor& user) {
  int done = 0;
  for (const ActorId id : TargetsOf(engine, scope, effect, user)) {
    if (!scope.CanAct(user)) break;
    if (Actor* target = engine.fight.Find(id)) {
      done = AddCapped(done, ApplyTo(engine, scope, effect, user, *target));
    }
  }
  return done;
}

int RunEffect(Engine& engine, Scope& scope, const Effect& effect, Actor& user) {
  if (effect.aim != Aim::kSelf && !IsChosen(scope, effect.aim)) {
    return ApplyToEach(engine, scope, effect, user);
  }
  Actor* target = effect.aim == Aim::kSelf ? &user : LegalChosen(engine.fight, scope, user);
  if (target != nullptr) return ApplyTo(engine, scope, effect, user, *target);
  if (scope.chosen) {
    engine.Emit({.kind = EventKind::kFizzled, .actor = scope.user, .other = scope.chosen});
  }
  return 0;
}

}  // namespace

[[gnu::flatten, gnu::noinline]] int RunEffects(Engine& engine, Scope& scope,
                                               const std::vector<Effect>& effects) {
  if (engine.nesting == kMaxNesting) {
    engine.Meet(Limit::kNesting);
    return 0;
  }
  ++engine.nesting;
  scope.engine = &engine;
  Actor& user = scope.remains != nullptr ? *scope.remains : engine.fight.At(scope.user.slot());
  int all_done = 0;
  for (const Effect& effect : effects) {
    if (!scope.CanAct(user) || !engine.Step()) break;
    if (engine.probe != nullptr) engine.probe->BeforeEffect(engine.fight, scope, effect);
    const int done = RunEffect(engine, scope, effect, user);
    if (effect.flow.as) scope.Set(effect.flow.as, done);
    all_done = AddCapped(all_done, done);
  }
  --engine.nesting;
  return all_done;
}

[[gnu::noinline]] int RunInside(const Act& act, const std::vector<Effect>& effects) {
  if (effects.empty()) return 0;
  return AtTarget(act, [&] { return RunEffects(act.engine, act.scope, effects); });
}

bool AffordTrigger(Engine& engine) {
  const int limit = engine.rules().trigger_limit;
  if (engine.used.triggers == limit) {
    engine.Meet(Limit::kTriggers);
    engine.Emit({.kind = EventKind::kTriggersDropped});
  }
  engine.used.triggers = std::min(engine.used.triggers, limit) + 1;
  return engine.used.triggers <= limit;
}

void RunAndJudge(Engine& engine, Scope& scope, const std::vector<Effect>& effects) {
  ++engine.depth;
  RunEffects(engine, scope, effects);
  if (--engine.depth == 0) Judge(engine);
}

[[gnu::noinline]] bool RunTriggered(Engine& engine, Scope& scope,
                                    const std::vector<Effect>& effects,
                                    const std::optional<Event>& announcement) {
  if (!AffordTrigger(engine)) return false;
  if (announcement) engine.Emit(*announcement);
  RunAndJudge(engine, scope, effects);
  return true;
}

}  // namespace tickclash::engine
