#pragma once

#include "combat/event.hpp"
#include "ui/combat/effects.hpp"
#include "ui/combat/stage.hpp"

namespace tickclash::ui::combat {

Sound SoundOf(Outcome outcome);

/// Turns one event into gestures, effects and sound. `player` is where the player's plate lies.
void ShowEvent(const Event& event, const FightFrame& frame, Stage& stage, Effects& effects,
               Rect player);

}  // namespace tickclash::ui::combat
