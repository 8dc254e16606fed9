#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/health.hpp"

namespace tickclash::engine::damage_action {

inline constexpr VerbInfo kInfo{
    .name = "damage",
    .help = "Deals damage, which block and armor shields can stop.",
    .keys = {.optional = "type hits penetration"},
    .verb = Verb::kDamage,
};

inline int Perform(const Act& act) { return Attack(act); }

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} [deals|deal] {amount} {damage} {to whom} {hits} {penetration}; "
         "noun: the health taken; "
         "if: that takes (|no )health";
}

}  // namespace tickclash::engine::damage_action
