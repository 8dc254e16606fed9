#pragma once

#include "combat/engine/cards.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::shuffle_action {

inline constexpr VerbInfo kInfo{
    .name = "shuffle",
    .help = "Shuffles the discard pile into the draw pile.",
    .object = Object::kFight,
};

inline int Perform(const Act& act) {
  Piles& piles = act.fight().piles;
  const auto returned = static_cast<int>(piles.discard().size());
  for (int place = 0; place < std::ssize(piles.draw()); ++place)
    piles.At(Zone::kDraw, place).Mark(Card::kSeen, false);
  Reshuffle(act.engine);
  return returned;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{you} shuffle your discard pile into your draw pile; each: [card|cards] shuffled in";
}

}  // namespace tickclash::engine::shuffle_action
