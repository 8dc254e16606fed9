#pragma once

#include "combat/engine/copies.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::raise_cost_action {

inline constexpr VerbInfo kInfo{
    .name = "raise_cost",
    .help = "A card costs more ticks this fight.",
    .object = Object::kCardsBy,
    .keys = {.optional = "lasts"},
    .verb = Verb::kRaiseCost,
    .suits = HasCost,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    return ChangeCost(on.engine, card, on.value, on.effect.lasts);
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{held cards} [costs|cost] {value} more {lasts}; ask: to cost more";
}

}  // namespace tickclash::engine::raise_cost_action
