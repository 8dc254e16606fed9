#pragma once

#include <span>

#include "ui/kit/ui.hpp"

namespace tickclash::ui {

/// Draws the boxes beside `anchor`, within the window, in as many columns as they need.
void DrawTooltip(Canvas& canvas, Rect anchor, std::span<const Tip> tips);

}  // namespace tickclash::ui
