#include "combat/engine/costs.hpp"

#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

int RollTicks(const FightState& fight, Scope scope, Engine* engine) {
  scope.engine = engine;
  return Evaluate(fight, scope, *scope.action->ticks_formula);
}

/// Before it is kept above 0.
int BareCost(const FightState& fight, Card card, ActorId target, Engine* engine) {
  const Action& action = fight.content->cards[card.def].action;
  return WrittenCost(fight, card, target, engine) + card.cost_change +
         StatOf(fight, fight.player(), Stat::kTicks, {&action, {}, target, card});
}

}  // namespace

int WrittenCost(const FightState& fight, Card card, ActorId target, Engine* engine) {
  const Action& action = fight.content->cards[card.def].action;
  if (!action.ticks_formula) return action.ticks;
  return RollTicks(fight, ScopeOfCardInHand(fight, card, target, action.ticks), engine);
}

int CostAt(const FightState& fight, Card card, ActorId target, Engine* engine) {
  if (Has(*fight.content, card, Trait::kInstant)) return 0;
  return std::clamp(BareCost(fight, card, target, engine), 1, kMaxValue);
}

int HighestCostAt(const FightState& fight, Card card, ActorId target) {
  if (Has(*fight.content, card, Trait::kInstant)) return 0;
  const int spare = fight.content->cards[card.def].action.spare_ticks;
  const int bare = BareCost(fight, card, target, nullptr);
  // A command has room for no larger choice.
  return std::clamp(bare + spare > INT16_MAX ? bare : bare + spare, 1, kMaxValue);
}

int CostOfMove(const FightState& fight, const Actor& user, const Action& move, bool first_of_turn,
               Engine* engine) {
  int ticks = move.ticks;
  if (move.ticks_formula) {
    Scope scope = ScopeOutsideActions(user.id);
    scope.action = &move;
    ticks = RollTicks(fight, scope, engine);
  }
  ticks = std::max(ticks + StatOf(fight, user, Stat::kTicks, {&move}), 1);
  if (!user.turn.shaken || !first_of_turn) return ticks;
  return std::max(ticks + fight.rules().morale.fail_ticks, 1);
}

int RecoveryOf(const FightState& fight, const Scope& scope, const Actor& user) {
  return std::max(
      EvaluateOr(fight, scope, scope.action->recovery, 0) +
          StatOf(fight, user, Stat::kRecovery, {scope.action, {}, scope.chosen, scope.own}),
      0);
}

}  // namespace tickclash::engine
