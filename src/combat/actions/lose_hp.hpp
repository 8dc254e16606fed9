#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/health.hpp"

namespace tickclash::engine::lose_hp_action {

inline constexpr VerbInfo kInfo{
    .name = "lose_hp",
    .help = "Takes health directly, past block and armor.",
    .verb = Verb::kLoseHp,
};

inline int Perform(const Act& act) { return LoseHealth(act); }

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [loses|lose] {amount} health {and}; "
         "noun: the health lost; "
         "name: losing health directly";
}

}  // namespace tickclash::engine::lose_hp_action
