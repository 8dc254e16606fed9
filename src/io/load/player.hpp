#pragma once

#include "defs/scenario.hpp"
#include "io/declare/record.hpp"

namespace tickclash::io {

/// A scenario's `player`.
Record<PlayerSetup> PlayerRecord();

}  // namespace tickclash::io
