#pragma once

#include "combat/engine/copies.hpp"
#include "combat/engine/costs.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine::set_cost_action {

inline bool IsPlayable(const FightState& fight, const Effect& /*effect*/, Card card) {
  return !Has(*fight.content, card, Trait::kUnplayable);
}

inline constexpr VerbInfo kInfo{
    .name = "set_cost",
    .help = "A card costs that many ticks, before modifiers; 0 makes it an instant.",
    .object = Object::kCardsBy,
    .values = Values::kAny,
    .keys = {.optional = "lasts"},
    .suits = IsPlayable,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    const Lasting lasts = on.effect.lasts;
    if (on.value < 1) return SetTrait(on.engine, card, Trait::kInstant, true, lasts);
    if (Has(on.engine.content, card, Trait::kInstant))
      card = SetTrait(on.engine, card, Trait::kInstant, false, lasts);
    if (!card.def) return card;
    return ChangeCost(on.engine, card, on.value - WrittenCost(on.fight(), card) - card.cost_change,
                      lasts);
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{held cards} [costs|cost] {value} {lasts}; ask: to change its cost";
}

}  // namespace tickclash::engine::set_cost_action
