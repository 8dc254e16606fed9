#pragma once

#include "defs/arena.hpp"
#include "defs/content.hpp"
#include "defs/run/run_content.hpp"

namespace tickclash {

/// Everything that the packs define.
struct Game {
  Content content;
  RunContent run;
  arena::ArenaDef arena;
};

}  // namespace tickclash
