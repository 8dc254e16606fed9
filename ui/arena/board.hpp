#pragma once

#include <optional>

#include "ui/arena/playback.hpp"
#include "ui/kit/ui.hpp"

namespace tickclash::ui {

/// The grid, as large as fits in `room`, with its bots, bounces and collisions. `marked` is a place
/// in the line-up whose bot gets a ring of gold.
void DrawArenaBoard(Ui& ui, Rect room, const MatchPlayback& playback, std::optional<int> marked);

}  // namespace tickclash::ui
