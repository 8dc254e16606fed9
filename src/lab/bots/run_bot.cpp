#include "lab/bots/run_bot.hpp"

#include <algorithm>
#include <limits>

#include "lab/bots/route.hpp"
#include "lab/bots/run_value.hpp"
#include "run/queries.hpp"

namespace tickclash::lab {
namespace {

/// Values are guesses, so each is blurred by up to this share. Close choices then go either way.
constexpr float kDoubt = 0.25F;

/// A companion stays out of an ordinary fight below this share of its health.
constexpr float kFitToFight = 0.35F;

float DeploymentValue(const RunState& run, int mask) {
  const bool ordinary = Danger(run.room.battle->rewards) <= 1;
  float value = 0;
  for (int index = 0; index < std::ssize(run.roster); ++index) {
    if (((mask >> index) & 1) == 0) continue;
    const Companion& companion = run.roster[index];
    value += (static_cast<float>(companion.hp) / static_cast<float>(companion.max_hp)) -
             (ordinary ? kFitToFight : 0);
  }
  return value;
}

float WareValue(const RunValue& value, const Ware& ware) {
  if (ware.card) return value.OfCard(ware.card);
  return ware.relic ? value.OfRelic(ware.relic) : value.OfCompanion();
}

/// Beside Continue, which is worth 0.
float CommandValue(const RunManager& manager, const RunValue& value,
                   const std::vector<OptionView>& options, RunCommand command) {
  const RunState& run = manager.state();
  switch (command.kind) {
    case RunCommand::Kind::kDeploy: return DeploymentValue(run, command.index);
    case RunCommand::Kind::kTake: {
      const Offer& offer = run.offers[command.index];
      return offer.cards.empty() ? value.OfRelic(offer.relics[command.item])
                                 : value.OfCard(offer.cards[command.item]);
    }
    case RunCommand::Kind::kPickCard: return value.OfPick(run.picks.front().verb, command.index);
    case RunCommand::Kind::kChoose:
      return value.OfOption(*std::find_if(options.begin(), options.end(), [&](const auto& option) {
        return option.index == command.index;
      }));
    case RunCommand::Kind::kBuy: {
      const Ware& ware = run.room.wares[command.index];
      return WareValue(value, ware) - value.OfGold(PriceOf(manager.game(), run, ware));
    }
    case RunCommand::Kind::kBuyRemoval:
      return value.OfPick(RunVerb::kRemoveCard, command.index) -
             value.OfGold(RemovalPrice(manager.game(), run));
    default: return 0;
  }
}

}  // namespace

RunCommand RunBot::Choose(const RunManager& run) {
  // Fresh streams on each floor keep two runs of one seed alike after their choices have parted.
  if (const int floors = run.state().tally.floors; floors != floors_) {
    floors_ = floors;
    random_ = Random(DeriveSeed(seed_, floors));
    fighter_ = Bot(appraisal_, spec_, random_.Next());
  }
  const Phase phase = run.phase();
  if (phase == Phase::kFight) return RunCommand::Fight(fighter_.Choose(run.fight()->combat));
  if (spec_.kind == BotKind::kRandom) {
    const std::vector<RunCommand> commands = run.LegalCommands();
    return commands[random_.Below(static_cast<int>(commands.size()))];
  }
  // Every bet has the house's edge against it.
  if (phase == Phase::kArena) return RunCommand::Continue();
  if (phase != Phase::kMap) return ChooseByValue(run);
  const int floors_ahead = spec_.kind == BotKind::kPlanner ? kMaxMapFloors + 1 : 1;
  return RunCommand::Travel(ChooseRoute(run.game(), run.state(), floors_ahead));
}

RunCommand RunBot::ChooseByValue(const RunManager& run) {
  const std::vector<RunCommand> commands = run.LegalCommands();
  RunCommand best = commands.front();
  if (commands.size() == 1) return best;
  const RunValue value(appraisal_, run.game(), run.state());
  const std::vector<OptionView> options = ViewOptions(run.game(), run.state());
  float best_value = std::numeric_limits<float>::lowest();
  for (const RunCommand command : commands) {
    const float blur = 1 + (kDoubt * static_cast<float>(random_.Between(-100, 100)) / 100);
    const float blurred = CommandValue(run, value, options, command) * blur;
    if (blurred <= best_value) continue;
    best = command;
    best_value = blurred;
  }
  return best;
}

}  // namespace tickclash::lab
