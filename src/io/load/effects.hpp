#pragma once

#include <vector>

#include "defs/effect.hpp"
#include "io/load/expressions.hpp"

namespace tickclash::io {

/// The `effects` of a card, a trigger, a keyword, or (with kActor) a move or a state.
Type<std::vector<Effect>> EffectsType(Scope::Where where);

/// What `action` can be.
Type<Verb> VerbType();

}  // namespace tickclash::io
