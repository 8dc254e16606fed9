#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/player.hpp"
#include "combat/engine/selector.hpp"

namespace tickclash::engine::play_card_action {

inline constexpr VerbInfo kInfo{
    .name = "play_card",
    .help = "Runs cards' effects at once at the target, with no cost, Clash or replacement.",
    .object = Object::kCards,
    .verb = Verb::kPlayCard,
};

inline int Perform(const Act& act) {
  return AffectCards(act, [](const Act& on, Card card) {
    const ActorId target = on.effect.aim == Aim::kSelf ? on.scope.chosen : on.target_id;
    return PlayAtOnce(on.engine, on.scope, card, target);
  });
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{you} <play> {cards} {at whom}; each: [card|cards] played; ask: to play";
}

}  // namespace tickclash::engine::play_card_action
