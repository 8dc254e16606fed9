#pragma once

#include "combat/engine/battlefield.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::push_action {

inline constexpr VerbInfo kInfo{
    .name = "push",
    .help = "Moves the target that many metres away from the player.",
    .object = Object::kCharacter,
    .verb = Verb::kPush,
};

inline int Perform(const Act& act) {
  const Decimal farthest = Decimal::Whole(kMaxValue);
  return MoveTo(act.engine, act.target,
                std::min(act.target.distance + Decimal::Whole(act.value), farthest),
                act.scope.user);
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[pushes|push]> {whom} {value} m";
}

}  // namespace tickclash::engine::push_action
