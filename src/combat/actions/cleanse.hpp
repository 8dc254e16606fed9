#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/statuses.hpp"
#include "defs/filter.hpp"

namespace tickclash::engine::cleanse_action {

inline constexpr VerbInfo kInfo{
    .name = "cleanse",
    .help = "Removes so many statuses whole, oldest first: debuffs, or those that `only` admits.",
    .keys = {.optional = "only"},
};

inline bool Removes(const Act& act, StatusId status) {
  const Content& content = act.engine.content;
  if (act.effect.only.IsAny()) return content.statuses[status].kind == StatusKind::kDebuff;
  return Admits(content, act.effect.only, {.status = status}, [&](const Condition& condition) {
    return Holds(act.fight(), act.scope, condition);
  });
}

inline int Perform(const Act& act) {
  StaticVector<StatusId, kMaxActorStatuses> removed;
  for (const ActiveStatus status : act.target.statuses) {
    if (removed.size() < act.value && Removes(act, status.id())) removed.push_back(status.id());
  }
  for (const StatusId status : removed) RemoveStacks(act.engine, act.target, status, kMaxValue);
  for (const StatusId status : removed) FireIfLost(act.engine, act.target_id, status);
  return removed.size();
}

inline std::string_view Sentence(const Effect& effect) {
  return effect.only.IsAny() ? "{who} [loses|lose] {value} [debuff|debuffs]"
                             : "{who} [loses|lose] {value} {statuses}";
}

}  // namespace tickclash::engine::cleanse_action
