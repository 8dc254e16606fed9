#include <nlohmann/json.hpp>

#include "defs/run/vocabulary.hpp"
#include "lab/played/played.hpp"
#include "lab/sim/run_tables.hpp"
#include "lab/sim/wording.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

Json PicksJson(const Ratio& picks, Json named) {
  named.update({{"offered", picks.count()},
                {"picked", picks.amount()},
                {"pick_rate", ToJson(picks.Rate())}});
  return named;
}

template <class Def>
Json PicksJson(const Table<Def>& table, const std::vector<RunsTally::OfItem>& items) {
  Json rows = Json::array();
  for (const Id<Def> id : table.ids()) {
    const Ratio& picks = items[id.index].picks;
    if (picks.count() > 0) rows.push_back(PicksJson(picks, Json::object({{"id", table[id].id}})));
  }
  return rows;
}

Json FightsJson(const FightMeasures& fights) {
  return Json::object({{"fights", fights.fights()},
                       {"defeats", fights.defeats()},
                       {"clashes", fights[Measure::kClashRate].amount()},
                       {"attacks_due", fights[Measure::kClashRate].count()},
                       {"clash_rate", ToJson(fights.Of(Measure::kClashRate))},
                       {"hp_lost", ToJson(fights.Of(Measure::kHpLost))}});
}

Json WinsJson(const Ratio& wins) {
  return Json::object(
      {{"finished", wins.count()}, {"won", wins.amount()}, {"win_rate", ToJson(wins.Rate())}});
}

/// `index` is the side's in `PlayedGroup::difficulties`.
Json SideJson(const PlayedGroup& group, const PlayedSide& side, int index) {
  const Game& game = *side.all.game;
  Json json = WinsJson(side.finished.wins);
  json.update(FightsJson(side.all.all));
  for (const char* list : {"builds", "difficulties", "encounters"}) json[list] = Json::array();
  const auto add = [&json](const char* list, Json named, const Json& figures) {
    named.update(figures);
    json[list].push_back(std::move(named));
  };
  for (const RunsTally::OfBuild& build : side.finished.builds) {
    if (build.wins.count() == 0) continue;
    add("builds", Json::object({{"build", BuildId(game, build.build)}}), WinsJson(build.wins));
  }
  for (const auto& [difficulty, wins] : group.difficulties)
    add("difficulties", Json::object({{"difficulty", difficulty}}), WinsJson(wins[index]));
  for (const auto& [place, fights] : side.all.encounters) {
    const auto [act, room, id] = place;
    add("encounters",
        Json::object(
            {{"id", game.content.encounters[id].id}, {"act", act}, {"room", NameOf(room)}}),
        FightsJson(fights));
  }
  json["cards"] = PicksJson(game.content.cards, side.all.cards);
  json["relics"] = PicksJson(game.run.relics, side.all.relics);
  json.update(RunTablesJson(side.finished));
  json["choices"] = RunTablesJson(side.all)["choices"];
  return json;
}

Json GroupJson(const PlayedGroup& group) {
  Json json = Json::object({{"group", group.name}});
  json.update(ToJson(group.endings));
  if (group.partial) return json;
  json["win_rate_with_abandoned"] = ToJson(group.HarshWinRate());
  json["lead_over_planner"] = ToJson(group.lead.Change());
  json["recorded"] = SideJson(group, group.own, 0);
  json["planner"] = SideJson(group, group.planner, 1);
  for (const BotKind kind : {BotKind::kGreedy, BotKind::kRandom}) {
    const auto at = static_cast<std::size_t>(kind);
    json[std::string(kBotNames[at])] = WinsJson(group.bot_wins[at]);
  }
  return json;
}

}  // namespace

Json ToJson(const Endings& endings) {
  return Json::object({{"runs", endings.runs()},
                       {"won", endings.won},
                       {"lost", endings.lost},
                       {"abandoned", endings.abandoned},
                       {"unfinished", endings.unfinished}});
}

Json ToJson(const Collection& collection) {
  Json others = Json::array();
  for (const OtherContent& other : collection.others) {
    others.push_back(Json::object(
        {{"content", other.content}, {"group", other.group}, {"example", other.example}}));
    others.back().update(ToJson(other.endings));
  }
  return Json::object({{"files", collection.files},
                       {"runs", collection.runs.size()},
                       {"duplicates", collection.duplicates},
                       {"damaged", collection.damaged},
                       {"other_content", others}});
}

Json ToJson(const PlayedReport& report) {
  Json json = ToJson(report.collection);
  json["content"] = io::NameContent(report.game->content.packs);
  json["groups"] = Json::array();
  for (const PlayedGroup& group : report.groups) json["groups"].push_back(GroupJson(group));
  return json;
}

}  // namespace tickclash::lab
