#pragma once

#include "combat/engine/death.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::flee_action {

inline constexpr VerbInfo kInfo{
    .name = "flee",
    .help = "The target leaves the fight, without its reward. If the player does, the fight ends.",
};

inline int Perform(const Act& act) {
  Flee(act.engine, act.target);
  return 1;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} <[flees|flee]>; name: fleeing";
}

}  // namespace tickclash::engine::flee_action
