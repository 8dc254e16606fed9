#pragma once

#include "combat/engine/effects.hpp"

namespace tickclash::engine::use_action {

inline constexpr VerbInfo kInfo{
    .name = "use",
    .help = "Runs a keyword, in which `var.value` is the value.",
    .object = Object::kEffects,
    .values = Values::kAny,
    .verb = Verb::kUse,
};

inline int Perform(const Act& act) {
  // What the keyword sets is its own.
  const auto outer = act.scope.vars;
  act.scope.Set(kValueVar, act.value);
  const int done = RunInside(act, act.engine.content.keywords[act.effect.keyword].effects);
  act.scope.vars = outer;
  return done;
}

inline std::string_view Sentence(const Effect& /*effect*/) { return "{keyword} {on whom}"; }

}  // namespace tickclash::engine::use_action
