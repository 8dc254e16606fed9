#pragma once

#include "combat/engine/battlefield.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::join_faction_action {

inline constexpr VerbInfo kInfo{
    .name = "join_faction",
    .help = "The target becomes an ally of everyone in a faction.",
    .keys = {.required = "faction"},
    .verb = Verb::kJoinFaction,
};

inline int Perform(const Act& act) {
  FactionSet factions = act.target.factions;
  factions.Add(act.effect.faction);
  return ChangeFactions(act.engine, act.target, factions) ? 1 : 0;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [joins|join] the {faction}; name: joining a side";
}

}  // namespace tickclash::engine::join_faction_action
