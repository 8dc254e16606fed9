#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/health.hpp"
#include "combat/engine/statuses.hpp"
#include "combat/engine/triggers.hpp"

namespace tickclash::engine::apply_action {

inline constexpr VerbInfo kInfo{
    .name = "apply",
    .help = "Adds stacks of a status, or removes them if the value is negative.",
    .values = Values::kNotZero,
    .keys = {.required = "status", .optional = "duration"},
    .verb = Verb::kApply,
};

inline int Perform(const Act& act) {
  Engine& engine = act.engine;
  const StatusId status = act.effect.status;
  if (act.value < 0) {
    const int removed = RemoveStacks(engine, act.target, status, -act.value);
    if (removed > 0) FireIfLost(engine, act.target_id, status);
    return removed;
  }
  Cause cause = CauseOf(act);
  cause.status = status;
  // Immunity comes first, so that no ward is spent on what could not happen.
  if (!IsImmune(engine.fight, act.target, status) &&
      !PermitBoth(engine, Moment::kBeforeStatusGiven, act.target_id, Moment::kBeforeStatusGained,
                  cause)) {
    return 0;
  }
  cause.amount = AddStacks(engine, act.target, status, cause.amount,
                           DurationOf(engine.fight, act.scope, act.effect));
  if (cause.amount == 0) return 0;
  NoteGift(engine, act.target_id, status, cause.amount, act.scope);
  if (IsHeard(engine, Bit(Moment::kStatusGained) | Bit(Moment::kStatusGiven))) {
    FireForBoth(engine, {act.target_id, Bit(Moment::kStatusGained)},
                {act.scope.user, Bit(Moment::kStatusGiven)}, cause);
  }
  return cause.amount;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} [applies|apply] {stacks} {and} {to whom} {for duration}; "
         "friend: {who} [gains|gain] {stacks} {and} {for duration}; "
         "negative: {who} [loses|lose] {stacks} {and}; "
         "each: [stack|stacks] of {status} (given|removed); "
         "name: statuses";
}

}  // namespace tickclash::engine::apply_action
