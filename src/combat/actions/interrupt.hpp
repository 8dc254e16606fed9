#pragma once

#include "combat/engine/actions.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/player.hpp"
#include "combat/engine/tempo.hpp"
#include "combat/engine/triggers.hpp"
#include "combat/engine/turns.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine::interrupt_action {

/// An action cut off on the tick on which it began counts as an instant, so that time must move.
inline bool MayStopClock(FightState& fight) {
  if (fight.player().begun < fight.tick) return true;
  if (fight.instants_played >= InstantsPerTick(fight.rules())) return false;
  ++fight.instants_played;
  return true;
}

inline constexpr VerbInfo kInfo{
    .name = "interrupt",
    .help =
        "Drops the action under way. An enemy goes on to its next move; a card is discarded and "
        "replaced.",
    .object = Object::kUnderWay,
};

inline int Perform(const Act& act) {
  Engine& engine = act.engine;
  Actor& target = act.target;
  if (!CanBeHindered(act.fight(), target) ||
      ShrugsOff(engine, target, act.effect.verb, act.scope.user))
    return 0;
  if (target.IsPlayer() && !MayStopClock(act.fight())) return 0;
  Cause cause = act.scope.AsCause();
  cause.other = act.scope.user;
  cause.action = target.action;
  cause.card = target.IsPlayer() ? act.fight().in_play.card : Card{};
  StopAction(target);
  engine.Emit({.kind = EventKind::kInterrupted,
               .actor = target.id,
               .other = act.scope.user,
               .action = cause.action,
               .card = cause.card});
  target.IsPlayer() ? AbandonCard(engine) : FinishMove(engine, target);
  Fire(engine, {act.target_id, Bit(Moment::kInterrupted)}, cause);
  return 1;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{user} <[interrupts|interrupt]> {whom}; each: [action|actions] interrupted";
}

}  // namespace tickclash::engine::interrupt_action
