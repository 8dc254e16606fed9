#pragma once

#include "combat/engine/copies.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine::set_counter_action {

inline constexpr VerbInfo kInfo{
    .name = "set_counter",
    .help = "Sets a counter of a card.",
    .object = Object::kCardsBy,
    .values = Values::kAny,
    .keys = {.required = "counter", .optional = "lasts"},
    .suits = HasCounter,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    const int change = on.value - CounterOf(on.fight(), card, on.effect.counter);
    return AddToCounter(on.engine, card, on.effect.counter, change, on.effect.lasts);
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} [sets|set] the {counter} of {held cards} to {value} {if lasting}; "
         "ask: to change its {counter}";
}

}  // namespace tickclash::engine::set_counter_action
