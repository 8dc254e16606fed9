#pragma once

#include "combat/engine/engine.hpp"
#include "combat/engine/scope.hpp"

namespace tickclash::engine {

/// What set a trigger off.
struct Cause {
  ActorId other;  ///< The other party. Without one, the nearest hostile character stands in.
  CardConcerned card;
  int amount = 0;
  int clashed = 0;
  int through_tick = 0;  ///< For `expire`: statuses that last longer are passed over.
};

/// One side of something that happened between two actors.
struct Party {
  ActorId id;
  MomentSet moments = 0;
  Actor* remains = nullptr;  ///< Lets the dead run their `death` triggers.
};

/// Runs both parties' triggers in entry order, each with the other as its `enemy`.
void FireForBoth(Engine& engine, Party first, Party second, Cause cause);

void FireForEveryBearer(Engine& engine, Moment moment, const Cause& cause);

/// Runs every living actor's triggers for this moment, in entry order.
inline void FireForAll(Engine& engine, Moment moment, const Cause& cause) {
  if ((engine.fight.moments & Bit(moment)) != 0) FireForEveryBearer(engine, moment, cause);
}

/// Runs effects that were set off and not played, within `trigger_limit`. False if dropped.
bool RunTriggered(Engine& engine, Scope& scope);

}  // namespace tickclash::engine
