#pragma once

#include "defs/text/formula.hpp"

namespace tickclash::text {

/// "if this Clashes, gain 5 block". `live` may be null.
void WriteEffect(Sentence& out, const Effect& effect, const Voice& voice, const LiveValue* live);

/// "attacks", "fire damage", "blade cards".
void WriteFilter(Sentence& out, const Filter& filter);

}  // namespace tickclash::text
