#pragma once

#include <functional>
#include <optional>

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

/// Each call does a little of a search, and the last gives its choice.
using Deliberation = std::function<std::optional<Command>()>;

/// `ChooseByPlan` in steps. All but `spec` must outlive it.
Deliberation PlanInSteps(const Appraisal& appraisal, const CombatManager& fight,
                         const BotSpec& spec, Random& random);
/// `Hint` in steps. It keeps its own copy of the fight.
Deliberation HintInSteps(const CombatManager& fight);

}  // namespace tickclash::bots
