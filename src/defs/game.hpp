#pragma once

#include "defs/arena.hpp"
#include "defs/content.hpp"
#include "defs/presentation.hpp"
#include "defs/run/run_content.hpp"
#include "defs/target.hpp"

namespace tickclash {

/// Everything that the packs define.
struct Game {
  Content content;
  RunContent run;
  arena::ArenaDef arena;
  Table<TargetDef> targets;
  MusicDef music;
  EndingDef ending;
};

}  // namespace tickclash
