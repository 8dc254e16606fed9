#pragma once

#include "combat/engine/copies.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine::add_trait_action {

inline bool Suits(const FightState& fight, const Effect& effect, Card card) {
  return effect.lasts == Lasting::kRun || !Has(*fight.content, card, effect.trait);
}

inline constexpr VerbInfo kInfo{
    .name = "add_trait",
    .help = "Gives cards a trait, such as `retain`.",
    .object = Object::kCards,
    .keys = {.required = "trait", .optional = "lasts"},
    .suits = Suits,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    return SetTrait(on.engine, card, on.effect.trait, true, on.effect.lasts);
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{held cards} [gains|gain] {trait} {lasts}; ask: to gain {trait}";
}

}  // namespace tickclash::engine::add_trait_action
