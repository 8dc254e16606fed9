#pragma once

#include "bots/appraisal.hpp"
#include "defs/action.hpp"

namespace tickclash::bots {

// What a middling moment of a middling fight looks like, for judging content outside any fight.

/// Ticks that a typical card or move takes.
inline constexpr float kTypicalActionTicks = 7;

inline float ToFloat(Decimal value) {
  return static_cast<float>(value.hundredths) / Decimal::kScale;
}

/// What is known where an expression is read.
struct Setting {
  float pace = 1;  ///< See `Appraisal::pace`.
  float stacks = 1;
};

float GuessValue(const Expression& expression, Setting setting);
/// With the effect's floor and cap.
float GuessValue(const Effect& effect, Setting setting);

/// How likely a condition is to hold.
float GuessOdds(const Condition& condition);

/// How many actors an effect with this target finds.
float GuessTargets(Aim aim, Side user);

/// How many times a tick a trigger goes off; 0 for those that go off once.
float GuessRate(const Trigger& trigger, Side bearer);

}  // namespace tickclash::bots
