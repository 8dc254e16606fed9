#include "bots/bot.hpp"

#include "bots/appraisal.hpp"
#include "combat/queries.hpp"

namespace tickclash::bots {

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
  if (spec.draft != Draft::kBest) {
    text += " --draft " + std::string(kDraftNames[static_cast<int>(spec.draft)]);
  }
  return spec.no_clash ? text + " --no-clash" : text;
}

}  // namespace tickclash::bots
