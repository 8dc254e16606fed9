#pragma once

#include <string>
#include <string_view>

#include "defs/game.hpp"

namespace tickclash {

// `game.run.builds` lists every build.

/// "strength/juggernaut/dexterity".
std::string BuildId(const Game& game, Build build);
/// "Juggernaut (Strength and Dexterity)".
std::string BuildName(const Game& game, Build build);

/// Reads CLASS/SPECIALIZATION/SECONDARY in any letter case. Throws std::invalid_argument, which
/// says what is wrong and what would be right.
Build ParseBuild(const Game& game, std::string_view text);

/// The player as a run of this build begins: stats, starter deck and passive.
PlayerSetup StartingPlayer(const Game& game, Build build);

}  // namespace tickclash
