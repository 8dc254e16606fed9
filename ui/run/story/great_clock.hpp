#pragma once

#include "ui/kit/ui.hpp"

namespace tickclash::ui::runs {

/// Seconds from the screen's opening until the minute hand falls.
inline constexpr double kStrikeSeconds = 2.2;

/// The tower's clock, which stands a minute short of midnight, and then strikes.
void DrawGreatClock(Ui& ui, Vec2 center);

}  // namespace tickclash::ui::runs
