#pragma once

#include "defs/expression.hpp"

namespace tickclash::io {

/// False only if the condition is certain never to hold, judged by the ranges of its variables and
/// by what its comparisons demand of each.
bool MayHold(const Condition& condition);

}  // namespace tickclash::io
