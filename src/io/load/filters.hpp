#pragma once

#include "defs/selector.hpp"
#include "io/load/expressions.hpp"

namespace tickclash::io {

/// `only` and its like. Its `condition` is read as in `where`, with `card.` the card in question.
const Type<Filter>& FilterType(Scope::Where where);

/// The same with any scope, for the run. `self` returns the type that this call makes.
Type<Filter> MakeFilterType(const Scope& scope, const Callback<const Type<Filter>&()>& self);

/// `from` with `pool`, or else `in`.
Type<Zone> ZoneType(bool with_pool);

}  // namespace tickclash::io
