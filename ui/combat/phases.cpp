#include "ui/combat/phases.hpp"

#include <algorithm>

namespace tickclash::ui::combat {
namespace {

bool CanComeBack(const ActorDef& actor, int from, int to) {
  std::vector<int> reached{from};
  const auto follow = [&reached](const std::vector<Transition>& transitions) {
    for (const Transition& transition : transitions) {
      if (!transition.once && std::ranges::count(reached, transition.state) == 0)
        reached.push_back(transition.state);
    }
  };
  follow(actor.transitions);
  for (std::size_t done = 0; done < reached.size();) follow(actor.states[reached[done++]].next);
  return std::ranges::count(reached, to) > 0;
}

}  // namespace

bool IsChangeOfPhase(const ActorDef& actor, int from, int to) {
  if (from == to) return false;
  const auto once = [to](const Transition& way) { return way.once && way.state == to; };
  const auto anyway = [to](const Transition& way) {
    return way.state == to && way.condition.IsAlways();
  };
  return std::ranges::any_of(actor.transitions, once) ||
         (std::ranges::none_of(actor.states[from].next, anyway) && !CanComeBack(actor, to, from));
}

}  // namespace tickclash::ui::combat
