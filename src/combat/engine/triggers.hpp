#pragma once

#include "combat/engine/scope.hpp"

// Telling statuses, cards and items what happens.

namespace tickclash::engine {

/// One side of something that happened.
struct Party {
  ActorId id;
  MomentSet moments = 0;
  Actor* remains = nullptr;  ///< Lets the dead run their `death` triggers.
};

/// Whether anything in this fight may care. If not, nobody need build a Cause.
inline bool IsHeard(const Engine& engine, MomentSet moments) {
  return (engine.fight.moments & moments) != 0;
}
inline bool IsHeard(const Engine& engine, Moment moment) { return IsHeard(engine, Bit(moment)); }

/// Runs the triggers of the one to whom it happened, and then of those who overhear.
void Fire(Engine& engine, const Party& party, Cause cause);

/// The same for both parties, in entry order, each with the other as its `enemy`.
void FireForBoth(Engine& engine, Party first, Party second, Cause cause);

/// Runs every living actor's triggers for a moment that all hear, in entry order.
void FireForAll(Engine& engine, Moment moment, Cause cause = {});

/// Runs the `before` triggers, which may change `cause.amount`. False if one cancels it.
bool Permits(Engine& engine, ActorId subject, Moment moment, Cause& cause);

/// The same for what `cause.by` does to `target`: the doer's triggers, and then the target's. Also
/// false if the target does not survive them.
bool PermitBoth(Engine& engine, std::optional<Moment> of_doer, ActorId target, Moment of_target,
                Cause& cause);

/// Something that the player does with this card.
Cause CauseOfCard(const FightState& fight, Card card);

}  // namespace tickclash::engine
