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
    const std::vector<RunCommand> commands = run.LegalCommands();
    return commands[mind.random.Below(static_cast<int>(commands.size()))];
  }
};

/// Looks one action, and one room, ahead.
class GreedyPolicy final : public Policy {
 public:
  Command ChooseInFight(const CombatManager& fight, Mind& mind) const override {
    return ChooseGreedily(*mind.appraisal, fight, mind.spec.no_clash, mind.random);
  }

  RunCommand ChooseInRun(const RunManager& run, Mind& mind) const override {
    return ChooseByValue(*mind.appraisal, run, 1, mind.random);
  }
};

/// Searches lines of cards, and looks at the whole map.
class PlannerPolicy final : public Policy {
 public:
  Command ChooseInFight(const CombatManager& fight, Mind& mind) const override {
    return ChooseByPlan(*mind.appraisal, fight, mind.spec, mind.random);
  }

  RunCommand ChooseInRun(const RunManager& run, Mind& mind) const override {
    return ChooseByValue(*mind.appraisal, run, kMaxMapFloors + 1, mind.random);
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
