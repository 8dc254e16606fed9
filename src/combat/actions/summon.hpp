#pragma once

#include "combat/engine/battlefield.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::summon_action {

inline constexpr VerbInfo kInfo{
    .name = "summon",
    .help = "Adds minions, as many as fit. They die with their summoner.",
    .object = Object::kFight,
    .keys = {.required = "actor", .optional = "independent hp level distance"},
    .verb = Verb::kSummon,
};

inline int Perform(const Act& act) { return Summon(act.engine, act.scope, act.effect, act.value); }

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[summons|summon]> {actors}; each: [minion|minions] summoned";
}

}  // namespace tickclash::engine::summon_action
