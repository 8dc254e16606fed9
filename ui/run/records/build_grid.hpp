#pragma once

#include "run/profile.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui::runs {

/// The best difficulty won by each build: a row for each specialization, and a column for each
/// secondary class.
void DrawBuildGrid(Ui& ui, Rect rect, ScrollArea& scroll, const Game& game, const Profile& profile);

}  // namespace tickclash::ui::runs
