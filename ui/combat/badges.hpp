#pragma once

#include "ui/combat/fight_frame.hpp"

// An icon for all that an actor has which changes a number: block, statuses, its body, a level gap.

namespace tickclash::ui::combat {

inline constexpr double kBadgeSize = 25;

/// In rows, each with its tooltip.
void DrawBadges(const FightFrame& frame, const Actor& actor, Rect area, Align align);

int CountBadges(const FightFrame& frame, const Actor& actor);

}  // namespace tickclash::ui::combat
