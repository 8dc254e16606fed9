#pragma once

#include <string>
#include <string_view>

#include "defs/game.hpp"

namespace tickclash {

// `game.run.builds` lists every build.

/// "strength/juggernaut/dexterity". In a game with one class there is no third part.
std::string BuildId(const Game& game, Build build);
/// "Juggernaut (Strength and Dexterity)".
std::string BuildName(const Game& game, Build build);
/// "Strength and Dexterity".
std::string ClassNames(const Game& game, Build build);

/// Reads CLASS/SPECIALIZATION/SECONDARY in any letter case. Throws std::invalid_argument, which
/// says what is wrong and what would be right.
Build ParseBuild(const Game& game, std::string_view text);

/// The player as a run of this build begins: stats, starter deck and passive.
PlayerSetup StartingPlayer(const Game& game, Build build);

/// Whether rewards and shops can offer this card, as it is written, to runs of this build.
bool CanBeOffered(const Game& game, CardId card, Build build);
/// Whether the relic's `class` lets runs of this build find it.
bool CanBeFound(const Game& game, RelicId relic, Build build);

}  // namespace tickclash
