#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "ui/kit/ui.hpp"

namespace tickclash::ui {

/// The box that a tip needs, if it may be `width` wide.
Vec2 TipSize(Canvas& canvas, const Tip& tip, double width);
void DrawTip(Canvas& canvas, const Tip& tip, Rect box);

/// Draws the boxes beside `anchor`, within the window, in as many columns as they need.
std::vector<ShownTip> DrawTooltip(Canvas& canvas, Rect anchor, std::span<const Tip> tips);

/// Draws each box as near to `anchor` as it can lie without covering any of `taken`. Those that
/// find no room are left out, and `more` says how to see them. If even the first finds none and is
/// needed, it runs along the top edge of the window.
std::vector<ShownTip> DrawTooltipAround(Canvas& canvas, Rect anchor, std::span<const Tip> tips,
                                        std::vector<Rect> taken, Ui::TipNeed need,
                                        std::string_view more);

}  // namespace tickclash::ui
