#pragma once

#include "ui/combat/timescale.hpp"
#include "ui/combat/wording.hpp"

namespace tickclash::ui::combat {

/// It stands along the top of a lane, for a wind-up, a pulse or a later effect. Those that would
/// overlap share one.
struct Flag {
  std::span<const Mark> marks;
  double x = 0;  ///< Of its tick.
  Rect box;
  Intent intent;
  RichText text;
};

/// From left to right.
std::vector<Flag> FlagsOf(const FightFrame& frame, const Ruler& ruler, const Lane& lane, Rect row);
/// With its tooltip.
void DrawFlag(const FightFrame& frame, const Lane& lane, const Flag& flag, Rect row);

/// Where the timeline comes to a question, after which it is a guess. `row` is the player's lane.
void DrawQuestionFlag(const FightFrame& frame, const Ruler& ruler, Rect row);

}  // namespace tickclash::ui::combat
