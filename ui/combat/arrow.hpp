#pragma once

#include "ui/combat/fight_frame.hpp"

namespace tickclash::ui::combat {

/// From the `top` of what is selected to the near side of `target`; `snapped` if that is a legal
/// one.
void DrawArrow(const FightFrame& frame, Vec2 top, Rect target, bool snapped);

}  // namespace tickclash::ui::combat
