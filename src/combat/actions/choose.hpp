#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/questions.hpp"

namespace tickclash::engine::choose_action {

inline constexpr VerbInfo kInfo{
    .name = "choose",
    .help = "The player picks one of these options.",
    .object = Object::kEffects,
    .values = Values::kAny,
    .verb = Verb::kChoose,
};

inline int Perform(const Act& act) {
  const std::vector<Option<Effect>>& options = act.effect.flow.options;
  StaticVector<int, kMaxOptions> offered;
  for (int place = 0; place < std::ssize(options) && !offered.full(); ++place) {
    if (Holds(act.fight(), act.scope, options[place].condition)) offered.push_back(place);
  }
  if (offered.empty()) return 0;
  int answer = 0;
  if (offered.size() > 1) {
    Pose(act.engine, act.scope, act.effect).options = offered;
    answer = Ask(act.engine, QuestionKind::kOption);
  }
  return RunInside(act, options[offered[answer]].effects);
}

inline std::string_view Sentence(const Effect& /*effect*/) { return "{you} choose one: {options}"; }

}  // namespace tickclash::engine::choose_action
