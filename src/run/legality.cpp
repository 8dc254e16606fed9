#include "combat/legality.hpp"

#include "arena/wager.hpp"
#include "run/flow/battle.hpp"
#include "run/flow/deck.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/shop.hpp"
#include "run/options.hpp"
#include "run/run_manager.hpp"

namespace tickclash {
namespace {

using Wish = RunCommand::Kind;

bool IsPlaceIn(int place, const auto& items) { return place >= 0 && place < std::ssize(items); }

RunRefusal RefuseUnless(bool allowed, RunRefusal refusal) {
  return allowed ? RunRefusal::kNone : refusal;
}

bool Answers(const RunState& run, Wish kind) {
  const bool open = run.room.stage == Stage::kOpen;
  const Phase phase = PhaseOf(run);
  if (kind == Wish::kDiscardItem) return phase != Phase::kFight && phase != Phase::kOver;
  switch (phase) {
    case Phase::kChoose: return kind == Wish::kChoose;
    case Phase::kMap: return kind == Wish::kTravel;
    case Phase::kDeploy: return kind == Wish::kDeploy;
    case Phase::kFight: return kind == Wish::kFight;
    case Phase::kReward: return kind == Wish::kTake || kind == Wish::kContinue;
    case Phase::kPickCard:
      return kind == Wish::kPickCard || (kind == Wish::kContinue && run.picks.front().IsOptional());
    case Phase::kEvent:
    case Phase::kRest: return kind == Wish::kContinue || (open && kind == Wish::kChoose);
    case Phase::kShop:
      return kind == Wish::kContinue || kind == Wish::kBuy || kind == Wish::kBuyRemoval;
    case Phase::kArena:
      return kind == Wish::kContinue ||
             (open && (kind == Wish::kBet || kind == Wish::kWatch || kind == Wish::kTamper));
    default: return false;
  }
}

RunRefusal CheckTaking(const Game& game, const RunState& run, int offer, int item) {
  if (!IsPlaceIn(offer, run.offers) || !IsPlaceIn(item, run.offers[offer])) {
    return RunRefusal::kNoSuchThing;
  }
  if (!run.offers[offer].items.empty())
    return RefuseUnless(HasRoomForItem(game, run), RunRefusal::kItemsFull);
  if (!run.offers[offer].cards.empty())
    return RefuseUnless(!IsDeckFull(run), RunRefusal::kDeckFull);
  return RefuseUnless(!HasRelic(run, run.offers[offer].relics[item]), RunRefusal::kNothingToGain);
}

RunRefusal CheckChoice(const Game& game, const RunState& run, int index) {
  if (PhaseOf(run) == Phase::kChoose) {
    const std::vector<ChoiceView> options = ViewChoice(game, run);
    return RefuseUnless(std::ranges::count(options, index, &ChoiceView::index) > 0,
                        RunRefusal::kNoSuchThing);
  }
  for (const OptionView& option : ViewOptions(game, run)) {
    if (option.index == index) return option.refusal;
  }
  return RunRefusal::kNoSuchThing;
}

RunRefusal CheckBet(const Game& game, const RunState& run, int bot, int stake) {
  const std::vector<int>& stakes = game.arena.wager.stakes;
  if (!IsPlaceIn(bot, run.room.bout.lineup) || !IsPlaceIn(stake, stakes)) {
    return RunRefusal::kNoSuchThing;
  }
  return RefuseUnless(stakes[stake] <= run.gold, RunRefusal::kNotEnoughGold);
}

RunRefusal CheckTampering(const Game& game, const RunState& run, int bot, int tamper) {
  const arena::Bout& bout = run.room.bout;
  const std::vector<arena::TamperDef>& tampers = game.arena.wager.tampers;
  if (!IsPlaceIn(bot, bout.lineup) || !IsPlaceIn(tamper, tampers)) return RunRefusal::kNoSuchThing;
  if (bout.tampering) return RunRefusal::kTamperedAlready;
  if (!arena::Changes(tampers[tamper], game.arena.bots[bout.lineup[bot]]))
    return RunRefusal::kNoChange;
  return RefuseUnless(tampers[tamper].cost <= run.gold, RunRefusal::kNotEnoughGold);
}

/// An event cannot be walked away from while it has a legal choice, nor can a required offer.
bool MustChoose(const Game& game, const RunState& run) {
  if (PhaseOf(run) == Phase::kReward)
    return !IsDeckFull(run) && std::ranges::any_of(run.offers, &Offer::required);
  if (PhaseOf(run) != Phase::kEvent) return false;
  const std::vector<OptionView> options = ViewOptions(game, run);
  return std::any_of(options.begin(), options.end(),
                     [](const OptionView& option) { return option.refusal == RunRefusal::kNone; });
}

using RunCommands = std::vector<RunCommand>;

void ProposeDeployments(const RunState& run, RunCommands& commands) {
  commands.push_back(RunCommand::Deploy(0));
  int living = 0;
  for (std::size_t place = 0; place < run.roster.size() && living < kMaxRoster; ++place) {
    if (run.roster[place].IsFallen()) continue;
    ++living;
    for (std::size_t at = 0, without = commands.size(); at < without; ++at) {
      commands.push_back(RunCommand::Deploy(commands[at].index | (1 << place)));
    }
  }
}

void ProposeDeckCards(const RunState& run, Wish kind, RunCommands& commands) {
  const bool has_barred = kind == Wish::kPickCard && !run.picks.front().barred.empty();
  for (int place = 0; place < CountOf(run.deck); ++place) {
    const auto is_alike = [&](int other) {
      return run.deck[other] == run.deck[place] && MarksAt(run, other) == MarksAt(run, place) &&
             !(has_barred && Contains(run.picks.front().barred, other));
    };
    int first = 0;
    while (first < place && !is_alike(first)) ++first;
    if (first == place) commands.push_back({kind, place});
  }
}

void ProposeEach(Wish kind, int index, std::size_t items, RunCommands& commands) {
  for (int item = 0; item < static_cast<int>(items); ++item)
    commands.push_back({kind, index, item});
}

/// Every legal command outside a fight, and some that are not.
RunCommands Propose(const Game& game, const RunState& run) {
  RunCommands commands;
  switch (PhaseOf(run)) {
    case Phase::kMap:
      for (const int place : NextPlaces(run)) commands.push_back(RunCommand::Travel(place));
      break;
    case Phase::kDeploy: ProposeDeployments(run, commands); break;
    case Phase::kChoose:
      for (const ChoiceView& option : ViewChoice(game, run))
        commands.push_back(RunCommand::Choose(option.index));
      break;
    case Phase::kPickCard: ProposeDeckCards(run, Wish::kPickCard, commands); break;
    case Phase::kReward:
      for (int offer = 0; offer < std::ssize(run.offers); ++offer) {
        ProposeEach(Wish::kTake, offer, run.offers[offer].size(), commands);
      }
      break;
    case Phase::kShop:
      for (int ware = 0; ware < std::ssize(run.room.wares); ++ware) {
        commands.push_back(RunCommand::Buy(ware));
      }
      ProposeDeckCards(run, Wish::kBuyRemoval, commands);
      break;
    case Phase::kArena:
      for (int bot = 0; bot < std::ssize(run.room.bout.lineup); ++bot) {
        ProposeEach(Wish::kBet, bot, game.arena.wager.stakes.size(), commands);
        ProposeEach(Wish::kTamper, bot, game.arena.wager.tampers.size(), commands);
      }
      commands.push_back(RunCommand::Watch());
      break;
    default:
      for (const OptionView& option : ViewOptions(game, run)) {
        commands.push_back(RunCommand::Choose(option.index));
      }
  }
  for (int item = 0; item < CountOf(run.items); ++item)
    commands.push_back(RunCommand::DiscardItem(item));
  commands.push_back(RunCommand::Continue());
  return commands;
}

}  // namespace

RunRefusal RunManager::Check(RunCommand command) const {
  if (!Answers(state_, command.kind)) return RunRefusal::kWrongPhase;
  const Game& game = *game_;
  const int index = command.index;
  switch (command.kind) {
    case Wish::kContinue: return RefuseUnless(!MustChoose(game, state_), RunRefusal::kWrongPhase);
    case Wish::kTravel:
      return RefuseUnless(Contains(NextPlaces(state_), index), RunRefusal::kNoPath);
    case Wish::kDeploy: return CheckDeployment(game, state_, index);
    case Wish::kFight:
      return RefuseUnless(CheckCommand(fight_->combat.state(), command.fight) == Refusal::kNone,
                          RunRefusal::kIllegalInFight);
    case Wish::kTake: return CheckTaking(game, state_, index, command.item);
    case Wish::kPickCard:
      return RefuseUnless(CanPick(game, state_, state_.picks.front(), index),
                          RunRefusal::kNoSuitableCard);
    case Wish::kDiscardItem:
      return RefuseUnless(IsPlaceIn(index, state_.items), RunRefusal::kNoSuchThing);
    case Wish::kChoose: return CheckChoice(game, state_, index);
    case Wish::kBuy: return CheckPurchase(game, state_, index);
    case Wish::kBuyRemoval: return CheckRemoval(game, state_, index);
    case Wish::kBet: return CheckBet(game, state_, index, command.item);
    case Wish::kTamper: return CheckTampering(game, state_, index, command.item);
    default: return RunRefusal::kNone;
  }
}

std::vector<RunCommand> RunManager::LegalCommands() const {
  RunCommands commands;
  if (phase() == Phase::kFight) {
    CommandList in_fight;
    ListCommands(fight_->combat.state(), in_fight);
    commands.reserve(in_fight.size());
    for (const Command command : in_fight) commands.push_back(RunCommand::Fight(command));
  } else if (!over()) {
    commands = Propose(*game_, state_);
    std::erase_if(commands,
                  [&](RunCommand command) { return Check(command) != RunRefusal::kNone; });
  }
  return commands;
}

std::string_view Explain(RunRefusal refusal) {
  switch (refusal) {
    case RunRefusal::kNone: return "";
    case RunRefusal::kWrongPhase: return "not possible now";
    case RunRefusal::kNoSuchThing: return "not on offer";
    case RunRefusal::kNoPath: return "no path leads there";
    case RunRefusal::kIllegalInFight: return "not a legal play";
    case RunRefusal::kFallen: return "the fallen cannot fight";
    case RunRefusal::kTooManyDeployed: return "no room for that many companions";
    case RunRefusal::kNotEnoughGold: return "not enough gold";
    case RunRefusal::kNotEnoughHealth: return "not enough health";
    case RunRefusal::kRequirementUnmet: return "its requirement is not met";
    case RunRefusal::kNoSuitableCard: return "no suitable card";
    case RunRefusal::kNoSuitableRelic: return "no suitable relic";
    case RunRefusal::kDeckFull: return "the deck is full";
    case RunRefusal::kRosterFull: return "the roster is full";
    case RunRefusal::kNothingToGain: return "nothing left to gain";
    case RunRefusal::kSoldOut: return "sold out";
    case RunRefusal::kItemsFull: return "no room for an item";
    case RunRefusal::kNoSuitableItem: return "no suitable item";
    case RunRefusal::kNoChange: return "it would change nothing";
    case RunRefusal::kTamperedAlready: return "only one bot can be tampered with, once";
  }
  return "";
}

}  // namespace tickclash
