#pragma once

#include "io/yaml/diagnostics.hpp"
#include "ui/kit/canvas.hpp"

namespace tickclash::ui {

/// Its place, its message, the line with the fault picked out, and the remedy.
RichText ProblemText(const Palette& colors, const io::Diagnostic& problem);

/// The first errors of a failed load, each with its line and remedy, clear of the hand.
void DrawProblemSheet(Canvas& canvas, const io::Diagnostics& diagnostics);

}  // namespace tickclash::ui
