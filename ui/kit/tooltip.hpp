#pragma once

#include <span>

#include "ui/kit/ui.hpp"

namespace tickclash::ui {

/// The most that one column of boxes needs between an anchor and the window's edge.
double TooltipRoom(const Canvas& canvas);

/// Draws the boxes beside `anchor`, within the window, in as many columns as they need.
void DrawTooltip(Canvas& canvas, Rect anchor, std::span<const Tip> tips);

}  // namespace tickclash::ui
