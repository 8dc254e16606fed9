#pragma once

#include "combat/engine/battlefield.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::leave_faction_action {

inline constexpr VerbInfo kInfo{
    .name = "leave_faction",
    .help = "The target leaves a faction.",
    .keys = {.required = "faction"},
    .verb = Verb::kLeaveFaction,
};

inline int Perform(const Act& act) {
  FactionSet factions = act.target.factions;
  factions.Remove(act.effect.faction);
  return ChangeFactions(act.engine, act.target, factions) ? 1 : 0;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [leaves|leave] the {faction}; name: leaving its side";
}

}  // namespace tickclash::engine::leave_faction_action
