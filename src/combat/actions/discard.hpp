#pragma once

#include "combat/engine/cards.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::discard_action {

inline constexpr VerbInfo kInfo{
    .name = "discard",
    .help = "Moves cards to the discard pile.",
    .object = Object::kCards,
    .verb = Verb::kDiscard,
};

inline int Perform(const Act& act) {
  return AffectCards(
      act, [](const Act& on, Card card) { return Move(on.engine, card, Pile::kDiscard); });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{you} discard {cards}; "
         "each: [card|cards] discarded; "
         "if: you discard (any|none); "
         "ask: to discard";
}

}  // namespace tickclash::engine::discard_action
