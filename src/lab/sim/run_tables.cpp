#include "lab/sim/run_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "lab/sim/shapes.hpp"
#include "lab/sim/wording.hpp"
#include "output/table.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

constexpr TextTable::Align kOfWords = TextTable::Align::kLeft;
constexpr std::size_t kSourcesInText = 15;

std::string Percent(const Ratio& ratio) { return Figure(ratio.Mean().mean, kRateUnit); }

const std::string& IdOfAct(const RunsTally& tally, std::size_t at) {
  return tally.game->run.acts[tally.game->run.act_order[at]].id;
}

std::string DamageText(const RunsTally& tally, const DamageTally& damage, std::string heading) {
  TextTable table(
      {{std::move(heading), kOfWords}, {"Kind", kOfWords}, {"Share"}, {"Health a run"}});
  std::vector<Source> sources = damage.Ranked();
  sources.resize(std::min(sources.size(), kSourcesInText));
  for (const Source source : sources) {
    const SourceWords words = WordsFor(*tally.game, source);
    table.AddRow({words.id, std::string(words.kind), Percent(damage.ShareOf(source)),
                  Figure(damage.PerRun(source))});
  }
  return table.ToString();
}

std::string ShapesText(const RunsTally& tally) {
  TextTable table({{"Winning decks", kOfWords}, {"Decks"}, {"Size"}, {"Marked by", kOfWords}});
  for (const SpecializationShapes& found : FindShapes(tally)) {
    for (const DeckShape& shape : found.shapes) {
      std::string marks;
      for (const DeckShape::Mark& mark : shape.marks) {
        marks += (marks.empty() ? "" : ", ") + tally.game->content.cards[mark.card].id;
      }
      table.AddRow({tally.game->run.specializations[found.specialization].id,
                    fmt::format("{} of {}", shape.decks, found.decks), Figure(shape.size), marks});
    }
  }
  return table.ToString();
}

std::string ChoicesText(const RunsTally& tally) {
  TextTable table({{"Where", kOfWords}, {"Choice", kOfWords}, {"Offered"}, {"Taken"}});
  for (const auto& [key, taken] : tally.options) {
    table.AddRow(
        {PlaceOf(*tally.game, key), key.label, std::to_string(taken.count()), Percent(taken)});
  }
  const auto mean = [&](Measure measure) { return Figure(tally.PerRun(measure).Mean().mean); };
  return fmt::format("{}\nA run has {} upgrades, {} removals, {} events and {} rests.\n",
                     table.ToString(), mean(Measure::kUpgrades), mean(Measure::kRemovals),
                     mean(Measure::kEvents), mean(Measure::kRests));
}

Json WithDanger(Json json, const DangerCurve& curve, const Danger& danger) {
  json["reached"] = danger.reached;
  json["defeats"] = danger.defeats;
  json["defeat_share"] = ToJson(curve.DefeatShare(danger.defeats));
  json["fights"] = danger.hp_lost.count();
  json["entry_health"] = ToJson(EstimateOf(Measure::kEntryHealth, danger.entry_health));
  json["hp_lost"] = ToJson(danger.hp_lost.Mean());
  json["free_rate"] = ToJson(danger.free.Rate());
  json["ordinary_free_rate"] = ToJson(danger.ordinary_free.Rate());
  json["ordinary_overlap_rate"] = ToJson(danger.ordinary_overlap.Rate());
  return json;
}

Json DangerJson(const RunsTally& tally) {
  const DangerCurve& curve = tally.danger;
  Json json = WithDanger(Json::object(), curve, curve.all);
  for (std::size_t at = 0; const DangerCurve::OfAct& act : curve.acts) {
    Json entry = WithDanger(Json::object({{"id", IdOfAct(tally, at++)}}), curve, act.all);
    for (int number = 0; const Danger& floor : act.floors) {
      entry["floors"].push_back(WithDanger(Json::object({{"floor", number++}}), curve, floor));
    }
    json["acts"].push_back(std::move(entry));
  }
  return json;
}

Json DamageJson(const Game& game, const DamageTally& damage) {
  Json json = Json::array();
  for (const Source source : damage.Ranked()) {
    const SourceWords words = WordsFor(game, source);
    json.push_back(Json::object({{"kind", words.kind},
                                 {"id", words.id},
                                 {"per_run", damage.PerRun(source)},
                                 {"share", ToJson(damage.ShareOf(source).Rate())}}));
  }
  return json;
}

Json ShapesJson(const RunsTally& tally) {
  const Game& game = *tally.game;
  Json json = Json::object();
  for (const SpecializationShapes& found : FindShapes(tally)) {
    Json& shapes = json[game.run.specializations[found.specialization].id] = Json::array();
    for (const DeckShape& shape : found.shapes) {
      Json entry = Json::object({{"decks", shape.decks}, {"size", shape.size}});
      for (std::size_t at = 0; const Build build : found.builds) {
        entry["builds"][BuildId(game, build)] = shape.by_build[at++];
      }
      entry["cards"] = Json::array();
      for (const DeckShape::Mark& mark : shape.marks) {
        entry["cards"].push_back(
            Json::object({{"id", game.content.cards[mark.card].id}, {"share", mark.share}}));
      }
      shapes.push_back(std::move(entry));
    }
  }
  return json;
}

}  // namespace

std::string FloorName(const DangerCurve::OfAct& act, std::size_t floor) {
  return floor + 1 == act.floors.size() ? "boss" : std::to_string(floor);
}

std::string PlaceOf(const Game& game, const OptionKey& option) {
  if (!option.event) return option.phase == Phase::kRest ? "rest" : "choose";
  const EventDef& event = game.run.events[option.event];
  return option.page > 0 ? event.id + "." + event.pages[option.page].id : event.id;
}

std::string DangerText(const RunsTally& tally, bool by_floor) {
  TextTable table({{"Danger", kOfWords},
                   {"Reached"},
                   {"Defeats"},
                   {"Of defeats"},
                   {"Fights"},
                   {"Begun at"},
                   {"Health lost"},
                   {"Free"},
                   {"Ordinary: free"},
                   {"overlapping"}});
  const auto add = [&](std::string name, const Danger& danger) {
    table.AddRow({std::move(name), std::to_string(danger.reached), std::to_string(danger.defeats),
                  Figure(tally.danger.DefeatShare(danger.defeats).mean, kRateUnit),
                  std::to_string(danger.hp_lost.count()), Percent(danger.entry_health),
                  Figure(danger.hp_lost.Mean().mean), Percent(danger.free),
                  Percent(danger.ordinary_free), Percent(danger.ordinary_overlap)});
  };
  for (std::size_t at = 0; const DangerCurve::OfAct& act : tally.danger.acts) {
    add(IdOfAct(tally, at++), act.all);
    for (std::size_t floor = 0; by_floor && floor < act.floors.size(); ++floor) {
      const Danger& danger = act.floors[floor];
      if (danger.defeats + danger.hp_lost.count() > 0) add("  " + FloorName(act, floor), danger);
    }
  }
  add("whole run", tally.danger.all);
  return table.ToString();
}

std::string DetailsText(const RunsTally& tally) {
  return fmt::format(
      "{}\n{}\n{}\n{}\n{}", DangerText(tally, true), DamageText(tally, tally.taken, "Damage taken"),
      DamageText(tally, tally.dealt, "Damage dealt"), ShapesText(tally), ChoicesText(tally));
}

Json RunTablesJson(const RunsTally& tally) {
  const Game& game = *tally.game;
  Json json = Json::object({{"danger", DangerJson(tally)}});
  json["damage"]["taken"] = DamageJson(game, tally.taken);
  json["damage"]["dealt"] = DamageJson(game, tally.dealt);
  json["deck_shapes"] = ShapesJson(tally);
  for (const Measure measure : kPerRunMeasures) {
    json["per_run"][std::string(NameOf(measure))] = ToJson(tally.PerRun(measure).Mean());
  }
  json["upgrades"] = json["removals"] = Json::object();
  for (std::size_t at = 0; const CardDef& card : game.content.cards) {
    const RunsTally::OfItem& use = tally.cards[at++];
    if (use.upgraded > 0) json["upgrades"][card.id] = use.upgraded;
    if (use.removed > 0) json["removals"][card.id] = use.removed;
  }
  json["choices"] = Json::array();
  for (const auto& [key, taken] : tally.options) {
    json["choices"].push_back(Json::object({{"where", PlaceOf(game, key)},
                                            {"label", key.label},
                                            {"offered", taken.count()},
                                            {"taken", taken.amount()}}));
  }
  return json;
}

}  // namespace tickclash::lab
