#include "io/lab/targets_section.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "defs/game.hpp"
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
  return Record<BotSpec>("target bot", "Who plays for a balance target.")
      .Key("bot", &BotSpec::kind, kind, "Who plays.")
      .Shorthand()
      .Key("budget", &BotSpec::budget, Integer(1, kMaxBudget), "As `--budget`, for the planner.")
      .Key("no_clash", &BotSpec::no_clash, Flag(), "As `--no-clash`.");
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
  const Decimal lowest = target.minus ? -kOne : Decimal{};
  for (const auto& [key, bound] : {std::pair{"min", target.min}, std::pair{"max", target.max}}) {
    if (bound && (*bound > kOne || *bound < lowest)) {
      reader.Error(node.At(key),
                   fmt::format("no `{}` can be {}", NameOf(target.measure), ToPercent(*bound)),
                   "write a rate as 50% or 0.5");
    }
  }
}

void CheckTargetKeys(const TargetDef& target, const Node& node, Reader& reader) {
  const std::string measure = fmt::format("`measure: {}`", NameOf(target.measure));
  const bool each_item = target.each == Grouping::kCard || target.each == Grouping::kRelic;
  if (IsOfFights(target.measure)) {
    RefuseKeys(node, {"card", "relic"}, measure, reader);
    if (each_item) reader.Error(node.At("each"), measure + " is not of cards or relics");
    if (target.scenario) {
      RefuseKeys(node, {"build", "difficulty", "encounter", "room", "act", "each"}, "`scenario`",
                 reader);
    }
    return;
  }
  RefuseKeys(node,
             {"bot", "budget", "no_clash", "minus", "scenario", "build", "difficulty", "encounter",
              "room", "act"},
             measure, reader);
  if (target.measure == Measure::kExploits) {
    return RefuseKeys(node, {"each", "card", "relic"}, measure, reader);
  }
  const int subjects = (target.each ? 1 : 0) + (target.card ? 1 : 0) + (target.relic ? 1 : 0);
  if (subjects != 1 || (target.each && !each_item)) {
    reader.Error(node.At("measure"),
                 measure + " needs one of `card`, `relic`, `each: card` and `each: relic`");
  } else if (target.measure == Measure::kPlayRate &&
             (target.relic || target.each == Grouping::kRelic)) {
    reader.Error(node.At("measure"), "relics are not played", "measure their `worth`");
  }
}

void CheckTargetRuns(TargetDef& target, const Node& node, Reader& reader) {
  if (target.scenario || target.measure == Measure::kExploits) return;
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
  target.Key("card", &TargetDef::card, Ref<CardDef>("card"), "The card that is measured.");
  target.Key("relic", &TargetDef::relic, Ref<RelicDef>("relic"), "The relic that is measured.");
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
