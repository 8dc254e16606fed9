#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/tempo.hpp"

namespace tickclash::engine::daze_action {

inline constexpr VerbInfo kInfo{
    .name = "daze",
    .help = "The target loses its turn and does nothing for that many ticks.",
    .object = Object::kCharacter,
    .verb = Verb::kDaze,
};

inline int Perform(const Act& act) {
  if (!CanStagger(act.target) || ShrugsOff(act.engine, act.target, Verb::kDaze, act.scope.user))
    return 0;
  Stagger(act.engine, act.target, EventKind::kDazed, act.value, act.scope);
  return act.value;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[dazes|daze]> {whom} for {value} [tick|ticks]; each: [tick|ticks] of daze";
}

}  // namespace tickclash::engine::daze_action
