#include <fmt/format.h>

#include "lab/played/played.hpp"
#include "lab/sim/wording.hpp"
#include "output/table.hpp"

namespace tickclash::lab {
namespace {

constexpr std::size_t kPlayedRowsInText = 8;
constexpr auto kProse = TextTable::Align::kLeft;

std::string PlayedCountsText(const PlayedReport& report) {
  TextTable table({{"Group", kProse}, {"Runs"}, {"Won"}, {"Lost"}, {"Abandoned"}, {"Unfinished"}});
  for (const PlayedGroup& group : report.groups) {
    const Endings& endings = group.endings;
    table.AddRow({group.name, std::to_string(endings.runs()), std::to_string(endings.won),
                  std::to_string(endings.lost), std::to_string(endings.abandoned),
                  std::to_string(endings.unfinished)});
  }
  return table.ToString();
}

std::string PlayedMeasuresText(const PlayedGroup& group) {
  TextTable table({{"", kProse}, {"Recorded"}, {"Planner, same seeds"}});
  table.AddRow({"Win rate", Figure(group.own.finished.wins.Rate(), kRateUnit),
                Figure(group.planner.finished.wins.Rate(), kRateUnit)});
  if (group.endings.abandoned > 0)
    table.AddRow({"  if abandoned is lost", Figure(group.HarshWinRate(), kRateUnit), ""});
  for (const Measure measure : {Measure::kClashRate, Measure::kHpLost}) {
    table.AddRow({std::string(Heading(measure)),
                  Figure(group.own.all.Of(measure), Unit::Of(measure)),
                  Figure(group.planner.all.Of(measure), Unit::Of(measure))});
  }
  for (std::size_t act = 0; act < group.own.finished.danger.acts.size(); ++act) {
    table.AddRow({fmt::format("Die in act {}, once there", act + 1),
                  Figure(DeathRate(group.own.finished.danger.acts[act].all), kRateUnit),
                  Figure(DeathRate(group.planner.finished.danger.acts[act].all), kRateUnit)});
  }
  const auto wins = [&](BotKind kind) {
    return Figure(group.bot_wins[static_cast<int>(kind)].Rate(), kRateUnit);
  };
  if (group.own.finished.count() == 0) return table.ToString();
  return table.ToString() + fmt::format("On those seeds greedy wins {}, and random {}.\n",
                                        wins(BotKind::kGreedy), wins(BotKind::kRandom));
}

std::string PlayedDeathsText(const PlayedGroup& group) {
  TextTable table({{"Lost to", kProse}, {"Act"}, {"Recorded"}, {"Planner"}});
  std::size_t rows = 0;
  const auto lost = [](const FightMeasures& fights) {
    return fmt::format("{} of {}", fights.defeats(), fights.fights());
  };
  for (const EncounterRow& row : EncountersMet(group)) {
    if (row.own.defeats() == 0 || ++rows > kPlayedRowsInText) break;
    table.AddRow({row.encounter->id, std::to_string(row.act), lost(row.own), lost(row.planner)});
  }
  return rows == 0 ? "" : "\n" + table.ToString();
}

std::string PlayedPicksText(const PlayedGroup& group) {
  TextTable table({{"Most offered", kProse}, {"Offers"}, {"Picked"}, {"By the planner"}});
  std::vector<PickRow> rows = CardPicks(group);
  rows.resize(std::min(rows.size(), kPlayedRowsInText));
  for (const PickRow& row : rows) {
    table.AddRow({row.id, std::to_string(row.own.count()), Figure(row.own.Rate(), kRateUnit),
                  Figure(row.planner.Rate(), kRateUnit)});
  }
  return rows.empty() ? "" : "\n" + table.ToString();
}

}  // namespace

std::string ToText(const PlayedReport& report) {
  const Collection& collection = report.collection;
  std::string text =
      fmt::format("{} of {}, in {}.\n", Counted(std::ssize(collection.runs), "run"),
                  io::NameContent(report.game->content.packs), Counted(collection.files, "file"));
  text += LeftOutText(collection);
  if (!report.groups.empty()) text += "\n" + PlayedCountsText(report);
  for (const PlayedGroup& group : report.groups) {
    if (group.partial) continue;
    text += fmt::format("\n== {} ==\n", group.name) + PlayedMeasuresText(group) +
            PlayedDeathsText(group) + PlayedPicksText(group);
  }
  return text;
}

}  // namespace tickclash::lab
