#pragma once

#include "ui/combat/timescale.hpp"

namespace tickclash::ui::combat {

/// A flag along the top of the lane for each wind-up, pulse and later effect, with its tooltip.
/// Those that would overlap share one.
void DrawLaneMarks(const FightFrame& frame, const Ruler& ruler, const Lane& lane, Rect row);

/// Where those flags lie, from left to right, so that a bar's words can keep off them.
std::vector<Rect> LaneFlagBoxes(const FightFrame& frame, const Ruler& ruler, const Lane& lane,
                                Rect row);

/// Where the timeline comes to a question, after which it is a guess. `row` is the player's lane.
void DrawQuestionFlag(const FightFrame& frame, const Ruler& ruler, Rect row);

}  // namespace tickclash::ui::combat
