#pragma once

#include "combat/engine/block.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::shield_action {

inline constexpr VerbInfo kInfo{
    .name = "shield",
    .help = "Adds armor shields. Each stops one physical hit.",
    .verb = Verb::kShield,
};

inline int Perform(const Act& act) { return ChangeShields(act.engine, act.target, act.value); }

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [gains|gain] {amount} <armor [shield|shields]> {and}; each: [shield|shields] "
         "gained";
}

}  // namespace tickclash::engine::shield_action
