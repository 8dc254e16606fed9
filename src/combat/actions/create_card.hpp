#pragma once

#include "combat/engine/cards.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::create_card_action {

inline constexpr VerbInfo kInfo{
    .name = "create_card",
    .help = "Gives the player new cards for this fight: a `card`, or some `from: pool`.",
    .object = Object::kCards,
    .keys = {.optional = "card pile"},
    .verb = Verb::kCreateCard,
};

inline int Perform(const Act& act) {
  if (!act.effect.card) {
    return AffectCards(
        act, [](const Act& on, Card card) { return Create(on.engine, card, on.effect.pile); });
  }
  act.scope.same.clear();
  return CreateCopies(act.engine, act.scope, {act.effect.card}, act.effect.pile, act.value);
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} [adds|add] {new cards} to {pile}; "
         "each: [card|cards] added; "
         "ask: to add to {pile}";
}

}  // namespace tickclash::engine::create_card_action
