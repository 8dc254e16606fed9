#pragma once

#include "combat/engine/cards.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::exhaust_action {

inline constexpr VerbInfo kInfo{
    .name = "exhaust",
    .help = "Removes cards from this fight.",
    .object = Object::kCards,
    .verb = Verb::kExhaust,
};

inline int Perform(const Act& act) {
  return AffectCards(
      act, [](const Act& on, Card card) { return Move(on.engine, card, Pile::kExhaust); });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{you} <exhaust> {cards}; "
         "each: [card|cards] exhausted; "
         "if: you exhaust (any|none); "
         "ask: to exhaust";
}

}  // namespace tickclash::engine::exhaust_action
