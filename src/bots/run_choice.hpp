#pragma once

#include "bots/knowledge.hpp"
#include "defs/bot.hpp"
#include "run/run_manager.hpp"

namespace tickclash::bots {

/// Tries each choice outside a fight on a copy of the run with other luck, and takes the one that
/// leaves the best chance of winning.
RunCommand ChooseByChances(const Knowledge& knowledge, const RunManager& run, Draft draft,
                           Random& random);

/// The legal commands that this way of drafting leaves.
std::vector<RunCommand> DraftedCommands(const RunManager& run, Draft draft, Random& random);

}  // namespace tickclash::bots
