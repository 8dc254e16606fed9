#pragma once

#include <span>
#include <vector>

#include "defs/pack.hpp"
#include "io/declare/types.hpp"

/// A scenario's `recorded_with`: the packs over which a recorded fight was played.
namespace tickclash::io {

/// Adds the key, unless the game's own base pack was the only one.
void AddRecordedWith(std::span<const PackStamp> packs, std::vector<MapEntry>& scenario);

/// It warns of each pack that is not loaded. One that has changed is what a test is for.
Type<std::vector<PackStamp>> RecordedWithType();

}  // namespace tickclash::io
