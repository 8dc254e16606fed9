#include "io/lab/targets_section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "defs/game.hpp"
#include "defs/plain_card.hpp"
#include "defs/run/vocabulary.hpp"
#include "io/load/words.hpp"
#include "run/build.hpp"

namespace tickclash::io {
namespace {

Record<BotSpec> PlayingBotRecord() {
  const Type<BotKind> kind = EnumOf<BotKind>(
      "playing bot", {{std::string(kBotNames[0]), "Any legal choice, evenly."},
                      {std::string(kBotNames[1]), "Looks one action ahead."},
                      {std::string(kBotNames[2]), "Searches several cards ahead."}});
  const Type<Draft> draft =
      EnumOf<Draft>("way of drafting",
                    {{std::string(kDraftNames[0]), "Takes the cards that it values."},
                     {std::string(kDraftNames[1]), "Takes any one of each offer, and buys none."},
                     {std::string(kDraftNames[2]), "Takes no card that it can decline."}});
  return Record<BotSpec>("target bot", "Who plays for a balance target.")
      .Key("bot", &BotSpec::kind, kind, "Who plays.")
      .Shorthand()
      .Key("budget", &BotSpec::budget, Integer(1, kMaxBudget), "As `--budget`, for the planner.")
      .Key("no_clash", &BotSpec::no_clash, Flag(), "As `--no-clash`.")
      .Key("draft", &BotSpec::draft, draft, "As `--draft`.");
}

Type<RoomKind> FightRoomType() {
  const Type<std::size_t> position = OneOf(
      "kind of fight", {{"fight", "Ordinary fights."}, {"elite", "Elites."}, {"boss", "Bosses."}});
  return Convert<RoomKind>(position, [](std::size_t at) {
    return std::array{RoomKind::kFight, RoomKind::kElite, RoomKind::kBoss}[at];
  });
}

void RefuseKeys(const Node& node, std::initializer_list<std::string_view> keys,
                std::string_view with, Reader& reader) {
  for (const std::string_view key : keys) {
    if (const MapEntry* entry = node.FindEntry(key)) {
      reader.Error(entry->key, fmt::format("`{}` does not go with {}", key, with), "remove it");
    }
  }
}

void CheckTargetRange(const TargetDef& target, const Node& node, Reader& reader) {
  if (!target.min && !target.max) reader.Error(node, "a target needs a `min`, a `max` or both");
  if (target.min && target.max && *target.min > *target.max) {
    reader.Error(node.At("min"), "`min` is above `max`");
  }
  if (!IsRate(target.measure)) return;
  const Decimal lowest =
      target.minus || target.from_mean || target.measure == Measure::kWinWorth ? -kOne : Decimal{};
  for (const auto& [key, bound] : {std::pair{"min", target.min}, std::pair{"max", target.max}}) {
    if (bound && (*bound > kOne || *bound < lowest)) {
      reader.Error(node.At(key),
                   fmt::format("no `{}` can be {}", NameOf(target.measure), ToPercent(*bound)),
                   "write a rate as 50% or 0.5");
    }
  }
}

bool IsEachOf(const TargetDef& target, std::initializer_list<Grouping> groupings) {
  return target.each && std::ranges::count(groupings, *target.each) > 0;
}

void CheckKeysOfRuns(const TargetDef& target, const Node& node, const std::string& measure,
                     Reader& reader) {
  RefuseKeys(node, {"card", "relic", "rarity"}, measure, reader);
  const bool by_place = IsEachOf(target, {Grouping::kAct, Grouping::kEncounter, Grouping::kFloor});
  const bool by_build = IsEachOf(target, {Grouping::kBuild, Grouping::kSpecialization});
  if (target.each && !by_build && (!by_place || IsPerRun(target.measure))) {
    reader.Error(node.At("each"),
                 fmt::format("{} does not go with `each: {}`", measure, NameOf(*target.each)));
  }
  if (target.from_mean) RefuseKeys(node, {"minus", "build"}, "`from_mean`", reader);
  if (target.from_mean && (!target.each || (by_place && target.measure == Measure::kDefeatShare))) {
    reader.Error(node.At("from_mean"), "there is no mean of others to take off",
                 "write `each: build`, or remove it");
  }
  if (IsPerRun(target.measure)) {
    RefuseKeys(node, {"encounter", "room", "act", "from_floor"}, measure, reader);
  }
  const bool placed = by_place || target.encounter || target.room || target.act;
  if (target.measure == Measure::kDefeatShare && !placed && target.from_floor == 0) {
    reader.Error(node.At("measure"), measure + " needs to be told where",
                 "write `each: act`, `each: encounter`, or an `act`, `room` or `encounter`");
  }
  if (!IsOfFights(target.measure) || target.measure == Measure::kOverlapRate) {
    RefuseKeys(node, {"scenario"}, measure, reader);
  } else if (target.scenario) {
    RefuseKeys(node, {"build", "difficulty", "encounter", "room", "act", "from_floor", "each"},
               "`scenario`", reader);
  }
}

void CheckKeysOfChoices(const TargetDef& target, const Node& node, const std::string& measure,
                        Reader& reader) {
  RefuseKeys(node, {"minus", "scenario", "encounter", "room", "act"}, measure, reader);
  const auto expect = [&](std::initializer_list<Grouping> groupings, std::string_view needed) {
    const int subjects = (target.each ? 1 : 0) + (target.card ? 1 : 0) + (target.relic ? 1 : 0);
    if (subjects == 1 && (!target.each || IsEachOf(target, groupings))) return;
    reader.Error(node.At("measure"), fmt::format("{} needs {}", measure, needed));
  };
  if (target.measure == Measure::kPickRate || target.measure == Measure::kBestPickRate) {
    if (!target.each) RefuseKeys(node, {"rarity"}, "one card or relic", reader);
    return expect({Grouping::kCard, Grouping::kRelic},
                  "one of `card`, `relic`, `each: card` and `each: relic`");
  }
  RefuseKeys(node, {"rarity"}, measure, reader);
  if (target.measure != Measure::kChoiceRate && target.measure != Measure::kDeckShapes) {
    return expect({Grouping::kSource}, "one of `card`, `relic` and `each: source`");
  }
  RefuseKeys(node, {"card", "relic"}, measure, reader);
  if (target.measure == Measure::kChoiceRate) return expect({Grouping::kChoice}, "`each: choice`");
  expect({Grouping::kSpecialization}, "`each: specialization`");
}

void CheckTargetKeys(const TargetDef& target, const Node& node, Reader& reader) {
  const std::string measure = fmt::format("`measure: {}`", NameOf(target.measure));
  if (target.measure != Measure::kExploits) RefuseKeys(node, {"added", "removed"}, measure, reader);
  if (target.measure != Measure::kSynergies) RefuseKeys(node, {"pairs"}, measure, reader);
  if (IsOfRuns(target.measure)) return CheckKeysOfRuns(target, node, measure, reader);
  RefuseKeys(node, {"from_mean", "from_floor"}, measure, reader);
  if (IsOfChoices(target.measure)) return CheckKeysOfChoices(target, node, measure, reader);
  RefuseKeys(node,
             {"bot", "budget", "no_clash", "draft", "minus", "scenario", "difficulty", "encounter",
              "room", "act"},
             measure, reader);
  if (target.measure == Measure::kExploits) {
    return RefuseKeys(node, {"each", "card", "relic"}, measure, reader);
  }
  RefuseKeys(node, {"build", "rarity"}, measure, reader);
  if (target.measure == Measure::kSynergies) {
    RefuseKeys(node, {"card", "relic"}, measure, reader);
    if (target.each == Grouping::kSpecialization) return;
    return static_cast<void>(
        reader.Error(node.At("measure"), measure + " needs `each: specialization`"));
  }
  const bool each_item = IsEachOf(target, {Grouping::kCard, Grouping::kRelic});
  const int subjects = (target.each ? 1 : 0) + (target.card ? 1 : 0) + (target.relic ? 1 : 0);
  if (subjects != 1 || (target.each && !each_item)) {
    reader.Error(node.At("measure"),
                 measure + " needs one of `card`, `relic`, `each: card` and `each: relic`");
  } else if (target.measure == Measure::kPlayRate &&
             (target.relic || target.each == Grouping::kRelic)) {
    reader.Error(node.At("measure"), "relics are not played", "measure their `worth`");
  }
}

void CheckTargetPairs(TargetDef& target, const Node& node, Reader& reader) {
  const Game& game = reader.game();
  // A mod may move the cards of an earlier pack's pair, which is then left out.
  const bool is_last = target.pack + 1 >= std::ssize(reader.catalog().packs);
  for (std::size_t at = 0; std::vector<CardId> & pair : target.pairs) {
    const Node& written = node.At("pairs").items()[at++];
    for (CardId& card : pair) card = PlainCard(game.content, card);
    const auto holds_both = [&](Build build) {
      return CanBeOffered(game, pair[0], build) && CanBeOffered(game, pair[1], build);
    };
    if (pair[0] == pair[1]) {
      reader.Error(written, "a pair is of two different cards");
    } else if (is_last && reader.diagnostics().errors() == 0 &&
               std::ranges::none_of(game.run.builds, holds_both)) {
      reader.Warning(written, "no build is offered both of these cards", "name another pair");
    }
  }
}

void CheckTargetRuns(TargetDef& target, const Node& node, Reader& reader) {
  CheckTargetPairs(target, node, reader);
  if (target.scenario || (target.measure == Measure::kExploits && target.build.empty())) return;
  const RunContent& run = reader.game().run;
  if (run.classes.empty() || run.acts.empty()) {
    reader.Error(node, "this target is measured in runs, which need `classes` and `acts`",
                 "name a `scenario` to measure instead");
    return;
  }
  if (target.difficulty > std::max<int>(1, static_cast<int>(run.difficulties.size()))) {
    reader.Error(node.At("difficulty"),
                 fmt::format("there is no difficulty {}", target.difficulty));
  }
  if (target.build.empty() || reader.diagnostics().errors() > 0) return;
  try {
    ParseBuild(reader.game(), target.build);
  } catch (const std::invalid_argument& error) {
    reader.Error(node.At("build"), error.what());
  }
}

}  // namespace

Section TargetsSection() {
  const Type<Decimal> bound = Number(-kMaxDecimal, kMaxDecimal);
  Record<TargetDef> target("balance target", "A range that `balance --check` holds a measure to.");
  target.Key("name", &TargetDef::name, Text(), "What reports call it.").Default("the id");
  target.Key("measure", &TargetDef::measure, Vocabulary<Measure>("measure"), "What is measured.")
      .Required();
  target.Key("min", &TargetDef::min, bound, "The least that it may be.");
  target.Key("max", &TargetDef::max, bound, "The most that it may be.");
  target.Include(&TargetDef::bot, PlayingBotRecord());
  target.Key("minus", &TargetDef::minus, PlayingBotRecord(),
             "Another bot, whose figure on the same seeds is taken off.");
  target.Key("each", &TargetDef::each, Vocabulary<Grouping>("grouping"),
             "It must hold for every one of these.");
  target.Key("from_mean", &TargetDef::from_mean, Flag(),
             "The figure of all of `each` together is taken off each one's.");
  target.Key("samples", &TargetDef::samples, Integer(2, kMaxTargetSamples),
             "How many runs, fights of a scenario or hunted decks `--check` takes.");
  target.Key("scenario", &TargetDef::scenario, Ref<ScenarioDef>("scenario"),
             "Fights of this are played in place of runs.");
  target.Key("build", &TargetDef::build, Text(),
             "Only runs of this CLASS/SPECIALIZATION/SECONDARY.");
  target.Key("difficulty", &TargetDef::difficulty, Integer(1), "Of the runs.");
  target.Key("encounter", &TargetDef::encounter, Ref<EncounterDef>("encounter"),
             "Only fights against this, as runs meet it.");
  target.Key("room", &TargetDef::room, FightRoomType(), "Only fights of this kind.");
  target.Key("act", &TargetDef::act, Ref<ActDef>("act"), "Only fights in this act.");
  target.Key("from_floor", &TargetDef::from_floor, Integer(0),
             "Only fights on this floor or above, counted through the whole run.");
  target.Key("card", &TargetDef::card, Ref<CardDef>("card"), "The card that is measured.");
  target.Key("relic", &TargetDef::relic, Ref<RelicDef>("relic"), "The relic that is measured.");
  target.Key("rarity", &TargetDef::rarities, OneOrMore(Vocabulary<Rarity>("rarity"), 1),
             "For pick rates and `exploits`: only cards or relics of these rarities.");
  target.Key("added", &TargetDef::added, Integer(0, kMaxHuntCards),
             "For `exploits`: as `hunt --cards`.");
  target.Key("removed", &TargetDef::removed, Integer(0, kMaxDeck),
             "For `exploits`: as `hunt --removals`.");
  target.Key("pairs", &TargetDef::pairs,
             ListOf(ListOf(Ref<CardDef>("card"), 2, 2), 0, kMaxNamedPairs),
             "For `synergies`: cards that are meant to combine. They get fights of their own, "
             "which show a synergy too small for the search.");
  target.Check([](TargetDef& def, const Node& node, Reader& reader) {
    CheckTargetRange(def, node, reader);
    CheckTargetKeys(def, node, reader);
  });
  Section section = TableSection(
      "targets", target, [](Game& game) -> auto& { return game.targets; }, CheckTargetRuns);
  section.noun = "target";
  return section;
}

}  // namespace tickclash::io
