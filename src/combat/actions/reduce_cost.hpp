#pragma once

#include "combat/engine/copies.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::reduce_cost_action {

inline constexpr VerbInfo kInfo{
    .name = "reduce_cost",
    .help = "A card costs fewer ticks this fight, but at least 1.",
    .object = Object::kCardsBy,
    .keys = {.optional = "lasts"},
    .verb = Verb::kReduceCost,
    .suits = HasCost,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    return ChangeCost(on.engine, card, -on.value, on.effect.lasts);
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{held cards} [costs|cost] {value} less {lasts}; ask: to cost less";
}

}  // namespace tickclash::engine::reduce_cost_action
