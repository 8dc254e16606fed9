#include "bots/policy.hpp"

#include "bots/run_choice.hpp"
#include "bots/search.hpp"
#include "combat/legality.hpp"

namespace tickclash::bots {
namespace {

Command PickWithoutClash(const CombatManager& fight, Random& random) {
  CommandList commands;
  ListCommands(fight.state(), commands);
  if (fight.asking()) return PickEvenly(fight.state(), commands, random);
  CombatManager world = fight;
  world.ResampleHidden(random.Next());
  for (int index = commands.size() - 1; index >= 0; --index) {
    CombatManager after = world;
    after.Play(commands[index]);
    if (after.state().tally.clashes > world.state().tally.clashes) commands.erase(index);
  }
  return PickEvenly(fight.state(), commands, random);
}

/// Picks evenly among the legal commands.
class RandomPolicy final : public Policy {
 public:
  Command ChooseInFight(const CombatManager& fight, Mind& mind) const override {
    return mind.spec.no_clash ? PickWithoutClash(fight, mind.random)
                              : RandomCommand(fight.state(), mind.random);
  }

  RunCommand ChooseInRun(const RunManager& run, Mind& mind) const override {
    const std::vector<RunCommand> commands = DraftedCommands(run, mind.spec.draft, mind.random);
    return commands[mind.random.Below(static_cast<int>(commands.size()))];
  }
};

/// Between fights, takes what leaves the best chance of winning.
class LearnedPolicy : public Policy {
 public:
  RunCommand ChooseInRun(const RunManager& run, Mind& mind) const override {
    return ChooseByChances(*mind.knowledge, run, mind.spec.draft, mind.random);
  }
};

/// Looks one action ahead.
class GreedyPolicy final : public LearnedPolicy {
 public:
  Command ChooseInFight(const CombatManager& fight, Mind& mind) const override {
    return ChooseGreedily(*mind.appraisal, fight, mind.spec.no_clash, mind.random);
  }
};

/// Searches lines of cards.
class PlannerPolicy final : public LearnedPolicy {
 public:
  Command ChooseInFight(const CombatManager& fight, Mind& mind) const override {
    return ChooseByPlan(*mind.appraisal, fight, mind.spec, mind.random, mind.check_in);
  }
};

}  // namespace

const Policy& PolicyOf(BotKind kind) {
  static const RandomPolicy kRandom;
  static const GreedyPolicy kGreedy;
  static const PlannerPolicy kPlanner;
  switch (kind) {
    case BotKind::kRandom: return kRandom;
    case BotKind::kGreedy: return kGreedy;
    case BotKind::kPlanner: break;
  }
  return kPlanner;
}

}  // namespace tickclash::bots
