#pragma once

#include "combat/engine/effects.hpp"

namespace tickclash::engine::let_action {

inline constexpr VerbInfo kInfo{
    .name = "let",
    .help = "Sets `var.` values for the rest of the action.",
    .object = Object::kEffects,
    .values = Values::kAny,
    .verb = Verb::kLet,
};

inline int Perform(const Act& act) {
  for (const NamedValue& let : act.effect.flow.lets)
    act.scope.Set(let.var, act.Evaluate(let.value));
  return 0;
}

inline std::string_view Sentence(const Effect& /*effect*/) { return "{lets}"; }

}  // namespace tickclash::engine::let_action
