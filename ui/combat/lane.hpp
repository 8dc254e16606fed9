#pragma once

#include "ui/combat/marks.hpp"

// One character's row of the timescale. All bars are drawn before any marker, so that what joins
// two lanes can lie between them.

namespace tickclash::ui::combat {

/// Actions, staggers, what is undecided, and the bands of block and timed statuses. Their words
/// keep off the `flags`. Returns the attacks whose bars had no room for their power.
std::vector<const Span*> DrawLaneBars(const FightFrame& frame, const Ruler& ruler, const Lane& lane,
                                      Rect row, std::span<const Flag> flags);

/// The markers on the ticks where actions land, with their tooltips and the powers of `cramped`.
void DrawLaneMarkers(const FightFrame& frame, const Ruler& ruler, const Lane& lane, Rect row,
                     std::span<const Span* const> cramped);

}  // namespace tickclash::ui::combat
