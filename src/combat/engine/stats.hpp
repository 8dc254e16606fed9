#pragma once

#include "combat/queries.hpp"

namespace tickclash::engine {

/// Whether a status's `condition` holds for its bearer. `use` supplies `target.` and `card.`.
bool IsInForce(const FightState& fight, const Actor& bearer, StatusId status, const Use& use);

/// Brings the stored value of one stat up to date.
void RefreshStat(const FightState& fight, Actor& actor, Stat stat);

/// Sets the stored stats of an actor that has no statuses yet.
void ResetStats(const FightState& fight, Actor& actor);

}  // namespace tickclash::engine
