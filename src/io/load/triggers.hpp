#pragma once

#include <vector>

#include "defs/trigger.hpp"
#include "io/load/expressions.hpp"

namespace tickclash::io {

/// The `triggers` of a status (with kTrigger), or of a card or an item (with kCardTrigger).
Type<std::vector<Trigger>> TriggersType(Scope::Where where);

}  // namespace tickclash::io
