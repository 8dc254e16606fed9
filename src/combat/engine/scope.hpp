#pragma once

#include "combat/fight_state.hpp"

namespace tickclash::engine {

/// The card that an action or trigger is about.
struct CardConcerned {
  CardId def;
  int ticks = 0;
};

/// What an action's expressions can see besides the fight itself.
struct Scope {
  const Action* action = nullptr;
  Actor* remains = nullptr;  ///< In a `death` trigger, the bearer as it last was.
  ActorId user;
  ActorId chosen;   ///< The action's chosen target, or a trigger's other party.
  ActorId target;   ///< Whom `target.` reads at the moment.
  StatusId status;  ///< Set in a trigger.
  CardConcerned card;
  int amount = 0;
  int clashed = 0;
  int dealt = 0;
  int killed = 0;
  int cards_leaving = 0;           ///< A preview is of a card that has not left the hand yet.
  bool just_chosen = false;        ///< `chosen` is legal unless `ranks_moved`.
  bool target_is_nearest = false;  ///< Outside actions; looked up only if read.

  /// Null once the user has died, which drops the rest of its action.
  const Actor* User(const FightState& fight) const {
    return remains != nullptr ? remains : fight.Find(user);
  }

  /// Whether `actor`, which was the user, still is and may go on.
  bool CanAct(const Actor& actor) const {
    return actor.hp > 0 ? actor.id == user : remains != nullptr;
  }
};

Decimal Read(const FightState& fight, const Scope& scope, const Variable& variable);

int EvaluateTerms(const FightState& fight, const Scope& scope, const Expression& expression);
bool AllClausesHold(const FightState& fight, const Scope& scope, const Condition& condition);

inline int Evaluate(const FightState& fight, const Scope& scope, const Expression& expression) {
  return expression.IsConstant() ? expression.constant.Floor()
                                 : EvaluateTerms(fight, scope, expression);
}

inline bool Holds(const FightState& fight, const Scope& scope, const Condition& condition) {
  return condition.IsAlways() || AllClausesHold(fight, scope, condition);
}

/// An effect's value within its `min` and `max`.
inline int ValueOf(const FightState& fight, const Scope& scope, const Effect& effect) {
  int value = Evaluate(fight, scope, effect.value);
  if (effect.min) value = std::max(value, Evaluate(fight, scope, *effect.min));
  if (effect.max) value = std::min(value, Evaluate(fight, scope, *effect.max));
  return value;
}

/// The scope of the card that the player has under way.
Scope ScopeOfCardInPlay(const FightState& fight, const Action& action);
/// The scope that a card in the hand would have.
Scope ScopeOfCardInHand(const FightState& fight, Card card, ActorId target);

}  // namespace tickclash::engine
