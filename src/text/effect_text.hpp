#pragma once

#include "text/formula.hpp"

namespace tickclash::text {

/// "if this Clashes, gain 5 block". `live` and `previous`, the effect before it, may be null.
void WriteEffect(Sentence& out, const Effect& effect, const Voice& voice, const LiveValue* live,
                 const Effect* previous);

/// "attacks", "fire damage", "blade cards".
void WriteFilter(Sentence& out, const Filter& filter);

}  // namespace tickclash::text
