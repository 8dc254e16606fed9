#include "combat/engine/targeting.hpp"

#include "combat/queries.hpp"

namespace tickclash::engine {

Refusal CheckChoice(const Actor& user, const Action& action, const Actor& target) {
  if (action.choice == Choice::kAlly) {
    return target.id == user.id || AreAllies(user, target) ? Refusal::kNone : Refusal::kNotAnAlly;
  }
  if (!AreHostile(user, target) && !(target.IsProp() && user.IsPlayer())) {
    return Refusal::kNotAnEnemy;
  }
  return InReach(user, action, target) ? Refusal::kNone : Refusal::kOutOfReach;
}

Actor* LegalChosen(FightState& fight, const Scope& scope, const Actor& user) {
  Actor* target = fight.Find(scope.chosen);
  if (target == nullptr) return nullptr;
  // A trigger's other party counts at any distance.
  const bool legal = scope.status && scope.action->choice == Choice::kEnemy
                         ? !AreAllies(user, *target)
                         : CheckChoice(user, *scope.action, *target) == Refusal::kNone;
  return legal ? target : nullptr;
}

[[gnu::noinline]] const Actor& NeediestAlly(const FightState& fight, const Actor& user) {
  const Actor* neediest = &user;
  int most_missing = -1;
  for (const int slot : fight.living) {
    const Actor& actor = fight.At(slot);
    if ((actor.id == user.id || AreAllies(user, actor)) && actor.max_hp - actor.hp > most_missing) {
      neediest = &actor;
      most_missing = actor.max_hp - actor.hp;
    }
  }
  return *neediest;
}

ActorIds Covered(const FightState& fight, const Actor& user, const Action& action, Aim aim) {
  return LivingWhere(fight, [&](const Actor& actor) {
    switch (aim) {
      case Aim::kAllEnemies:
      case Aim::kRandomEnemy: return AreHostile(user, actor) && InReach(user, action, actor);
      case Aim::kAlly: return &actor == &NeediestAlly(fight, user);
      case Aim::kAllAllies: return actor.id == user.id || AreAllies(user, actor);
      case Aim::kMinions: return actor.summoner == user.id;
      case Aim::kSummoner: return actor.id == user.summoner;
      case Aim::kPlayer: return actor.IsPlayer();
      case Aim::kNearby: return actor.id != user.id && InReach(user, action, actor);
      default: return false;
    }
  });
}

}  // namespace tickclash::engine
