#pragma once

#include "combat/engine/battlefield.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::pull_action {

inline constexpr VerbInfo kInfo{
    .name = "pull",
    .help = "Moves the target toward the player, as far as melee reach.",
    .object = Object::kCharacter,
    .verb = Verb::kPull,
};

inline int Perform(const Act& act) {
  const Decimal melee = act.engine.rules().reach.melee;
  if (act.target.distance <= melee) return 0;
  return MoveTo(act.engine, act.target,
                std::max(act.target.distance - Decimal::Whole(act.value), melee), act.scope.user);
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[pulls|pull]> {whom} {value} m";
}

}  // namespace tickclash::engine::pull_action
