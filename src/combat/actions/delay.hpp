#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/tempo.hpp"

namespace tickclash::engine::delay_action {

inline constexpr VerbInfo kInfo{
    .name = "delay",
    .help = "Makes the action under way land later, up to a limit per action.",
    .object = Object::kUnderWay,
    .verb = Verb::kDelay,
};

inline int Perform(const Act& act) {
  if (!CanBeHindered(act.fight(), act.target)) return 0;
  const int ticks = std::min(act.value, act.engine.rules().delay_limit - act.target.delayed);
  act.target.delayed += ticks;
  return Reschedule(act.engine, act.target, ticks, act.scope.user);
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[delays|delay]> {whom} by {value} [tick|ticks]; each: [tick|ticks] of delay";
}

}  // namespace tickclash::engine::delay_action
