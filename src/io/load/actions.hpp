#pragma once

#include <vector>

#include "defs/action.hpp"
#include "io/declare/record.hpp"
#include "io/load/expressions.hpp"

namespace tickclash::io {

Type<Filter> FilterType();

/// The `effects` of a card, a trigger, or (with kActor) a move or a state.
Type<std::vector<Effect>> EffectsType(Scope::Where where);

/// The keys that cards and moves share.
Record<Action> ActionKeys(Scope::Where where);

/// Warns of a `reach` in `node` that none of the action's effects uses.
void CheckReachIsUsed(const Action& action, const Node& node, Reader& reader);

}  // namespace tickclash::io
