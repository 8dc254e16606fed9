#pragma once

#include "ui/kit/canvas.hpp"

namespace tickclash::ui::runs {

/// A worn sheet with a clock face faintly printed on it. Write on it in `ink` and `umber`.
void DrawParchment(Canvas& canvas, Rect rect);
Color ParchmentColor(const Palette& colors);

/// A steady number from -1 to 1 for each pair, which keeps the drawing from looking ruled.
double Wobble(int a, int b);

}  // namespace tickclash::ui::runs
