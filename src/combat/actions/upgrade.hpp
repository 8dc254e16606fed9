#pragma once

#include "combat/engine/copies.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::upgrade_action {

inline bool HasUpgrade(const FightState& fight, const Effect& /*effect*/, Card card) {
  return static_cast<bool>(fight.content->cards[card.def].upgrade);
}

inline constexpr VerbInfo kInfo{
    .name = "upgrade",
    .help = "Upgrades cards for this fight.",
    .object = Object::kCards,
    .verb = Verb::kUpgrade,
    .suits = HasUpgrade,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    card.def = on.engine.content.cards[card.def].upgrade;
    return Rewrite(on.engine, card);
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[upgrades|upgrade]> {held cards}; "
         "each: [card|cards] upgraded; "
         "ask: to upgrade";
}

}  // namespace tickclash::engine::upgrade_action
