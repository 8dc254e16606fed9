#pragma once

#include "ui/combat/fight_frame.hpp"

// The figures that go with an actor, for the player and for those in the room alike.

namespace tickclash::ui::combat {

/// Health, with the part that the forecast would take and, from `trailing`, the part just lost.
void DrawHealthBar(const FightFrame& frame, const Actor& actor, Rect bar, double trailing);

/// Poise pips that end at `right`; returns their rectangle.
Rect DrawPoise(const FightFrame& frame, const Actor& actor, Vec2 right);

/// What the forecast says will become of the actor, a line each.
std::vector<RichText> ForecastLines(const FightFrame& frame, const Actor& actor);

}  // namespace tickclash::ui::combat
