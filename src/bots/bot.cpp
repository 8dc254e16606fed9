#include "bots/bot.hpp"

#include <memory>

#include "bots/appraisal.hpp"
#include "bots/search.hpp"
#include "combat/queries.hpp"

namespace tickclash::bots {
namespace {

constexpr BotSpec kHintSpec{.budget = 4000};

}  // namespace

Command Hint(const CombatManager& fight) {
  const Appraisal appraisal(*fight.state().content);
  return Bot(appraisal, kHintSpec, Fingerprint(fight.state())).Choose(fight);
}

Deliberation HintInSteps(const CombatManager& fight) {
  struct Work {
    CombatManager fight;
    Random random;
    std::optional<Appraisal> appraisal;
    Deliberation plan;
  };
  const auto work = std::make_shared<Work>(Work{fight, Random(Fingerprint(fight.state()))});
  return [work]() -> std::optional<Command> {
    if (work->plan) return work->plan();
    if (work->appraisal) {
      work->plan = PlanInSteps(*work->appraisal, work->fight, kHintSpec, work->random);
    } else {
      work->appraisal.emplace(*work->fight.state().content);
    }
    return std::nullopt;
  };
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
