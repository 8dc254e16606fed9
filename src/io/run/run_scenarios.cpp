#include <fmt/format.h>

#include <stdexcept>

#include "io/load/variables.hpp"
#include "io/run/parts.hpp"
#include "io/run/run_sections.hpp"
#include "io/yaml/text.hpp"
#include "run/stage.hpp"

namespace tickclash::io {
namespace {

/// The id as written, once it is known to be one of these nouns'.
Type<std::string> IdOfAny(std::vector<std::string> nouns) {
  const Type<std::string> text = Text();
  return {text.shape,
          [text, nouns = std::move(nouns)](const Node& node, std::string& out, Reader& reader) {
            if (!text.read(node, out, reader)) return false;
            out = Trim(out);
            std::vector<std::string> known;
            for (const std::string& noun : nouns) {
              const Names& names = reader.Ids(noun);
              if (names.Find(out)) return true;
              known.insert(known.end(), names.all().begin(), names.all().end());
            }
            return reader.Unknown(Join(nouns, " or "), out, node, known);
          }};
}

Type<ActorName> FighterType() {
  const Type<std::string> text = Text();
  return {text.shape, [text](const Node& node, ActorName& out, Reader& reader) {
            std::string name;
            if (!text.read(node, name, reader)) return false;
            const std::optional<ActorName> found = FindActorName(Trim(name), reader.Ids("actor"));
            out = found.value_or(out);
            return found || reader.Unknown("actor", name, node, reader.Ids("actor").all());
          }};
}

Type<RoomKind> PlainRoomType() {
  static constexpr std::array kRooms = {RoomKind::kRest, RoomKind::kShop, RoomKind::kTreasure,
                                        RoomKind::kArena};
  std::vector<WordHelp> words;
  words.reserve(kRooms.size());
  for (const RoomKind room : kRooms)
    words.push_back({std::string(NameOf(room)), std::string(HelpOf(room))});
  return Convert<RoomKind>(OneOf("room to enter", std::move(words)),
                           [](std::size_t at) { return kRooms[at]; });
}

void SettleRunStep(RunStep& step, const Node& node, Reader& reader) {
  using Kind = RunStepKind;
  constexpr auto kKinds =
      std::to_array<std::pair<std::string_view, Kind>>({{"event", Kind::kEnter},
                                                        {"enter", Kind::kEnter},
                                                        {"fight", Kind::kEnter},
                                                        {"effects", Kind::kEffects},
                                                        {"choose", Kind::kChoose},
                                                        {"pick", Kind::kPick},
                                                        {"take", Kind::kTake},
                                                        {"buy", Kind::kBuy},
                                                        {"remove", Kind::kRemove},
                                                        {"discard", Kind::kDiscard},
                                                        {"tamper", Kind::kTamper},
                                                        {"bet", Kind::kBet},
                                                        {"expect", Kind::kExpect},
                                                        {"play", Kind::kInFight},
                                                        {"use", Kind::kInFight},
                                                        {"answer", Kind::kInFight},
                                                        {"expect_fight", Kind::kInFight}});
  const auto has = [&](std::string_view key) { return node.Find(key) != nullptr; };
  int kinds = 0;
  for (const auto& [key, kind] : kKinds) {
    if (!has(key)) continue;
    step.kind = kind;
    ++kinds;
  }
  if (kinds != 1) {
    reader.Error(node, "a step is 'continue' or 'skip', or does exactly one thing",
                 "begin each step with its own '- '");
    return;
  }
  step.in_fight.kind = has("answer") ? StepKind::kAnswer
                                     : (has("expect_fight") ? StepKind::kExpect : StepKind::kPlay);
  if (has("use"))
    step.in_fight.card.card =
        reader.game().content.items[ItemId::At(*reader.Ids("item").Find(step.name))].card;
  if (has("ticks") && step.in_fight.ticks == 0) step.in_fight.ticks = -1;
  if (step.encounter)
    step.room = step.rewards == RewardKind::kBoss ? RoomKind::kBoss : RoomKind::kFight;
  if (!step.encounter) WarnOfIdleKeys(node, {"rewards"}, "without 'fight'", reader);
  if (!has("tamper") && !has("bet"))
    WarnOfIdleKeys(node, {"bot"}, "without 'tamper' or 'bet'", reader);
  if (!has("play") && !has("use"))
    WarnOfIdleKeys(node, {"target", "ticks", "chosen"}, "without 'play' or 'use'", reader);
}

Type<RunStep> RunStepType() {
  const auto in_fight =
      Record<Step>("step in a fight", "")
          .Key(
              "play", [](Step& step) -> auto& { return step.card.card; }, Ref<CardDef>("card"),
              "In a fight: plays this card.")
          .Key("answer", &Step::answer, OneOrMore(Text()), "In a fight: answers the open question.")
          .Key("target", &Step::target, FighterType(), "Of `play` or `use`.")
          .Key("ticks", &Step::ticks, Integer(0, INT16_MAX),
               "The cost, for a card that has a range.")
          .Default("the lowest")
          .Key(
              "chosen", [](Step& step) -> auto& { return step.chosen.card; }, Ref<CardDef>("card"),
              "For a card that picks a card: which one.")
          .Key(
              "copy", [](Step& step) -> auto& { return step.card.copy; },
              Integer(1, kMaxCardsInFight), "Which of several with that id.")
          .Key("expect_fight", &Step::expectation, ConditionType({Scope::Where::kScenario}),
               "Must hold of the fight under way, or else of the last.");
  const auto record =
      Record<RunStep>("run step", "One thing that a run scenario does or checks.")
          .Key("event", &RunStep::event, Ref<EventDef>("event"),
               "Enters this event, whatever its condition.")
          .Key("enter", &RunStep::room, PlainRoomType(), "Enters such a room.")
          .Key("fight", &RunStep::encounter, Ref<EncounterDef>("encounter"),
               "Enters this fight, at the act's first level.")
          .Key("rewards", &RunStep::rewards, Vocabulary<RewardKind>("reward kind"),
               "Of that fight; `boss` makes it the act's boss.")
          .Key("effects", &RunStep::effects, RunEffectsType(), "Runs these run effects.")
          .Key("choose", &RunStep::name, Text(), "Takes the choice or option with this label.")
          .Key("pick", &RunStep::name, IdOfAny({"card"}), "Picks this card of the deck.")
          .Key("take", &RunStep::name, IdOfAny({"card", "relic", "item"}),
               "Takes this card, relic or item from an offer.")
          .Key("buy", &RunStep::name, IdOfAny({"card", "relic", "item", "actor"}),
               "Buys this in the shop.")
          .Key("remove", &RunStep::name, IdOfAny({"card"}), "Pays the shop to remove this card.")
          .Key("discard", &RunStep::name, IdOfAny({"item"}), "Discards this item.")
          .Key("tamper", &RunStep::name, Text(), "In the Arena: does the tamper of this name.")
          .Key("bet", &RunStep::stake, Integer(1), "In the Arena: bets this stake.")
          .Default("")
          .Key("bot", &RunStep::bot, Integer(1), "Of `tamper` or `bet`: its place in the line-up.")
          .Key("use", &RunStep::name, IdOfAny({"item"}), "In a fight: uses this item.")
          .Include(&RunStep::in_fight, in_fight)
          .Key("expect", &RunStep::expectation, RunConditionType(), "Must hold of the run.")
          .Key("refused", &RunStep::refused, Flag(), "The step must be illegal.")
          .Check(SettleRunStep);
  const auto words = OneOf("simple run step", {{"continue", "Goes on, declining what is optional."},
                                               {"skip", "In a fight: plays Skip."}});
  const Type<RunStep> either =
      ScalarOr(Convert<RunStep>(words,
                                [](std::size_t at) {
                                  return RunStep{.kind = at == 0 ? RunStepKind::kContinue
                                                                 : RunStepKind::kInFight};
                                }),
               record);
  return {either.shape, [read = either.read](const Node& node, RunStep& out, Reader& reader) {
            const bool sound = read(node, out, reader);
            out.in_fight.place = node.place();
            return sound;
          }};
}

void CheckCanBegin(RunScenarioDef& scenario, const Node& node, Reader& reader) {
  if (reader.diagnostics().HasErrors()) return;
  try {
    RunStage::Begin(reader.game(), scenario, kDefaultSeed);
  } catch (const std::invalid_argument& error) {
    reader.Warning(node, fmt::format("this run cannot begin: {}", error.what()),
                   "its test will fail");
  }
}

}  // namespace

Section RunScenariosSection() {
  using Def = RunScenarioDef;
  const auto scenario =
      EntryRecord<Def>("run scenario",
                       "A test of events, rests, run triggers, and what fights leave behind.")
          .Key("seed", &Def::seed, Unsigned(), "Decides every roll.")
          .Default(fmt::format("{}", kDefaultSeed))
          .Key("build", &Def::build, Text(), "CLASS/SPECIALIZATION/SECONDARY.")
          .Default("the first")
          .Key("difficulty", &Def::difficulty, Integer(1), "Its level.")
          .Key("custom_modifiers", &Def::modifiers,
               OneOrMore(Ref<CustomModifierDef>("custom modifier")),
               "Those that it is played under. Their `pickup` runs.")
          .Key("hp", &Def::hp, Integer(1), "Health.")
          .Default("full")
          .Key("max_hp", &Def::max_hp, Integer(1), "Maximum health.")
          .Default("the build's")
          .Key("gold", &Def::gold, Integer(0), "Gold.")
          .Default("`starting_gold`")
          .Key("deck", &Def::deck, ListOf(Ref<CardDef>("card"), 1, kMaxDeck),
               "The cards, oldest first.")
          .Default("the build's")
          .Key("relics", &Def::relics, OneOrMore(Ref<RelicDef>("relic")),
               "All that are held. Their `pickup` does not run.")
          .Default("the passive")
          .Key("items", &Def::items, OneOrMore(Ref<ItemDef>("item"), 0, kMaxItems),
               "The items carried.")
          .Key("flags", &Def::flags, MapOf(Ref<RunFlag>("flag"), Integer(-kMaxValue)),
               "Their values.")
          .Key("steps", &Def::steps, ListOf(RunStepType()),
               "What happens, and what must then hold.");
  return TableSection(
      "run_scenarios", scenario, [](Game& game) -> auto& { return game.run.scenarios; },
      CheckCanBegin);
}

}  // namespace tickclash::io
