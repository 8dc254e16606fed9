#pragma once

#include "combat/engine/cards.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::copy_card_action {

inline int CopiesOfEach(const Act& act) {
  const bool is_one_card = IsReference(act.effect.pick) || act.effect.pick == Pick::kChosen;
  return act.Own("copies", is_one_card ? act.value : 1);
}

inline constexpr VerbInfo kInfo{
    .name = "copy_card",
    .help = "Makes copies of cards for this fight, with their costs, traits and counters.",
    .object = Object::kCards,
    .keys = {.optional = "pile"},
    .own_key = OwnKey{"copies", "how many of each. For one known card, `value` does as well."},
};

inline int Perform(const Act& act) {
  int made = 0;
  Scope::Cards copies;
  AffectCards(act, [&](const Act& on, Card card) {
    on.scope.same = copies;
    made += CreateCopies(on.engine, on.scope, card, on.effect.pile, CopiesOfEach(on));
    copies = on.scope.same;
    return Card{};
  });
  act.scope.same = copies;
  return made;
}

inline std::string_view Sentence(const Effect& effect) {
  if (effect.Own("copies") != nullptr) {
    return "{user} [adds|add] {copies} [copy|copies] of {held cards} to {pile}; "
           "each: [copy|copies] made; "
           "ask: to copy";
  }
  if (IsReference(effect.pick) || effect.pick == Pick::kChosen) {
    return "{user} [adds|add] {a value} [copy|copies] of {held cards} to {pile}; "
           "each: [copy|copies] made; "
           "ask: to copy";
  }
  return "{user} [adds|add] a copy of {each of cards} to {pile}; "
         "each: [copy|copies] made; "
         "ask: to copy";
}

}  // namespace tickclash::engine::copy_card_action
