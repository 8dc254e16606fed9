#pragma once

#include "arena/leaderboard.hpp"
#include "ui/arena/playback.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {

/// The roster in order of rank: `before`, with the match so far counted in.
void DrawArenaLeaderboard(Ui& ui, Rect rect, ScrollArea& scroll, const MatchPlayback& playback,
                          arena::Leaderboard before);

/// Each collision's sums and result, newest first.
void DrawCollisionLog(Ui& ui, Rect rect, ScrollArea& scroll, const MatchPlayback& playback);

}  // namespace tickclash::ui
