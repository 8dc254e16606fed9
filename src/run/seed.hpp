#pragma once

#include <string_view>

#include "core/random.hpp"

namespace tickclash {

// A seed is shown as a plain number, the same one that `--seed` takes.

/// A seed of at most nine digits, short enough to read out.
Seed ShortSeed(std::uint64_t entropy);

/// A number is that seed, with any spaces, commas and dashes between its digits ignored. Other text
/// stands for a short seed, whatever its letter case and spacing.
Seed SeedFromText(std::string_view text);

}  // namespace tickclash
