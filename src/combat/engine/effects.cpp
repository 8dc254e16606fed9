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

[[gnu::noinline]] void Perform(Engine& engine, Scope& scope, const Effect& effect, Actor& target,
                               int value) {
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
  if (target.hp == 0) return;  // The dead can use only the verbs above on themselves.
  switch (effect.verb) {
    case Verb::kLoseHp: return LoseHealth(engine, scope, target, value);
    case Verb::kHeal: return Heal(engine, *scope.User(engine.fight), target, value);
    case Verb::kShield: return ChangeShields(engine, target, value);
    case Verb::kBreakShield: return ChangeShields(engine, target, -value);
    case Verb::kApply:
      return value > 0 ? AddStacks(engine, target, effect.status, value, effect.duration)
                       : RemoveStacks(engine, target, effect.status, -value);
    case Verb::kDelay: return Delay(engine, target, value, scope.user);
    case Verb::kHasten: return Hasten(engine, target, value, scope.user);
    case Verb::kBreakPoise: return BreakPoise(engine, target, value, scope);
    case Verb::kDaze: return Daze(engine, target, value, scope);
    case Verb::kPush: return Push(engine, target, value, scope.user);
    case Verb::kPull: return Pull(engine, target, value, scope.user);
    case Verb::kJoinFaction: return SetMembership(engine, target, effect.faction, true);
    case Verb::kLeaveFaction: return SetMembership(engine, target, effect.faction, false);
    case Verb::kSetState: return ForceState(engine, target, effect.state);
    default: return;
  }
}

/// 0 if the effect does nothing this time.
[[gnu::noinline]] int RollValue(Engine& engine, const Scope& scope, const Effect& effect) {
  if (!Holds(engine.fight, scope, effect.condition)) return 0;
  if (effect.chance && !engine.Roll(Luck::kEffect, *effect.chance)) return 0;
  const int value = ValueOf(engine.fight, scope, effect);
  return effect.verb == Verb::kApply ? value : std::max(value, 0);
}

[[gnu::noinline]] bool Resists(Engine& engine, const Actor& target, Verb verb, ActorId user) {
  if (target.id == user || !IsImmune(engine.fight, target, verb)) return false;
  engine.Emit({.kind = EventKind::kResisted,
               .actor = target.id,
               .other = user,
               .detail = static_cast<int>(verb)});
  return true;
}

/// `user` and `target` are alive, except in a `death` trigger, where they may be the remains.
void ApplyTo(Engine& engine, Scope& scope, const Effect& effect, const Actor& user, Actor& target) {
  scope.target = effect.aim == Aim::kSelf ? scope.chosen : target.id;
  const int value = effect.fixed_value != 0 ? effect.fixed_value : RollValue(engine, scope, effect);
  if (value == 0 || (target.has_immunity && Resists(engine, target, effect.verb, user.id))) return;
  // The commonest verbs are kept apart so that they can be inlined without the rest.
  if (effect.verb == Verb::kDamage) return Attack(engine, scope, effect, user, target, value);
  if (effect.verb == Verb::kBlock && target.hp > 0) {
    return GainBlock(engine, target, value, effect.duration.value_or(engine.rules().block_ticks));
  }
  Perform(engine, scope, effect, target, value);
}

[[gnu::noinline]] void ApplyToGroup(Engine& engine, Scope& scope, const Effect& effect,
                                    const Actor& user) {
  FightState& fight = engine.fight;
  ActorIds targets = Covered(fight, user, *scope.action, effect.aim);
  if (effect.aim == Aim::kRandomEnemy && !targets.empty()) {
    const ActorId picked = targets[engine.Pick(targets.size())];
    targets.clear();
    targets.push_back(picked);
  }
  for (const ActorId id : targets) {
    if (scope.User(fight) == nullptr) return;
    if (Actor* target = fight.Find(id)) ApplyTo(engine, scope, effect, user, *target);
  }
}

}  // namespace

[[gnu::flatten, gnu::noinline]] void RunEffects(Engine& engine, Scope& scope, Actor& user) {
  for (const Effect& effect : scope.action->effects) {
    if (!scope.CanAct(user)) return;
    Actor* target = &user;
    // Only a trigger can have both an `enemy` and an `ally`, and then its choice is the enemy.
    if (effect.aim == Aim::kEnemy ||
        (effect.aim == Aim::kAlly && scope.action->choice == Choice::kAlly)) {
      const bool is_fresh = scope.just_chosen && !engine.fight.ranks_moved;
      target =
          is_fresh ? &engine.fight.At(scope.chosen.slot()) : LegalChosen(engine.fight, scope, user);
    } else if (effect.aim != Aim::kSelf) {
      ApplyToGroup(engine, scope, effect, user);
      continue;
    }
    if (target != nullptr) {
      ApplyTo(engine, scope, effect, user, *target);
    } else if (scope.chosen) {
      engine.Emit({.kind = EventKind::kFizzled, .actor = scope.user, .other = scope.chosen});
    }
  }
}

}  // namespace tickclash::engine
