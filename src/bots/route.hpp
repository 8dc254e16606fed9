#pragma once

#include "run/run_state.hpp"

namespace tickclash::bots {

/// The place on the next floor from which the map promises most, looking this many floors ahead:
/// the rewards on the way, times the chance of living through it.
int ChooseRoute(const Game& game, const RunState& run, int floors_ahead);

}  // namespace tickclash::bots
