#pragma once

#include <span>
#include <string>
#include <vector>

#include "combat/combat_manager.hpp"
#include "text/narrator.hpp"

namespace tickclash::ui {

/// A fight told in ids and numbers, so that it can be compared across a reload.
using FightTrace = std::vector<LogLine>;

/// Plays the commands tick by tick, as far as they are legal.
FightTrace TraceFight(const Content& content, const FightSetup& setup, Seed seed,
                      std::span<const Command> commands);

/// What to tell a designer who has just saved: from which tick the fight differs, if it does.
std::string DescribeReload(const FightTrace& before, const FightTrace& after);

}  // namespace tickclash::ui
