#pragma once

#include "defs/game.hpp"
#include "io/declare/catalog.hpp"
#include "io/yaml/diagnostics.hpp"

namespace tickclash::io {

/// Reads every section of the catalog into `game`, with all names resolved, and checks it.
void Link(const Catalog& catalog, Game& game, Diagnostics& diagnostics);

}  // namespace tickclash::io
