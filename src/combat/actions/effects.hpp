#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/timers.hpp"

namespace tickclash::engine::effects_action {

inline constexpr VerbInfo kInfo{
    .name = "effects",
    .help = "A group of effects, with one condition, chance and target.",
    .object = Object::kEffects,
    .values = Values::kAny,
    .verb = Verb::kGroup,
};

inline int Perform(const Act& act) {
  if (act.effect.after) {
    Scope later = act.scope;
    if (act.effect.aim != Aim::kSelf) later.Bind(act.target_id);
    SetLater(act.engine, later, act.effect, act.Evaluate(*act.effect.after));
    return 0;
  }
  return AtTarget(act, [&] { return RunRepeats(act.engine, act.scope, act.effect); });
}

inline std::string_view Sentence(const Effect& /*effect*/) { return "{effects}"; }

}  // namespace tickclash::engine::effects_action
