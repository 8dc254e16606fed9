#pragma once

#include <set>

#include "defs/content.hpp"

namespace tickclash::io {

/// The actors that this fight's cards, statuses and actors can summon, at any remove.
std::set<ActorDefId> PossibleSummons(const Content& content, const FightSetup& setup);

}  // namespace tickclash::io
