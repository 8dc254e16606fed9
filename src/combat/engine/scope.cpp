#include "combat/engine/scope.hpp"

#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

const Actor* SubjectOf(const FightState& fight, const Scope& scope, const Variable& variable) {
  switch (variable.subject) {
    case Subject::kSelf: return scope.User(fight);
    case Subject::kPlayer: return fight.Find(kPlayerId);
    case Subject::kNamed: return FindActor(fight, variable.actor);
    case Subject::kTarget: {
      if (!scope.target_is_nearest) return fight.Find(scope.target);
      const Actor* user = scope.User(fight);
      return user != nullptr ? NearestHostile(fight, *user) : nullptr;
    }
    default: return nullptr;
  }
}

template <class Test>
int CountLiving(const FightState& fight, Test test) {
  int count = 0;
  for (const int slot : fight.living) count += test(fight.At(slot)) ? 1 : 0;
  return count;
}

bool IsInState(const FightState& fight, const Actor& actor, StateNameId name) {
  if (!actor.def || actor.IsProp()) return false;
  return fight.content->actors[actor.def].states[actor.turn.state].name == name;
}

int ReadActorCount(const FightState& fight, const Actor& actor, const Variable& variable) {
  switch (variable.field) {
    case Field::kAlive: return actor.hp > 0 ? 1 : 0;
    case Field::kHp: return actor.hp;
    case Field::kMaxHp: return actor.max_hp;
    case Field::kBlock: return TotalBlock(actor);
    case Field::kShields: return actor.shields;
    case Field::kPoise: return actor.poise;
    case Field::kStaggered: return actor.IsStaggered() ? 1 : 0;
    case Field::kAttacking: return actor.IsAttacking() ? 1 : 0;
    case Field::kTicksLeft: return std::min(TicksLeft(fight, actor), kMaxValue);
    case Field::kTurn: return actor.turn.count;
    case Field::kMinions:
      return CountLiving(
          fight, [&](const Actor& other) { return other.summoner == actor.id && !other.IsProp(); });
    case Field::kAllies:
      return CountLiving(fight, [&](const Actor& other) { return AreAllies(actor, other); });
    case Field::kEnemies:
      return CountLiving(fight, [&](const Actor& other) { return AreHostile(actor, other); });
    case Field::kStatus: return StacksOf(fight, actor, StatusId{variable.argument});
    case Field::kState: return IsInState(fight, actor, StateNameId{variable.argument}) ? 1 : 0;
    default: return 0;
  }
}

Decimal ReadActor(const FightState& fight, const Actor& actor, const Variable& variable) {
  switch (variable.field) {
    case Field::kDistance: return actor.distance;
    case Field::kReach: return actor.reach;
    case Field::kStat: {
      const auto stat = static_cast<Stat>(variable.argument);
      return IsShare(stat) ? Decimal{actor.stats[stat]} : Decimal::Whole(actor.stats[stat]);
    }
    default: return Decimal::Whole(ReadActorCount(fight, actor, variable));
  }
}

bool CardHas(const FightState& fight, const Scope& scope, const Variable& variable) {
  if (!scope.card.def) return false;
  const Action& action = fight.content->cards[scope.card.def].action;
  return variable.field == Field::kCardTag
             ? action.tags.Has(TagId{variable.argument})
             : action.type == static_cast<ActionType>(variable.argument);
}

int ReadFight(const FightState& fight, const Scope& scope, const Variable& variable) {
  switch (variable.field) {
    case Field::kTick: return fight.tick;
    case Field::kHand: return fight.hand.size() - scope.cards_leaving;
    case Field::kDrawPile: return static_cast<int>(fight.piles.draw().size());
    case Field::kDiscardPile: return static_cast<int>(fight.piles.discard().size());
    case Field::kExhaustPile: return static_cast<int>(fight.piles.exhausted().size());
    case Field::kClashes: return fight.tally.clashes;
    case Field::kClashed: return scope.clashed;
    case Field::kWon: return fight.outcome == Outcome::kWon ? 1 : 0;
    case Field::kLost:
      return fight.outcome == Outcome::kLost || fight.outcome == Outcome::kTimeout ? 1 : 0;
    case Field::kDealt: return scope.dealt;
    case Field::kKilled: return scope.killed;
    case Field::kAmount: return scope.amount;
    case Field::kStacks: {
      const Actor* bearer = scope.User(fight);
      return bearer != nullptr ? StacksOf(fight, *bearer, scope.status) : 0;
    }
    case Field::kCardTicks: return scope.card.ticks;
    case Field::kCardType:
    case Field::kCardTag: return CardHas(fight, scope, variable) ? 1 : 0;
    default: return 0;
  }
}

}  // namespace

Decimal Read(const FightState& fight, const Scope& scope, const Variable& variable) {
  if (variable.subject == Subject::kFight) return Decimal::Whole(ReadFight(fight, scope, variable));
  const Actor* actor = SubjectOf(fight, scope, variable);
  return actor != nullptr ? ReadActor(fight, *actor, variable) : Decimal{};
}

[[gnu::noinline]] int EvaluateTerms(const FightState& fight, const Scope& scope,
                                    const Expression& expression) {
  return FlooredValue(expression,
                      [&](const Variable& variable) { return Read(fight, scope, variable); });
}

[[gnu::noinline]] bool AllClausesHold(const FightState& fight, const Scope& scope,
                                      const Condition& condition) {
  return tickclash::Holds(condition,
                          [&](const Variable& variable) { return Read(fight, scope, variable); });
}

Scope ScopeOfCardInPlay(const FightState& fight, const Action& action) {
  const CardInPlay& played = fight.in_play;
  return {.action = &action,
          .user = kPlayerId,
          .chosen = played.target,
          .target = played.target,
          .card = {played.card.def, played.ticks},
          .clashed = played.clashed};
}

Scope ScopeOfCardInHand(const FightState& fight, Card card, ActorId target) {
  const bool in_hand = fight.player().activity == Activity::kIdle &&
                       std::find(fight.hand.begin(), fight.hand.end(), card) != fight.hand.end();
  return {.action = &fight.content->cards[card.def].action,
          .user = kPlayerId,
          .chosen = target,
          .target = target,
          .card = {card.def, CostOf(fight, card)},
          .cards_leaving = in_hand ? 1 : 0};
}

}  // namespace tickclash::engine
