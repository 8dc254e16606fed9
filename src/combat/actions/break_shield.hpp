#pragma once

#include "combat/engine/block.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::break_shield_action {

inline constexpr VerbInfo kInfo{
    .name = "break_shield",
    .help = "Removes armor shields.",
    .verb = Verb::kBreakShield,
};

inline int Perform(const Act& act) { return ChangeShields(act.engine, act.target, -act.value); }

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [loses|lose] {amount} <armor [shield|shields]> {and}; "
         "each: [shield|shields] broken; "
         "name: losing armor shields";
}

}  // namespace tickclash::engine::break_shield_action
