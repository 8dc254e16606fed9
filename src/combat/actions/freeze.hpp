#pragma once

#include "combat/engine/actions.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/tempo.hpp"

namespace tickclash::engine::freeze_action {

inline constexpr VerbInfo kInfo{
    .name = "freeze",
    .help = "Stops the target's clock for that many ticks, whatever it is doing or does next.",
};

inline int Perform(const Act& act) {
  Actor& target = act.target;
  if (target.IsProp()) return 0;
  const int from = Thawed(act.fight(), target);
  const int ticks = std::min(act.value, kMaxValue - from);
  target.frozen_until = from + ticks;
  act.engine.Emit(
      {.kind = EventKind::kFrozen, .actor = target.id, .other = act.scope.user, .amount = ticks});
  if (target.next_pulse != kNever) target.next_pulse += ticks;
  const bool is_waiting = target.IsStaggered() || target.activity == Activity::kRecovering;
  if (is_waiting || CanBeHindered(act.fight(), target))
    Reschedule(act.engine, target, ticks, act.scope.user);
  return ticks;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[freezes|freeze]> {whom} for {value} [tick|ticks]; "
         "each: [tick|ticks] frozen";
}

}  // namespace tickclash::engine::freeze_action
