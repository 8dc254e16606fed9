#pragma once

#include "ui/kit/canvas.hpp"

namespace tickclash::ui::combat {

struct TagStyle {
  double size = 15;
  Color edge;                    ///< Default: none.
  Color fill;                    ///< Default: ink.
  Align align = Align::kCenter;  ///< Which part of the tag lies on the anchor.
  double max_width = 600;
};

/// A line of text on a small dark plate that fits it, kept within the window. Returns the plate.
Rect DrawTag(Canvas& canvas, const RichText& text, Vec2 anchor, const TagStyle& style = {});
Vec2 TagSize(Canvas& canvas, const RichText& text, const TagStyle& style);

/// Slanted stripes over a rectangle: what is about to be lost, or out of action.
void Hatch(Canvas& canvas, Rect rect, Color color, double origin_x);

}  // namespace tickclash::ui::combat
