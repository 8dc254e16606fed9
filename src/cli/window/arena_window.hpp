#pragma once

#include <memory>
#include <optional>

#include "cli/shared_options.hpp"
#include "defs/game.hpp"

namespace tickclash::cli {

/// The half of the `arena` command that needs the window.
void ShowArena(std::shared_ptr<const Game> game, const ContentOptions& content,
               const DataDirOption& data_dir, std::optional<Seed> seed);

}  // namespace tickclash::cli
