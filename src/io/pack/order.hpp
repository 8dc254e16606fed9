#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "io/pack/pack.hpp"

namespace tickclash::io {

/// The positions of `packs` in the order in which they load: as given, except that each is preceded
/// by those that its manifest puts first. The first is the base pack, and stays first. Nothing,
/// with located errors, for a missing need, a conflict, a circle or one id twice.
std::optional<std::vector<std::size_t>> LoadOrder(std::span<const Pack> packs,
                                                  Diagnostics& diagnostics);

}  // namespace tickclash::io
