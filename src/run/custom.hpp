#pragma once

#include <string>
#include <vector>

#include "run/run_state.hpp"

namespace tickclash {

// Custom and daily runs.

/// The one of `chosen` that cannot be played together with this one; empty if there is none.
CustomModifierId RivalOf(const Game& game, const std::vector<CustomModifierId>& chosen,
                         CustomModifierId modifier);

/// Throws std::invalid_argument unless a run can be played with all of these.
void CheckModifiers(const Game& game, const std::vector<CustomModifierId>& modifiers);

/// The share that these add to a run's score; at least -100%.
Decimal ScoreShare(const Game& game, const std::vector<CustomModifierId>& modifiers);

/// The run of that day, YYYY-MM-DD: the same for everybody with the same packs, whatever they have
/// unlocked. The game must be able to play runs.
RunSetup DailySetup(const Game& game, const std::string& date);

}  // namespace tickclash
