#include "combat/engine/effects.hpp"

#include "combat/engine/battlefield.hpp"
#include "combat/engine/card_effects.hpp"
#include "combat/engine/cards.hpp"
#include "combat/engine/health.hpp"
#include "combat/engine/statuses.hpp"
#include "combat/engine/targeting.hpp"
#include "combat/engine/tempo.hpp"
#include "combat/engine/turns.hpp"

namespace tickclash::engine {
namespace {

void SetMembership(Engine& engine, Actor& target, FactionId faction, bool member) {
  FactionSet factions = target.factions;
  if (member) {
    factions.Add(faction);
  } else {
    factions.Remove(faction);
  }
  ChangeFactions(engine, target, factions);
}

/// `target` is null only when the dead aim at themselves, where just the verbs that need no
/// target do anything.
void Perform(Engine& engine, Scope& scope, const Effect& effect, Actor* target, int value) {
  switch (effect.verb) {
    case Verb::kSummon: return Summon(engine, scope, effect, value);
    case Verb::kDraw: return Draw(engine, value);
    case Verb::kCreateCard: return CreateCards(engine, effect, value);
    case Verb::kDiscard:
    case Verb::kExhaust:
    case Verb::kUpgrade:
    case Verb::kReduceCost:
    case Verb::kRaiseCost: return AffectCards(engine, effect, value);
    default: break;
  }
  if (target == nullptr) return;
  switch (effect.verb) {
    case Verb::kDamage: return Attack(engine, scope, effect, target->id, value);
    case Verb::kLoseHp: return LoseHealth(engine, scope, *target, value);
    case Verb::kHeal: return Heal(engine, *scope.User(engine.fight), *target, value);
    case Verb::kBlock:
      return GainBlock(engine, *target, value,
                       effect.duration.value_or(engine.rules().block_ticks));
    case Verb::kShield: return ChangeShields(engine, *target, value);
    case Verb::kBreakShield: return ChangeShields(engine, *target, -value);
    case Verb::kApply:
      return value > 0 ? AddStacks(engine, *target, effect.status, value, effect.duration)
                       : RemoveStacks(engine, *target, effect.status, -value);
    case Verb::kDelay: return Delay(engine, *target, value, scope.user);
    case Verb::kHasten: return Hasten(engine, *target, value, scope.user);
    case Verb::kBreakPoise: return BreakPoise(engine, *target, value, scope);
    case Verb::kDaze: return Daze(engine, *target, value, scope);
    case Verb::kPush: return Push(engine, *target, value, scope.user);
    case Verb::kPull: return Pull(engine, *target, value, scope.user);
    case Verb::kJoinFaction: return SetMembership(engine, *target, effect.faction, true);
    case Verb::kLeaveFaction: return SetMembership(engine, *target, effect.faction, false);
    case Verb::kSetState: return ForceState(engine, *target, effect.state);
    default: return;
  }
}

void ApplyTo(Engine& engine, Scope& scope, const Effect& effect, ActorId target_id) {
  FightState& fight = engine.fight;
  scope.target = effect.aim == Aim::kSelf ? scope.chosen : target_id;
  if (!Holds(fight, scope, effect.condition)) return;
  if (effect.chance && !engine.Roll(Luck::kEffect, *effect.chance)) return;
  const int value = ValueOf(fight, scope, effect);
  if (value < 1 && (value == 0 || effect.verb != Verb::kApply)) return;

  Actor* target = fight.Find(target_id);
  if (target != nullptr && target->has_immunity && target_id != scope.user &&
      IsImmune(fight, *target, effect.verb)) {
    engine.Emit({.kind = EventKind::kResisted,
                 .actor = target_id,
                 .other = scope.user,
                 .detail = static_cast<int>(effect.verb)});
    return;
  }
  Perform(engine, scope, effect, target, value);
}

void ApplyToGroup(Engine& engine, Scope& scope, const Effect& effect, const Actor& user) {
  const FightState& fight = engine.fight;
  const ActorIds targets = Covered(fight, user, *scope.action, effect.aim);
  if (effect.aim == Aim::kRandomEnemy && !targets.empty()) {
    ApplyTo(engine, scope, effect, targets[engine.Pick(targets.size())]);
    return;
  }
  for (const ActorId target : targets) {
    if (scope.User(fight) == nullptr) return;
    if (fight.Find(target) != nullptr) ApplyTo(engine, scope, effect, target);
  }
}

}  // namespace

void RunEffects(Engine& engine, Scope& scope) {
  for (const Effect& effect : scope.action->effects) {
    const Actor* user = scope.User(engine.fight);
    if (user == nullptr) return;
    if (effect.aim == Aim::kSelf) {
      ApplyTo(engine, scope, effect, scope.user);
    } else if (effect.aim != Aim::kEnemy && effect.aim != Aim::kAlly) {
      ApplyToGroup(engine, scope, effect, *user);
    } else if (ChosenIsLegal(engine.fight, scope, *user)) {
      ApplyTo(engine, scope, effect, scope.chosen);
    } else if (scope.chosen) {
      engine.Emit({.kind = EventKind::kFizzled, .actor = scope.user, .other = scope.chosen});
    }
  }
}

}  // namespace tickclash::engine
