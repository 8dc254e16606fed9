#include "lab/bots/bot.hpp"

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "lab/bots/appraisal.hpp"
#include "lab/bots/search.hpp"

namespace tickclash::lab {
namespace {

Command PickWithoutClash(const CombatManager& fight, Random& random) {
  CommandList commands;
  ListCommands(fight.state(), commands);
  CombatManager world = fight;
  world.ResampleHidden(random.Next());
  for (int index = commands.size() - 1; index >= 0; --index) {
    CombatManager after = world;
    after.Play(commands[index]);
    if (after.state().tally.clashes > world.state().tally.clashes) commands.erase(index);
  }
  return PickEvenly(fight.state(), commands, random);
}

}  // namespace

Command Bot::Choose(const CombatManager& fight) {
  if (spec_.kind == BotKind::kPlanner) return ChooseByPlan(*appraisal_, fight, spec_, random_);
  if (spec_.kind == BotKind::kGreedy) {
    return ChooseGreedily(*appraisal_, fight, spec_.no_clash, random_);
  }
  return spec_.no_clash ? PickWithoutClash(fight, random_) : RandomCommand(fight.state(), random_);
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
