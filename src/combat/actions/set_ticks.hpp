#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/tempo.hpp"

namespace tickclash::engine::set_ticks_action {

inline constexpr VerbInfo kInfo{
    .name = "set_ticks",
    .help = "The action under way lands that many ticks from now, whatever the limit on delays.",
    .object = Object::kUnderWay,
};

inline int Perform(const Act& act) {
  if (!CanBeHindered(act.fight(), act.target)) return 0;
  return Reschedule(act.engine, act.target, act.fight().tick + act.value - act.target.due,
                    act.scope.user);
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{whose} action lands in {value} [tick|ticks]; name: having its timing set";
}

}  // namespace tickclash::engine::set_ticks_action
