#include "io/record/subject.hpp"

#include <fmt/format.h>

#include <array>

#include "defs/run/vocabulary.hpp"
#include "io/scenario/steps.hpp"
#include "io/yaml/text.hpp"
#include "run/options.hpp"
#include "run/queries.hpp"

namespace tickclash::io {
namespace {

ChoiceSubject SubjectOfWare(const Game& game, const Ware& ware) {
  const auto of = [&](std::string_view kind, const Entry& entry) {
    return ChoiceSubject{kind,       entry.id,  entry.name,    ware.card,
                         ware.relic, ware.item, ware.companion};
  };
  if (ware.card) return of("card", game.content.cards[ware.card]);
  if (ware.relic) return of("relic", game.run.relics[ware.relic]);
  if (ware.item) return of("item", game.content.items[ware.item]);
  return of("companion", game.content.actors[ware.companion]);
}

ChoiceSubject SubjectOfOffer(const Game& game, const Offer& offer, int item) {
  if (!offer.cards.empty()) return SubjectOfWare(game, {.card = offer.cards[item]});
  if (!offer.relics.empty()) return SubjectOfWare(game, {.relic = offer.relics[item]});
  return SubjectOfWare(game, {.item = offer.items[item]});
}

ChoiceSubject SubjectOfOption(const Game& game, const RunState& run, int index) {
  std::string label;
  if (PhaseOf(run) == Phase::kChoose) {
    const std::vector<ChoiceView> options = ViewChoice(game, run);
    label = std::ranges::find(options, index, &ChoiceView::index)->def->label;
  } else {
    const std::vector<OptionView> options = ViewOptions(game, run);
    label = std::ranges::find(options, index, &OptionView::index)->def->label;
  }
  return {"option", label, label};
}

ChoiceSubject SubjectOfDeployment(const Game& game, const RunState& run, unsigned mask) {
  std::vector<std::string> ids;
  std::vector<std::string> names;
  for (std::size_t place = 0; mask != 0; ++place, mask >>= 1U) {
    if ((mask & 1U) == 0) continue;
    const ActorDef& actor = game.content.actors[run.roster[place].actor];
    ids.push_back(actor.id);
    names.push_back(actor.name);
  }
  return {"companion", Join(ids, "+"), names.empty() ? "nobody" : Join(names, ", ")};
}

ChoiceSubject Priced(ChoiceSubject subject, int price) {
  subject.price = price;
  return subject;
}

ChoiceSubject SubjectOfBot(const Game& game, const RunState& run, int place) {
  const std::string& name = game.arena.bots[run.room.bout.lineup[place]].name;
  return {"bot", name, name};
}

std::string DescribeMovingOn(const RunManager& run) {
  if (run.phase() == Phase::kShop) return "Leave the shop";
  if (run.phase() == Phase::kPickCard) return "Pick no card";
  return Alternatives(run).empty() ? "Move on" : "Pass these up";
}

}  // namespace

std::string_view VerbOf(RunCommand::Kind kind) {
  constexpr std::array<std::string_view, 13> kVerbs{
      "continue", "travel", "deploy", "play",  "take",    "pick",  "option",
      "buy",      "remove", "bet",    "watch", "discard", "tamper"};
  return kVerbs.at(static_cast<std::size_t>(kind));
}

ChoiceSubject SubjectOf(const RunManager& run, RunCommand command) {
  using enum RunCommand::Kind;
  const Game& game = run.game();
  const RunState& state = run.state();
  const int index = command.index;
  switch (command.kind) {
    case kTravel: {
      const std::string room(NameOf(state.map.floors[state.floor()][index].kind));
      return {"room", room, room};
    }
    case kDeploy: return SubjectOfDeployment(game, state, index);
    case kTake: return SubjectOfOffer(game, state.offers[index], command.item);
    case kPickCard: return SubjectOfWare(game, {.card = state.deck[index]});
    case kChoose: return SubjectOfOption(game, state, index);
    case kBuy: {
      const Ware& ware = state.room.wares[index];
      return Priced(SubjectOfWare(game, ware), PriceOf(game, state, ware));
    }
    case kBuyRemoval:
      return Priced(SubjectOfWare(game, {.card = state.deck[index]}), RemovalPrice(game, state));
    case kBet:
      return Priced(SubjectOfBot(game, state, index), game.arena.wager.stakes[command.item]);
    case kTamper:
      return Priced(SubjectOfBot(game, state, index), game.arena.wager.tampers[command.item].cost);
    case kDiscardItem: return SubjectOfWare(game, {.item = state.items[index]});
    default: return {};
  }
}

std::vector<RunCommand> Alternatives(const RunManager& run) {
  const RunState& state = run.state();
  std::vector<RunCommand> commands;
  if (run.phase() == Phase::kReward) {
    for (int offer = 0; offer < std::ssize(state.offers); ++offer) {
      for (int item = 0; item < state.offers[offer].size(); ++item)
        commands.push_back(RunCommand::Take(offer, item));
    }
  } else if (run.phase() == Phase::kShop) {
    for (int ware = 0; ware < std::ssize(state.room.wares); ++ware) {
      if (!state.room.wares[ware].sold) commands.push_back(RunCommand::Buy(ware));
    }
  } else if (run.phase() != Phase::kFight) {
    commands = run.LegalCommands();
    std::erase_if(commands, [](RunCommand command) {
      return command.kind != RunCommand::Kind::kTravel && command.kind != RunCommand::Kind::kChoose;
    });
  }
  return commands;
}

std::string DescribeCommand(const FightState& fight, Command command) {
  const Step step = StepOfCommand(fight, command);
  std::string words = DescribeDecision(*fight.content, step);
  if (step.chosen.card) words += ", picking " + fight.content->cards[step.chosen.card].name;
  if (command.IsSkip() || command.IsAnswer()) return words;
  return (command.IsUse() ? "Use " : "Play ") + words;
}

std::string DescribeCommand(const RunManager& run, RunCommand command) {
  using enum RunCommand::Kind;
  const ChoiceSubject subject = SubjectOf(run, command);
  const int price = subject.price.value_or(0);
  switch (command.kind) {
    case kFight: return DescribeCommand(run.fight()->combat.state(), command.fight);
    case kTravel: return "Go to the " + subject.name;
    case kDeploy: return "Deploy " + subject.name;
    case kTake: return "Take " + subject.name;
    case kPickCard: return "Pick " + subject.name;
    case kChoose: return subject.name;
    case kBuy: return fmt::format("Buy {} for {} gold", subject.name, price);
    case kBuyRemoval: return fmt::format("Remove {} for {} gold", subject.name, price);
    case kBet: return fmt::format("Bet {} gold on {}", price, subject.name);
    case kTamper: return fmt::format("Tamper with {} for {} gold", subject.name, price);
    case kWatch: return "Watch the match";
    case kDiscardItem: return "Discard " + subject.name;
    default: return DescribeMovingOn(run);
  }
}

}  // namespace tickclash::io
