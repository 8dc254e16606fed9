#pragma once

#include "combat/fight_state.hpp"
#include "text/rules_text.hpp"
#include "ui/kit/text.hpp"

namespace tickclash::ui::combat {

/// Who asks, and for what: "Sift: choose 2 cards from your hand to discard".
RichText QuestionHeading(const FightState& fight, const Palette& colors);

/// What the option at this place among those offered would do, with its live numbers.
RulesText OptionText(const FightState& fight, int answer);

}  // namespace tickclash::ui::combat
