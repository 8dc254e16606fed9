#pragma once

#include <string>

#include "core/random.hpp"

namespace tickclash::test {

/// A valid pack of nonsense that uses the whole vocabulary, extreme numbers included, with the
/// scenario `test`.
std::string RandomPack(Seed seed);

}  // namespace tickclash::test
