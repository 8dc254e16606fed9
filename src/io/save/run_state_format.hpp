#pragma once

#include "io/save/archive.hpp"

namespace tickclash::io::save {

/// The keys of a saved run that hold its state outside the fight.
void AsRunState(Archive& archive, const Game& game, RunState& run);

}  // namespace tickclash::io::save
