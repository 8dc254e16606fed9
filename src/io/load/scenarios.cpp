#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "defs/walk.hpp"
#include "io/load/combat_sections.hpp"
#include "io/load/expressions.hpp"
#include "io/load/futility.hpp"
#include "io/load/player.hpp"
#include "io/load/summons.hpp"
#include "io/load/variables.hpp"
#include "io/load/words.hpp"
#include "io/pack/recorded_with.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

Type<ActorName> ActorNameType() {
  const Type<std::string> text = Text();
  return {
      TextShape("actor name"), [text](const Node& node, ActorName& out, Reader& reader) {
        std::string name;
        if (!text.read(node, name, reader)) return false;
        if (const auto found = FindActorName(Trim(name), reader.Ids("actor"))) {
          out = *found;
          return true;
        }
        if (reader.MayBeUnparsed(name) || reader.MayBeUnparsed(name.substr(0, name.rfind('_')))) {
          return false;
        }
        std::vector<std::string> known = reader.Ids("actor").all();
        known.emplace_back("player");
        return reader.Unknown("actor", name, node, known);
      }};
}

/// `hand`, or a kind of part and whose it is: `card.strike`, `lane.goblin_2`.
Type<std::string> ScreenPartType() {
  static const std::vector<std::string> kParts{
      "timescale",    "room",    "hand",  "player", "skip",  "hint",  "plan",  "draw_pile",
      "discard_pile", "verdict", "card.", "actor.", "lane.", "move.", "poise."};
  const Type<std::string> word = Word("part of the screen");
  return {word.shape, [word](const Node& node, std::string& out, Reader& reader) {
            if (!word.read(node, out, reader)) return false;
            const std::string part = out.substr(0, std::min(out.find('.'), out.size() - 1) + 1);
            if (std::find(kParts.begin(), kParts.end(), part) == kParts.end()) {
              return reader.Unknown("part of the screen", part, node, kParts);
            }
            if (!part.ends_with('.')) return true;
            const Node owner = Node::Text(out.substr(part.size())).PlacedAt(node.mark());
            if (part == "card.") return reader.Resolve("card", owner.text(), owner).has_value();
            ActorName name;
            return ActorNameType().read(owner, name, reader);
          }};
}

void CheckStep(Step& step, const Node& node, Reader& reader) {
  constexpr std::array<std::pair<std::string_view, StepKind>, 6> kKinds = {
      {{"play", StepKind::kPlay},
       {"use", StepKind::kPlay},
       {"answer", StepKind::kAnswer},
       {"refuse", StepKind::kRefuse},
       {"expect", StepKind::kExpect},
       {"say", StepKind::kSay}}};
  int kinds = 0;
  for (const auto& [key, kind] : kKinds) {
    if (node.Find(key) == nullptr) continue;
    step.kind = kind;
    ++kinds;
  }
  if (kinds != 1) {
    reader.Error(
        node, "a step is 'skip', or has exactly one of play, use, answer, refuse, expect and say",
        "begin each step with its own '- '");
    return;
  }
  if (step.kind == StepKind::kExpect || step.kind == StepKind::kSay) {
    WarnOfIdleKeys(node, {"target", "copy", "choose", "choose_copy", "ticks"}, "without a card",
                   reader);
  }
  if (step.kind == StepKind::kAnswer) {
    WarnOfIdleKeys(node, {"target", "choose", "choose_copy", "ticks"}, "on an answer", reader);
  } else {
    WarnOfIdleKeys(node, {"partial"}, "without 'answer'", reader);
  }
  // In a command, 0 stands for the lowest cost.
  if (node.Find("ticks") != nullptr && step.ticks == 0) step.ticks = -1;
  if (step.kind != StepKind::kSay) WarnOfIdleKeys(node, {"point"}, "without 'say'", reader);
  WarnOfFutility(step, node, reader);
}

/// An item, as the card that stands for it.
Type<CardId> ItemCardType() {
  const Type<ItemId> item = Ref<ItemDef>("item");
  return {item.shape, [read = item.read](const Node& node, CardId& out, Reader& reader) {
            ItemId id;
            if (read(node, id, reader)) out = reader.game().content.items[id].card;
            return static_cast<bool>(out);
          }};
}

Type<CardId> CardOrItemType() {
  const Type<CardId> card = Ref<CardDef>("card");
  return {card.shape, [card, item = ItemCardType()](const Node& node, CardId& out, Reader& reader) {
            const std::string_view id = Trim(node.text());
            const bool is_item = !reader.Ids("card").Find(id) && reader.Ids("item").Find(id);
            return (is_item ? item : card).read(node, out, reader);
          }};
}

Type<Step> StepType() {
  const auto card = [](Step& step) -> auto& { return step.card.card; };
  const auto record =
      Record<Step>("step", "One thing that a scenario does or checks.")
          .Key("play", card, Ref<CardDef>("card"), "Plays this card; time runs to the next pause.")
          .Key("use", card, ItemCardType(), "Uses this item.")
          .Key("refuse", card, CardOrItemType(),
               "Playing this card, or using this item, must be illegal.")
          .Key("answer", &Step::answer, OneOrMore(Text()),
               "Answers the open question: with cards' ids, an option's label or an actor's name.")
          .Key("partial", &Step::partial, Flag(),
               "With `answer`: more cards are still to be picked.")
          .Key("ticks", &Step::ticks, Integer(0, INT16_MAX),
               "The cost, for a card that has a range.")
          .Default("the lowest")
          .Key("target", &Step::target, ActorNameType(), "`player`, `goblin`, `goblin_2`, ...")
          .Default("the nearest enemy in reach, or the player")
          .Key(
              "copy", [](Step& step) -> auto& { return step.card.copy; },
              Integer(1, kMaxCardsInFight),
              "Which of several such cards, in the hand or among those offered.")
          .Key(
              "choose", [](Step& step) -> auto& { return step.chosen.card; }, Ref<CardDef>("card"),
              "For a card that picks a card: which one.")
          .Default("the first that it may")
          .Key(
              "choose_copy", [](Step& step) -> auto& { return step.chosen.copy; },
              Integer(1, kMaxHand), "Which of several such cards, not counting the one played.")
          .Key("expect", &Step::expectation, ConditionType({Scope::Where::kScenario}),
               "Must hold now. Actors go by name: `goblin_2.hp`.")
          .Key("say", &Step::text, Text(), "Shown in a guided fight; tests pass over it.")
          .Key("point", &Step::point, ScreenPartType(), "With `say`: what to point at.")
          .Check(CheckStep);
  const Type<Step> skip = Convert<Step>(OneOf("simple step", {{"skip", "Plays Skip."}}),
                                        [](std::size_t /*only_choice*/) { return Step{}; });
  const Type<Step> either = ScalarOr(skip, record);
  return {either.shape, [read = either.read](const Node& node, Step& out, Reader& reader) {
            const bool sound = read(node, out, reader);
            out.place = node.place();
            return sound;
          }};
}

void CheckScenarioKeys(ScenarioDef& scenario, const Node& node, Reader& reader) {
  const bool has_lineup = node.Find("lineup") != nullptr;
  if (has_lineup && scenario.encounter) {
    reader.Error(node.FindEntry("encounter")->key,
                 "a scenario has 'lineup' or 'encounter', not both", "remove one of them");
  } else if (scenario.encounter) {
    scenario.setup.lineup = reader.game().content.encounters[scenario.encounter].lineup;
  } else if (!has_lineup) {
    reader.Error(node, "this scenario needs 'lineup' or 'encounter'",
                 "add, say, 'lineup: [goblin]'");
  }
}

/// Whether a later pack may have replaced what summons the actors that a scenario names.
bool MayHaveLostSummons(const ScenarioDef& scenario, const Catalog& catalog) {
  return scenario.pack + 1 < std::ssize(catalog.asset_folders) &&
         std::any_of(catalog.spaces.begin(), catalog.spaces.end(),
                     [](const auto& space) { return !space.second.replaced.empty(); });
}

/// Compares the names in a scenario's steps with who can be in its fight.
class Cast {
 public:
  Cast(const ScenarioDef& scenario, Reader& reader)
      : reader_(reader),
        setup_(scenario.setup),
        summons_known_(!MayHaveLostSummons(scenario, reader.catalog())) {
    for (const Placement& placement : scenario.setup.lineup) {
      kinds_.insert(reader.game().content.actors[placement.actor].kind);
    }
  }

  void Check(ActorName& name, const Node& at) {
    if (!name.kind) return;
    const std::string& id = reader_.game().content.actors[name.kind].id;
    // `rat_2` is an id of its own here, yet may be meant as the second `rat`.
    const std::optional<ActorName> numbered =
        name.ordinal == 1 ? FindNumberedActor(id, reader_.Ids("actor")) : std::nullopt;
    if (numbered && numbered->ordinal > 1 && InLineup(*numbered)) {
      if (InLineup(name)) {
        reader_.Error(at, fmt::format("{} names two actors of this lineup", Quoted(id)),
                      "give one of them an id that does not end in a number");
      }
      name = *numbered;
    } else if (numbered && numbered->ordinal > 1 && !InLineup(name) && !MayBeSummoned(name) &&
               MayBeSummoned(*numbered)) {
      name = *numbered;
    } else if (summons_known_ && !InLineup(name) && !reader_.Ids("summoned actor").Find(id)) {
      const std::string full = name.ordinal == 1 ? id : fmt::format("{}_{}", id, name.ordinal);
      reader_.Warning(at, fmt::format("{} is never in this fight", Quoted(full)),
                      "add it to the lineup; an absent actor's variables are all 0");
    }
  }

  void Check(Expression& expression, const Node& at) {
    for (Term& term : expression.terms) {
      Check(term.variable.actor, at);
      for (Expression& operand : term.operand) Check(operand, at);
    }
  }

 private:
  bool InLineup(ActorName name) const { return kinds_.count(name.kind) >= name.ordinal; }

  bool MayBeSummoned(ActorName name) {
    if (!summons_) summons_ = PossibleSummons(reader_.game().content, setup_);
    return summons_->contains(name.kind);
  }

  Reader& reader_;
  const FightSetup& setup_;
  bool summons_known_;
  std::multiset<ActorDefId> kinds_;
  /// Worked out on demand, as few names need it.
  std::optional<std::set<ActorDefId>> summons_;
};

void CheckCast(ScenarioDef& scenario, const Node& node, Reader& reader) {
  if (scenario.setup.lineup.empty()) return;
  Cast cast(scenario, reader);
  for (std::size_t at = 0; at < scenario.steps.size(); ++at) {
    Step& step = scenario.steps[at];
    const Node& written = node.At("steps").items()[at];
    if (step.kind == StepKind::kPlay && step.target && step.card.card &&
        reader.game().content.cards[step.card.card].action.choice == Choice::kNone) {
      if (!reader.diagnostics().HasErrors()) {
        WarnOfIdleKeys(written, {"target"}, "on a card that chooses nobody", reader);
      }
      step.target.reset();
    }
    if (step.target) cast.Check(*step.target, written.At("target"));
    for (Clause& clause : step.expectation.all) {
      for (Comparison& comparison : clause.any) {
        for (Expression* side : {&comparison.left, &comparison.right}) {
          cast.Check(*side, written.At("expect"));
        }
      }
    }
  }
}

void CollectSummons(Reader& reader) {
  const Content& content = reader.game().content;
  const auto note = [&](ActorDefId actor) {
    reader.Ids("summoned actor").Add(content.actors[actor].id);
  };
  ForEachEffect(content, [&](const Effect& effect) {
    if (effect.verb == Verb::kSummon) note(effect.actor);
  });
}

}  // namespace

Section ScenariosSection() {
  const auto setup =
      Record<FightSetup>("setup", "")
          .Key("shuffle", &FightSetup::shuffle, Flag(), "If false, cards are drawn as written.")
          .Key("player", &FightSetup::player, PlayerRecord(), "The player's stats and deck.")
          .Required()
          .Key("lineup", &FightSetup::lineup, LineupType(), "The other actors, in entry order.");
  const auto scenario =
      EntryRecord<ScenarioDef>("scenario", "A fight set up exactly: a test, a puzzle or a replay.")
          .Key("seed", &ScenarioDef::seed, Unsigned(), "Decides every roll.")
          .Default(fmt::format("{} in tests", kDefaultSeed))
          .Include(&ScenarioDef::setup, setup)
          .Key("encounter", &ScenarioDef::encounter, Ref<EncounterDef>("encounter"),
               "Takes this encounter's lineup, in place of `lineup`.")
          .Key("steps", &ScenarioDef::steps, ListOf(StepType(), 0, kMaxValue),
               "What the player does, and what must then hold.")
          .Key("recorded_with", &ScenarioDef::recorded_with, RecordedWithType(),
               "The packs of a recording. One that is not loaded is a warning.")
          .Check(CheckScenarioKeys);
  Section section = TableSection(
      "scenarios", scenario, [](Game& game) -> auto& { return game.content.scenarios; }, CheckCast);
  section.rival_keys = {"lineup", "encounter"};
  section.prepare = [](Reader& reader) {
    reader.AfterLinking([&reader] { CollectSummons(reader); });
  };
  return section;
}

}  // namespace tickclash::io
