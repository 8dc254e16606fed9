#include <fmt/format.h>

#include "arena/match.hpp"
#include "bindings/positions.hpp"
#include "defs/run/vocabulary.hpp"
#include "run/build.hpp"
#include "run/queries.hpp"
#include "run/text.hpp"

namespace tickclash::python {
namespace {

std::string Labelled(const std::string& label, const std::vector<Phrase>& phrases) {
  std::string words = label;
  for (const char* gap = label.empty() ? "" : ": "; const Phrase& phrase : phrases) {
    words += std::exchange(gap, " ") + phrase.text;
  }
  return words;
}

/// As the window has it, so a `hint` keeps its secret.
std::string OptionWords(const Game& game, const RunState& run, int index) {
  if (PhaseOf(run) == Phase::kChoose) {
    for (const ChoiceView& option : ViewChoice(game, run)) {
      if (option.index == index) return Labelled(option.def->label, DescribeChoice(game, option));
    }
  }
  for (const OptionView& option : ViewOptions(game, run)) {
    if (option.index == index) return Labelled(option.def->label, DescribeOption(game, option));
  }
  return {};
}

std::string ThingWords(const Game& game, const Meaning& meaning) {
  if (meaning.card) return game.content.cards[meaning.card].name;
  if (meaning.relic) return game.run.relics[meaning.relic].name;
  std::string names;
  for (const ActorDefId actor : meaning.companions) {
    names += (names.empty() ? "" : ", ") + game.content.actors[actor].name;
  }
  return names.empty() ? "nobody" : names;
}

std::string RunWords(const Game& game, const RunState& run, RunCommand command,
                     const Meaning& meaning) {
  const std::string thing = ThingWords(game, meaning);
  const auto bot = [&] { return arena::BotOf(game.arena, run.room.bout, command.index).name; };
  switch (meaning.kind) {
    case ChoiceKind::kTravel:
      return fmt::format("Travel to the {} at place {}", NameOf(*meaning.room), command.index);
    case ChoiceKind::kDeploy: return "Deploy " + thing;
    case ChoiceKind::kTake: return "Take " + thing;
    case ChoiceKind::kPick: return "Pick " + thing;
    case ChoiceKind::kChoose: return OptionWords(game, run, command.index);
    case ChoiceKind::kBuy: return fmt::format("Buy {} for {} gold", thing, meaning.gold);
    case ChoiceKind::kRemove: return fmt::format("Remove {} for {} gold", thing, meaning.gold);
    case ChoiceKind::kBet: return fmt::format("Bet {} gold on {}", meaning.gold, bot());
    case ChoiceKind::kWatch: return "Watch";
    case ChoiceKind::kDiscard: return "Discard " + thing;
    case ChoiceKind::kTamper:
      return fmt::format("Tamper with {} for {} gold: {}", bot(), meaning.gold,
                         DescribeTamper(game.arena.wager.tampers[command.item]));
    default: return "Continue";
  }
}

std::string Prompt(const Game& game, const RunState& run) {
  const Phase phase = PhaseOf(run);
  if (phase == Phase::kOver) return DescribeEnding(game, run);
  if (phase == Phase::kPickCard) return DescribePick(run.picks.front());
  if (phase != Phase::kEvent) return {};
  const EventPage* page = OpenPage(game, run);
  return page != nullptr ? page->text : run.room.story;
}

nb::object OffersOf(const Game& game, const RunState& run) {
  if (PhaseOf(run) != Phase::kReward) return nb::tuple();
  return TupleOf(run.offers, [&](const Offer& offer) {
    return Make("Offer", {{"cards", IdsOf(game.content.cards, offer.cards)},
                          {"relics", IdsOf(game.run.relics, offer.relics)},
                          {"items", IdsOf(game.content.items, offer.items)},
                          {"left", offer.left},
                          {"required", offer.required}});
  });
}

nb::object WaresOf(const Game& game, const RunState& run) {
  if (PhaseOf(run) != Phase::kShop) return nb::tuple();
  return TupleOf(run.room.wares, [&](const Ware& ware) {
    return Make("Ware", {{"card", IdOf(game.content.cards, ware.card)},
                         {"relic", IdOf(game.run.relics, ware.relic)},
                         {"item", IdOf(game.content.items, ware.item)},
                         {"companion", IdOf(game.content.actors, ware.companion)},
                         {"gold", PriceOf(game, run, ware)},
                         {"sold", ware.sold}});
  });
}

}  // namespace

nb::object RunChoice(const RunManager& run, RunCommand command) {
  const Game& game = run.game();
  if (command.kind == RunCommand::Kind::kFight) {
    return FightChoice(game, run.fight()->combat.state(), command.fight);
  }
  const Meaning meaning = MeaningOf(run, command);
  return MakeChoice(game, nullptr, meaning, RunWords(game, run.state(), command, meaning),
                    command.item);
}

nb::object RunStateOf(const RunManager& manager) {
  const Game& game = manager.game();
  const Content& content = game.content;
  const RunState& run = manager.state();
  const Phase phase = manager.phase();
  const auto companion_of = [&](const Companion& companion) {
    return Make("Companion", {{"id", IdOf(content.actors, companion.actor)},
                              {"hp", companion.hp},
                              {"max_hp", companion.max_hp}});
  };
  return Make(
      "RunState",
      {{"phase", Member("Phase", static_cast<int>(phase))},
       {"outcome", Member("RunOutcome", static_cast<int>(run.outcome))},
       {"build", BuildId(game, run.setup.build)},
       {"difficulty", run.setup.difficulty},
       {"act", ActNumber(game, run)},
       {"floor", run.floor()},
       {"floors", run.tally.floors},
       {"path", TupleOf(run.path, [](int place) { return place; })},
       {"boss", IdOf(content.encounters, run.map.boss)},
       {"hp", run.hp},
       {"max_hp", run.max_hp},
       {"gold", run.gold},
       {"level", run.level},
       {"xp", run.xp},
       {"deck", IdsOf(content.cards, run.deck)},
       {"relics", IdsOf(game.run.relics, run.relics)},
       {"items", IdsOf(content.items, run.items)},
       {"companions", TupleOf(run.roster, companion_of)},
       {"room", phase == Phase::kMap ? Value() : Value(NameOf(run.room.kind))},
       {"encounter", IdOf(content.encounters, EncounterAhead(run))},
       {"event", IdOf(game.run.events, phase == Phase::kEvent ? run.room.event : EventId())},
       {"text", Prompt(game, run)},
       {"offers", OffersOf(game, run)},
       {"wares", WaresOf(game, run)}});
}

nb::object MapOf(const RunManager& run) {
  const auto node_of = [&](const MapNode& node) {
    return Make("MapNode", {{"room", NameOf(node.kind)},
                            {"level", ThreatAt(run.game(), run.state(), node).level},
                            {"over_levelled", node.over_levelled},
                            {"next", TupleOf(node.next, [](int place) { return place; })}});
  };
  return TupleOf(run.state().map.floors,
                 [&](const std::vector<MapNode>& floor) { return TupleOf(floor, node_of); });
}

}  // namespace tickclash::python
