#pragma once

#include <set>
#include <vector>

#include "lab/learn/loadout.hpp"

namespace tickclash::lab {

/// Sets of things that may have been made for each other: a specialization's cards that share a
/// tag, or all that have none, with the relics that only it can find.
std::set<std::vector<Thing>> ThemesOf(const Game& game);

}  // namespace tickclash::lab
