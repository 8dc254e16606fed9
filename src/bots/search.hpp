#pragma once

#include <functional>

#include "bots/judge.hpp"
#include "combat/combat_manager.hpp"
#include "defs/bot.hpp"

namespace tickclash::bots {

/// The command whose position, at the next pause, is judged best.
Command ChooseGreedily(const Appraisal& appraisal, const CombatManager& fight, bool no_clash,
                       Random& random);

/// Follows each promising command with the best line of further cards, in one guess at the hidden
/// cards and rolls after another, and drops the commands that fall behind as the budget runs out.
Command ChooseByPlan(const Appraisal& appraisal, const CombatManager& fight, const BotSpec& spec,
                     Random& random, const std::function<void()>& check_in);

}  // namespace tickclash::bots
