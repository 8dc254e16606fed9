#pragma once

#include "combat/engine/copies.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::add_counter_action {

inline constexpr VerbInfo kInfo{
    .name = "add_counter",
    .help = "Adds to a counter of a card, or takes from it if the value is negative.",
    .object = Object::kCardsBy,
    .values = Values::kNotZero,
    .keys = {.required = "counter", .optional = "lasts"},
    .suits = HasCounter,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    return AddToCounter(on.engine, card, on.effect.counter, on.value, on.effect.lasts);
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{held cards} [gains|gain] {amount} {counter} {if lasting}; "
         "negative: {held cards} [loses|lose] {amount} {counter} {if lasting}; "
         "ask: to change its {counter}";
}

}  // namespace tickclash::engine::add_counter_action
