#pragma once

#include "combat/engine/cards.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::draw_action {

inline constexpr VerbInfo kInfo{
    .name = "draw",
    .help = "The player draws cards.",
    .object = Object::kFight,
    .verb = Verb::kDraw,
};

inline int Perform(const Act& act) {
  act.scope.same.clear();
  return Draw(act.engine, act.value, &act.scope.same);
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{you} draw {amount} [card|cards]; each: [card|cards] drawn; if: you draw (any|none)";
}

}  // namespace tickclash::engine::draw_action
