#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

/// What happened, for the triggers that hear it.
struct Cause {
  ActorId other;  ///< The other party. Without one, the nearest hostile character stands in.
  const Action* action = nullptr;  ///< The card, item or move concerned.
  Card card;
  int card_ticks = 0;
  StatusId status;  ///< The status given, or the one whose trigger did it.
  DamageTypeId damage_type;
  int amount = 0;
  int blocked = 0;
  int clashed = 0;
  int through_tick = 0;  ///< For `expire`: statuses that last longer are passed over.
  ActorId by;            ///< Who did it.
  bool by_card = false;
  bool is_hit = false;
  bool cancelled = false;          ///< By a `before` trigger.
  const Effect* effect = nullptr;  ///< Whose amount this is.
  const Actor* subject = nullptr;  ///< For those who overhear: to whom it happened, dead or alive.
};

struct VarValue {
  VarId var;
  int value = 0;
};

/// What a running effect's expressions can see besides the fight itself.
struct Scope : Origin {
  using Cards = StaticVector<Serial, 32>;

  Scope() {}
  explicit Scope(const Origin& origin) : Origin(origin), target(origin.chosen) {}

  Engine* engine = nullptr;      ///< Without it, a roll gives its lowest value.
  Actor* remains = nullptr;      ///< In a `death` trigger, the bearer as it last was.
  const Cause* cause = nullptr;  ///< In a trigger.
  ActorId target;                ///< Whom `target.` reads at the moment.
  int dealt = 0;
  int killed = 0;
  int cards_leaving = 0;  ///< A card that has not left the hand yet is judged as if it had.
  bool target_is_nearest = false;  ///< Outside actions; looked up only if read.
  bool card_is_candidate = false;  ///< In a filter's condition, where `card.` is never `own`.
  /// Inside a modifier or a power, where reading others of their kind could go round in a circle.
  bool shallow = false;
  StaticVector<VarValue, kMaxVars + 1> vars;  ///< One more, for a keyword's `var.value`.
  Cards same;                                 ///< For `pick: same`.

  /// Null once the user has died, which drops the rest of its action.
  const Actor* User(const FightState& fight) const {
    return remains != nullptr ? remains : fight.Find(user);
  }

  /// Whether `actor`, which was the user, still is and may go on.
  bool CanAct(const Actor& actor) const {
    return actor.hp > 0 ? actor.id == user : remains != nullptr;
  }

  void Set(VarId var, int value);

  void Bind(ActorId actor) {
    chosen = target = actor;
    bound = true;
  }

  /// This action as the cause of something.
  Cause AsCause() const {
    return {.action = is_trigger ? nullptr : action,
            .card = card,
            .card_ticks = card_ticks,
            .status = status,
            .clashed = clashed,
            .by = user,
            .by_card = static_cast<bool>(own.def)};
  }
};

Decimal Read(const FightState& fight, const Scope& scope, const Variable& variable);

int EvaluateTerms(const FightState& fight, const Scope& scope, const Expression& expression);
Decimal EvaluateDecimal(const FightState& fight, const Scope& scope, const Expression& expression);
bool AllClausesHold(const FightState& fight, const Scope& scope, const Condition& condition);

inline int Evaluate(const FightState& fight, const Scope& scope, const Expression& expression) {
  return expression.IsConstant() ? expression.constant.Floor()
                                 : EvaluateTerms(fight, scope, expression);
}

inline int EvaluateOr(const FightState& fight, const Scope& scope,
                      const std::optional<Expression>& expression, int otherwise) {
  return expression ? Evaluate(fight, scope, *expression) : otherwise;
}

inline bool Holds(const FightState& fight, const Scope& scope, const Condition& condition) {
  return condition.IsAlways() || AllClausesHold(fight, scope, condition);
}

/// A value within the `min` and `max` of an effect or a trigger.
int Bounded(const FightState& fight, const Scope& scope, int value, const auto& bounds) {
  if (bounds.min) value = std::max(value, Evaluate(fight, scope, *bounds.min));
  if (bounds.max) value = std::min(value, Evaluate(fight, scope, *bounds.max));
  return value;
}

inline int ValueOf(const FightState& fight, const Scope& scope, const Effect& effect) {
  return Bounded(fight, scope, Evaluate(fight, scope, effect.value), effect);
}

/// The `chance` of an effect or a transition that has one.
Decimal ChanceOf(const FightState& fight, const Scope& scope, const auto& owner) {
  return owner.chance_formula ? EvaluateDecimal(fight, scope, *owner.chance_formula)
                              : *owner.chance;
}

/// The `duration` of an effect or a status, if it has one.
std::optional<int> DurationOf(const FightState& fight, const Scope& scope, const auto& owner) {
  if (!owner.duration_formula) return owner.duration;
  return std::max(Evaluate(fight, scope, *owner.duration_formula), 0);
}

/// Whether a filter admits this copy; its `condition` reads it as `card.`.
bool AdmitsCard(const FightState& fight, const Scope& scope, const Filter& filter, Card card);

Origin OriginOfCard(const Content& content, const CardInPlay& played);
Origin OriginOfMove(const FightState& fight, const Actor& user, const Action& move);

/// The scope of the card or move that an actor has under way, with what its wind-up has set.
Scope ScopeOfAction(const FightState& fight, const Actor& user, const Action& action);
/// The scope that a card in the hand would have at that cost.
Scope ScopeOfCardInHand(const FightState& fight, Card card, ActorId target, int ticks);
/// As a scenario's `expect` or an enemy's transition has it.
Scope ScopeOutsideActions(ActorId self);

/// Keep, and bring back, what a scope has gathered: its `var.`s, `same`, `dealt` and `killed`.
void RecallVars(const FightState& fight, Scope& scope, NoteKind kind, int owner);
void KeepVars(Engine& engine, const Scope& scope, NoteKind kind, int owner);

}  // namespace tickclash::engine
