#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

/// All that an expression outside fights can read.
struct RunReading {
  const Game& game;
  const RunState& run;
  const RunScript* script = nullptr;
  const Companion* target = nullptr;  ///< Null for the player.
  RunContext* dice = nullptr;         ///< Without it, a roll reads as the middle of its range.
  CardId card;
  int place = kNoPlace;

  Decimal operator()(const Variable& variable) const;
  int Value(const Expression& expression) const { return FlooredValue(expression, *this); }
  bool Holds(const Condition& condition) const { return tickclash::Holds(condition, *this); }
  /// `at` is where the card is in the deck.
  bool Admits(const Filter& filter, CardId id, int at = kNoPlace) const;
};

}  // namespace tickclash
