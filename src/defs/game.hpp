#pragma once

#include "defs/content.hpp"

namespace tickclash {

/// Everything that the packs define.
struct Game {
  Content content;
};

}  // namespace tickclash
