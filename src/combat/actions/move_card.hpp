#pragma once

#include "combat/engine/cards.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::move_card_action {

inline constexpr VerbInfo kInfo{
    .name = "move_card",
    .help = "Moves cards to another pile. One in play goes there once it has landed.",
    .object = Object::kCards,
    .keys = {.optional = "pile"},
};

inline int Perform(const Act& act) {
  return AffectCards(
      act, [](const Act& on, Card card) { return Move(on.engine, card, on.effect.pile); });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} [moves|move] {cards} to {pile}; "
         "each: [card|cards] moved; "
         "ask: to move to {pile}";
}

}  // namespace tickclash::engine::move_card_action
