#pragma once

#include <functional>
#include <string>

#include "defs/game.hpp"

namespace tickclash {

/// Visits every run effect that a run can meet, those inside others too, with its owner: "rest",
/// "relic whetstone". All of one owner's come together, in the order written. One that is written
/// in a fight comes once more at the end, as one of "fights".
void ForEachRunEffect(const Game& game,
                      const std::function<void(const std::string& owner, const RunEffect&)>& visit);

}  // namespace tickclash
