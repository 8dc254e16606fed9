#pragma once

#include "combat/engine/actions.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/tempo.hpp"

namespace tickclash::engine::hasten_action {

inline constexpr VerbInfo kInfo{
    .name = "hasten",
    .help = "Makes the action under way land sooner, next tick at the earliest.",
    .object = Object::kUnderWay,
    .verb = Verb::kHasten,
};

inline int Perform(const Act& act) {
  if (act.target.activity != Activity::kActing) return 0;
  const int spare = std::max(act.target.due - Thawed(act.fight(), act.target) - 1, 0);
  return Reschedule(act.engine, act.target, -std::min(act.value, spare), act.scope.user);
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[hastens|hasten]> {whom} by {value} [tick|ticks]; each: [tick|ticks] saved";
}

}  // namespace tickclash::engine::hasten_action
