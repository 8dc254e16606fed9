#include "lab/bots/bot.hpp"

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "lab/bots/appraisal.hpp"
#include "lab/bots/search.hpp"

namespace tickclash::lab {
namespace {

/// Evenly among the distinct pairs of card id and target, and Skip.
Command PickEvenly(const FightState& fight, const CommandList& commands, Random& random) {
  while (true) {
    const Command pick = commands[random.Below(commands.size())];
    if (pick.IsSkip()) return pick;
    // A pair is listed once for each cost of its copies and each card that it may choose.
    int listings = 0;
    for (const Command* other = commands.begin(); !other->IsSkip(); ++other) {
      listings += static_cast<int>(other->target == pick.target &&
                                   fight.hand[other->card].def == fight.hand[pick.card].def);
    }
    if (listings == 1 || random.Below(listings) == 0) return pick;
  }
}

void DropClashes(const CombatManager& fight, CommandList& commands, Random& random) {
  CombatManager world = fight;
  world.ResampleHidden(random.Next());
  for (int index = commands.size() - 1; index >= 0; --index) {
    CombatManager after = world;
    after.Play(commands[index]);
    if (after.state().tally.clashes > world.state().tally.clashes) commands.erase(index);
  }
}

}  // namespace

Command Bot::Choose(const CombatManager& fight) {
  if (spec_.kind == BotKind::kPlanner) return ChooseByPlan(*appraisal_, fight, spec_, random_);
  if (spec_.kind == BotKind::kGreedy) {
    return ChooseGreedily(*appraisal_, fight, spec_.no_clash, random_);
  }
  CommandList commands;
  ListCommands(fight.state(), commands);
  if (spec_.no_clash) DropClashes(fight, commands, random_);
  return PickEvenly(fight.state(), commands, random_);
}

Command Hint(const CombatManager& fight) {
  constexpr int kHintBudget = 4000;
  const Appraisal appraisal(*fight.state().content);
  return Bot(appraisal, {.budget = kHintBudget}, Fingerprint(fight.state())).Choose(fight);
}

std::string Describe(const BotSpec& spec) {
  std::string text(kBotNames[static_cast<int>(spec.kind)]);
  if (spec.kind == BotKind::kPlanner && spec.budget != kDefaultBudget) {
    text += " --budget " + std::to_string(spec.budget);
  }
  return spec.no_clash ? text + " --no-clash" : text;
}

}  // namespace tickclash::lab
