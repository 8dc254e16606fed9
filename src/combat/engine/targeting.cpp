#include "combat/engine/targeting.hpp"

#include "combat/engine/questions.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

/// For an aim that takes only one of them, all that it might take.
ActorIds Covered(const FightState& fight, const Scope& scope, const Actor& user, Aim aim) {
  return LivingWhere(fight, [&](const Actor& actor) {
    const bool in_reach = InReach(user, *scope.action, actor);
    switch (aim) {
      case Aim::kAllEnemies:
      case Aim::kWeakestEnemy:
      case Aim::kRandomEnemy: return AreHostile(user, actor) && in_reach;
      case Aim::kOtherEnemies:
      case Aim::kAskedEnemy: return AreHostile(user, actor) && in_reach && actor.id != scope.chosen;
      case Aim::kAlly: return &actor == &NeediestAlly(fight, user);
      case Aim::kAllAllies: return actor.id == user.id || AreAllies(user, actor);
      case Aim::kOtherAllies: return AreAllies(user, actor);
      case Aim::kMinions: return actor.summoner == user.id;
      case Aim::kSummoner: return actor.id == user.summoner;
      case Aim::kPlayer: return actor.IsPlayer();
      case Aim::kNearby: return actor.id != user.id && in_reach;
      default: return false;
    }
  });
}

ActorIds Just(ActorId id) {
  ActorIds ids;
  ids.push_back(id);
  return ids;
}

}  // namespace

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
  if (target == nullptr || scope.bound) return target;
  const bool legal = scope.at_any_distance && scope.action->choice == Choice::kEnemy
                         ? !AreAllies(user, *target)
                         : CheckChoice(user, *scope.action, *target) == Refusal::kNone;
  return legal ? target : nullptr;
}

const Actor& NeediestAlly(const FightState& fight, const Actor& user) {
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

ActorIds TargetsOf(Engine& engine, const Scope& scope, const Effect& effect, const Actor& user) {
  const FightState& fight = engine.fight;
  const ActorIds covered = Covered(fight, scope, user, effect.aim);
  if (covered.size() < 2) return covered;
  switch (effect.aim) {
    case Aim::kRandomEnemy: return Just(covered[engine.Pick(covered.size())]);
    case Aim::kWeakestEnemy:
      return Just(
          *std::ranges::min_element(covered, {}, [&](ActorId id) { return fight.Find(id)->hp; }));
    case Aim::kAskedEnemy:
      Pose(engine, scope, effect).actors = covered;
      return Just(covered[Ask(engine, QuestionKind::kActor)]);
    default: return covered;
  }
}

}  // namespace tickclash::engine
