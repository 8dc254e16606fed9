#pragma once

#include "defs/action.hpp"
#include "io/declare/record.hpp"
#include "io/load/effects.hpp"

namespace tickclash::io {

/// The keys that cards and moves share.
Record<Action> ActionKeys(Scope::Where where);

/// Warns of a `reach` in `node` that none of the action's effects uses.
void CheckReachIsUsed(const Action& action, const Node& node, Reader& reader);

/// `numbers`, which cannot read one another.
Type<std::vector<NamedValue>> NumbersType(Scope::Where where);

}  // namespace tickclash::io
