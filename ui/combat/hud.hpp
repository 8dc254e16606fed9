#pragma once

#include <optional>

#include "ui/combat/fight_frame.hpp"

// What lies on either side of the hand, and the words at the end.

namespace tickclash::ui::combat {

struct HudLayout {
  HudLayout(Rect bounds, int item_slots);

  Rect fan;
  Rect player;
  Rect draw_pile;
  Rect discard_pile;
  Rect exhaust_pile;
  Rect items;
  Rect skip;
  Rect tools;
  Rect play_plan;
};

/// The player's health, block and statuses, and what the forecast makes of them.
void DrawPlayer(const FightFrame& frame, Rect plate);

/// Each opens its pile when clicked.
void DrawPiles(const FightFrame& frame, const HudLayout& layout);

/// Reports through `frame.pointing`.
void DrawSkip(const FightFrame& frame, Rect rect);

/// Only while there is a plan. Returns whether it was clicked.
bool DrawPlayPlan(const FightFrame& frame, Rect rect);

/// "Victory" or "Defeat", `age` seconds after it came up. Returns which button was clicked.
std::optional<int> DrawEnding(const FightFrame& frame, Rect room, double age);

}  // namespace tickclash::ui::combat
