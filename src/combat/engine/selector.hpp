#pragma once

#include "combat/engine/effects.hpp"

namespace tickclash::engine {

// `from`, `only`, `among` and `pick`: the one way in which effects pick cards.

/// Whether the effect's `only` admits this card, and its action would do anything to it.
bool CanAffect(const FightState& fight, const Scope& scope, const Effect& effect, Card card);

/// Does something to one card, which has no serial if it is from the pool. Returns the copy that
/// comes of it, for `pick: same`; without a serial if nothing happened.
class CardAction {
 public:
  /// It only refers to `action`, so that nothing goes on the heap.
  template <class Function>
  CardAction(const Function& action)
      : action_(&action), call_([](const void* function, const Act& act, Card card) -> Card {
          return (*static_cast<const Function*>(function))(act, card);
        }) {}

  Card operator()(const Act& act, Card card) const { return call_(action_, act, card); }

 private:
  const void* action_;
  Card (*call_)(const void*, const Act&, Card);
};

/// Does it to each card that the effect picks, and returns to how many.
int AffectCards(const Act& act, CardAction action);

}  // namespace tickclash::engine
