#include "bots/run_choice.hpp"

#include <algorithm>
#include <limits>

#include "bots/route.hpp"
#include "bots/run_value.hpp"
#include "run/queries.hpp"

namespace tickclash::bots {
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
  if (ware.item) return value.OfItem(ware.item);
  return ware.relic ? value.OfRelic(ware.relic) : value.OfCompanion();
}

/// An item goes only to make room for a better one that is on offer.
float DiscardValue(const RunManager& manager, const RunValue& value, int place) {
  const RunState& run = manager.state();
  const float own = value.OfItem(run.items[place]);
  float best = std::numeric_limits<float>::lowest() / 2;
  if (manager.phase() != Phase::kReward || HasRoomForItem(manager.game(), run)) return best;
  for (const Offer& offer : run.offers) {
    for (const ItemId item : offer.items) {
      if (value.OfItem(item) > own) best = std::max(best, value.OfItem(item) - own);
    }
  }
  return best;
}

/// Beside Continue, which is worth 0.
float CommandValue(const RunManager& manager, const RunValue& value,
                   const std::vector<OptionView>& options, RunCommand command) {
  const RunState& run = manager.state();
  switch (command.kind) {
    case RunCommand::Kind::kDeploy: return DeploymentValue(run, command.index);
    case RunCommand::Kind::kTake: {
      const Offer& offer = run.offers[command.index];
      if (!offer.items.empty()) return value.OfItem(offer.items[command.item]);
      return offer.cards.empty() ? value.OfRelic(offer.relics[command.item])
                                 : value.OfCard(offer.cards[command.item]);
    }
    case RunCommand::Kind::kPickCard: return value.OfPick(run.picks.front(), command.index);
    case RunCommand::Kind::kDiscardItem: return DiscardValue(manager, value, command.index);
    case RunCommand::Kind::kChoose:
      for (const ChoiceView& option : ViewChoice(manager.game(), run)) {
        if (option.index == command.index) return value.OfEffects(option.effects);
      }
      return value.OfOption(*std::find_if(options.begin(), options.end(), [&](const auto& option) {
        return option.index == command.index;
      }));
    case RunCommand::Kind::kBuy: {
      const Ware& ware = run.room.wares[command.index];
      return WareValue(value, ware) - value.OfGold(PriceOf(manager.game(), run, ware));
    }
    case RunCommand::Kind::kBuyRemoval:
      return value.OfPick({RunVerb::kRemoveCard}, command.index) -
             value.OfGold(RemovalPrice(manager.game(), run));
    default: return 0;
  }
}

}  // namespace

RunCommand ChooseByValue(const Appraisal& appraisal, const RunManager& run, int floors_ahead,
                         Random& random) {
  // Every bet has the house's edge against it.
  if (run.phase() == Phase::kArena) return RunCommand::Continue();
  if (run.phase() == Phase::kMap) {
    return RunCommand::Travel(ChooseRoute(run.game(), run.state(), floors_ahead));
  }
  const std::vector<RunCommand> commands = run.LegalCommands();
  RunCommand best = commands.front();
  if (commands.size() == 1) return best;
  const RunValue value(appraisal, run.game(), run.state());
  const std::vector<OptionView> options = ViewOptions(run.game(), run.state());
  float best_value = std::numeric_limits<float>::lowest();
  for (const RunCommand command : commands) {
    const float blur = 1 + (kDoubt * static_cast<float>(random.Between(-100, 100)) / 100);
    const float blurred = CommandValue(run, value, options, command) * blur;
    if (blurred <= best_value) continue;
    best = command;
    best_value = blurred;
  }
  return best;
}

}  // namespace tickclash::bots
