#pragma once

#include "ui/combat/fight_frame.hpp"

namespace tickclash::ui::combat {

/// The player's item slots, side by side in `row`. Reports through `frame.pointing`, and leaves
/// each item's rectangle among the landmarks.
void DrawItems(const FightFrame& frame, Rect row, int slots);

Rect ItemSlot(Rect row, int slots, int index);

}  // namespace tickclash::ui::combat
