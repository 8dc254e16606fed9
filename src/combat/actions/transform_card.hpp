#pragma once

#include "combat/engine/copies.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/pool.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::transform_card_action {

inline CardId Becomes(const Act& act, Card card) {
  if (act.effect.card) return act.effect.card;
  const CardId plain = act.engine.content.cards[card.def].upgrade_of;
  Handles rolled;
  RollFromPool(act.engine, act.scope, act.effect.into, 1, plain ? plain : card.def, rolled);
  return rolled.empty() ? CardId{} : CardId{rolled[0]};
}

inline constexpr VerbInfo kInfo{
    .name = "transform_card",
    .help = "Turns cards into a `card` for this fight, or into ones rolled from the pool.",
    .object = Object::kCards,
    .keys = {.optional = "card into"},
    .verb = Verb::kTransformCard,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    const CardId into = Becomes(on, card);
    return into && card.serial != 0 ? Transform(on.engine, card, into) : Card{};
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} [transforms|transform] {held cards} into {becomes}; "
         "each: [card|cards] transformed; "
         "ask: to transform";
}

}  // namespace tickclash::engine::transform_card_action
