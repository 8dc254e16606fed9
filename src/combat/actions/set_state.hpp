#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/turns.hpp"

namespace tickclash::engine::set_state_action {

inline constexpr VerbInfo kInfo{
    .name = "set_state",
    .help = "The target drops its turn and enters one of its states.",
    .object = Object::kCharacter,
    .keys = {.required = "state"},
    .verb = Verb::kSetState,
};

inline int Perform(const Act& act) {
  return ForceState(act.engine, act.target, act.effect.state) ? 1 : 0;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [switches|switch] to {state}; name: changes of state";
}

}  // namespace tickclash::engine::set_state_action
