#pragma once

#include "combat/engine/effects.hpp"
#include "combat/engine/health.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine::heal_action {

inline constexpr VerbInfo kInfo{
    .name = "heal",
    .help = "Restores health.",
    .verb = Verb::kHeal,
};

inline int Perform(const Act& act) {
  Actor& target = act.target;
  if (target.IsProp() || (act.user.id != target.id && !AreAllies(act.user, target))) return 0;
  Cause cause = CauseOf(act);
  if (!PermitBoth(act.engine, {}, target.id, Moment::kBeforeHeal, cause)) return 0;
  const int healed = cause.amount = std::min(cause.amount, target.max_hp - target.hp);
  if (healed == 0) return 0;
  target.hp += healed;
  act.engine.Emit(
      {.kind = EventKind::kHealed, .actor = target.id, .other = act.scope.user, .amount = healed});
  Fire(act.engine, {target.id, Bit(Moment::kHealed)}, cause);
  return healed;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [heals|heal] {amount} health; "
         "formula: {who} [regains|regain] {amount} health; "
         "noun: the health regained; "
         "name: healing";
}

}  // namespace tickclash::engine::heal_action
