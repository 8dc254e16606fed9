#pragma once

#include "ui/combat/timescale.hpp"

// Choosing the cost of the selected card. Both report through `frame.pointing`.

namespace tickclash::ui::combat {

/// A stop under the ruler for each cost, lit where it would Clash. `row` is the player's lane.
void DrawCostStops(const FightFrame& frame, const Ruler& ruler, Rect row);

/// The cost between a button for less and one for more.
void DrawCostStepper(const FightFrame& frame, Vec2 center);

}  // namespace tickclash::ui::combat
