#pragma once

#include <functional>

#include "defs/content.hpp"

namespace tickclash::io {

/// Visits the effects of every card, status, move and state.
inline void ForEachEffect(const Content& content, const std::function<void(const Effect&)>& visit) {
  const auto visit_all = [&visit](const Action& action) {
    for (const Effect& effect : action.effects) visit(effect);
  };
  for (const CardDef& card : content.cards) visit_all(card.action);
  for (const StatusDef& status : content.statuses) {
    for (const Trigger& trigger : status.triggers) visit_all(trigger.action);
  }
  for (const ActorDef& actor : content.actors) {
    for (const MoveDef& move : actor.moves) visit_all(move.action);
    for (const StateDef& state : actor.states) visit_all(state.on_enter);
  }
}

}  // namespace tickclash::io
