#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/tempo.hpp"

namespace tickclash::engine::break_poise_action {

inline constexpr VerbInfo kInfo{
    .name = "break_poise",
    .help = "Takes poise. With none left, the target is staggered.",
    .object = Object::kCharacter,
    .verb = Verb::kBreakPoise,
};

inline int Perform(const Act& act) {
  if (ShrugsOff(act.engine, act.target, Verb::kBreakPoise, act.scope.user)) return 0;
  return TakePoise(act.engine, act.target, act.value, act.scope);
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [loses|lose] {amount} <poise> {and}; noun: the poise lost; name: losing poise";
}

}  // namespace tickclash::engine::break_poise_action
