#pragma once

#include "run/flow/reading.hpp"

namespace tickclash {

/// What an effect with an `action` would do now to the reading's target: its value with modifiers
/// and `before` triggers, and within what can happen. For a counter, how many cards.
int AmountOf(const RunReading& reading, const RunEffect& effect);

/// Does it to `who`, null being the player, and returns how much it really did. If it has to wait
/// for the player, it suspends the script.
int DoAction(RunContext& context, RunScript& script, const RunEffect& effect, Companion* who,
             int bonus);

}  // namespace tickclash
