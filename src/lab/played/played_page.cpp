#include <fmt/format.h>

#include "defs/run/vocabulary.hpp"
#include "lab/played/played.hpp"
#include "lab/report/run_sections.hpp"
#include "run/build.hpp"
#include "text/sentence.hpp"

namespace tickclash::lab {
namespace {

/// A rate beside the planner's, which is the chart's line.
void AddBesidePlanner(HtmlTable& table, const Estimate& own, const Estimate& planner) {
  const Estimate line = planner.IsKnown() ? planner : Estimate{0, 0, 1};
  table.Chart(own, kRateUnit, {0, 1, line.mean, line});
  table.Number(planner, kRateUnit);
}

void AddEndings(HtmlTable& table, const Endings& endings) {
  table.Count(endings.runs()).Count(endings.won).Count(endings.lost);
  table.Count(endings.abandoned).Count(endings.unfinished);
}

Html PlayedPart(const std::string& title, const std::string& lead, const Html& body) {
  return Html::Classed("h3", "part", title) + Html::Tag("p", lead) + body;
}

Html PlayedTiles(const PlayedGroup& group) {
  const std::string finished = "of " + Counted(group.own.finished.count(), "run");
  Html wins = Tile("Won", group.own.finished.wins.Rate(), kRateUnit, finished);
  if (group.endings.abandoned > 0)
    wins += Tile("If abandoned is lost", group.HarshWinRate(), kRateUnit, "won");
  for (const BotKind kind : {BotKind::kPlanner, BotKind::kGreedy, BotKind::kRandom}) {
    const auto at = static_cast<std::size_t>(kind);
    wins += Tile(fmt::format("Won by {}", kBotNames[at]), group.bot_wins[at].Rate(), kRateUnit,
                 "same seeds");
  }
  wins += Tile("Lead over the planner", group.lead.Change(), Unit::ChangeOf(Measure::kWinRate),
               "paired");
  Html fights;
  for (const Measure measure : {Measure::kClashRate, Measure::kHpLost}) {
    const std::string title = measure == Measure::kHpLost ? "Health lost" : "Attacks clashed";
    for (const PlayedSide* side : {&group.own, &group.planner}) {
      fights += Tile(side == &group.own ? title : title + " by planner", side->all.Of(measure),
                     Unit::Of(measure), "over " + Counted(side->all.all.fights(), "fight"));
    }
  }
  return (group.own.finished.count() > 0 ? Html::Classed("div", "tiles", wins) : Html()) +
         (group.own.all.all.fights() > 0 ? Html::Classed("div", "tiles", fights) : Html());
}

Html PlayedDeaths(const PlayedGroup& group) {
  const RunsTally& own = group.own.finished;
  HtmlTable table({"<Act", "Reached", "Defeats", "~Die here, once there", "Planner", "Abandoned"});
  for (std::size_t at = 0; at < own.danger.acts.size(); ++at) {
    const Danger& danger = own.danger.acts[at].all;
    table.Row().Name(own.game->run.acts[own.game->run.act_order[at]].name);
    table.Count(danger.reached).Count(danger.defeats);
    AddBesidePlanner(table, DeathRate(danger),
                     DeathRate(group.planner.finished.danger.acts[at].all));
    const auto abandoned = group.abandoned.find(static_cast<int>(at) + 1);
    table.Count(abandoned != group.abandoned.end() ? abandoned->second : 0);
  }
  const auto floors = [](const char* title, const RunsTally& tally) {
    return Html::Tag("details", Html::Tag("summary", title) + DangerSection(tally));
  };
  return table.ToHtml() + floors("Each floor, as recorded", own) +
         floors("Each floor, for the planner", group.planner.finished);
}

Html PlayedBuilds(const PlayedGroup& group) {
  HtmlTable table({"<Runs of", "Runs", "~Won", "Planner"});
  const auto add = [&](const std::string& name, const Ratio& own, const Ratio& planner) {
    if (own.count() == 0) return;
    AddBesidePlanner(table.Row().Name(name).Count(own.count()), own.Rate(), planner.Rate());
  };
  for (const auto& [difficulty, wins] : group.difficulties)
    add(fmt::format("Difficulty {}", difficulty), wins[0], wins[1]);
  for (std::size_t at = 0; const RunsTally::OfBuild& build : group.own.finished.builds) {
    add(BuildName(*group.own.all.game, build.build), build.wins,
        group.planner.finished.builds[at++].wins);
  }
  return table.ToHtml();
}

Html PlayedEncounters(const PlayedGroup& group) {
  HtmlTable table({"<Encounter", "Act", "<Room", "Fights", "Lost", "Planner's fights",
                   "Planner lost", "Health lost", "by planner", "~Attacks clashed", "by planner"});
  for (const EncounterRow& row : EncountersMet(group)) {
    table.Row().Name(row.encounter->name).Count(row.act).Text(NameOf(row.room));
    table.Count(row.own.fights()).Count(row.own.defeats());
    table.Count(row.planner.fights()).Count(row.planner.defeats());
    table.Number(row.own.Of(Measure::kHpLost)).Number(row.planner.Of(Measure::kHpLost));
    AddBesidePlanner(table, row.own.Of(Measure::kClashRate), row.planner.Of(Measure::kClashRate));
  }
  return table.ToHtml();
}

Html PlayedPicks(const std::string& title, const std::string& lead,
                 const std::vector<PickRow>& rows) {
  if (rows.empty()) return {};
  HtmlTable table({"<Name", "Offered", "~Taken", "Planner", "Offered to the planner"});
  for (const PickRow& row : rows) {
    table.Row().Name(row.name, row.place.empty() ? row.id : row.place).Count(row.own.count());
    AddBesidePlanner(table, row.own.Rate(), row.planner.Rate());
    table.Count(row.planner.count());
  }
  return PlayedPart(title, lead, table.ToHtml());
}

Html PlayedFigures(const PlayedGroup& group) {
  Html body = PlayedTiles(group);
  if (group.own.finished.count() > 0) {
    body += PlayedPart("Where they die", "Of the runs that were won or lost.", PlayedDeaths(group));
    body += PlayedPart("Difficulties and builds", "Likewise.", PlayedBuilds(group));
  }
  if (group.own.all.all.fights() > 0) {
    body += PlayedPart("Encounters",
                       "Every fight that came to an end, the deadliest first. The planner takes "
                       "paths of its own, so it meets some that the recorded runs do not.",
                       PlayedEncounters(group));
  }
  return body + PlayedPicks("Cards", "As rewards. Shops do not count.", CardPicks(group)) +
         PlayedPicks("Relics", "As rewards.", RelicPicks(group)) +
         PlayedPicks("Events and rests", "A choice counts as offered while it was legal.",
                     OptionPicks(group));
}

Html PlayedCounts(const PlayedReport& report) {
  const Collection& collection = report.collection;
  HtmlTable groups({"<Group", "Runs", "Won", "Lost", "Abandoned", "Unfinished"});
  for (const PlayedGroup& group : report.groups)
    AddEndings(groups.Row().Name(text::Capitalized(group.name)), group.endings);
  Html body = Html::Tag(
      "p",
      fmt::format("{} in {}, with {} left out. Assisted runs used the hint or undo. Those "
                  "recorded in part lack their beginning, and are only counted.",
                  Counted(std::ssize(collection.runs), "run"), Counted(collection.files, "file"),
                  Counted(collection.duplicates, "duplicate")));
  if (!report.groups.empty()) body += groups.ToHtml();
  HtmlTable others({"<Content", "<Group", "Runs", "Won", "Lost", "Abandoned", "Unfinished"});
  for (const OtherContent& other : collection.others) {
    others.Row().Text(Html(other.content) + Html::Markup("<br>") +
                      Html::Tag("code", other.example));
    AddEndings(others.Text(text::Capitalized(other.group)), other.endings);
  }
  if (!collection.others.empty()) {
    body += PlayedPart("Other content",
                       "These are in no figure here. For theirs, load that content with "
                       "--base-pack, --pack and --set. Under each name is one of its files.",
                       others.ToHtml());
  }
  HtmlTable damaged({"<File and cause"});
  for (const std::string& problem : collection.damaged) damaged.Row().Text(problem);
  if (!collection.damaged.empty())
    body += PlayedPart("Passed over", "These could not be read or played again.", damaged.ToHtml());
  return body;
}

}  // namespace

std::string ToHtml(const PlayedReport& report) {
  constexpr std::string_view kTitle = "Tickclash runs as played";
  Html header = Html::Tag("h1", kTitle);
  header += Html::Tag(
      "p",
      "Recorded runs, beside the bots on the same seeds, builds and difficulties. "
      "Every range is a 95% interval, which takes runs to be independent; those of "
      "one person are not quite. A chart's line is the planner's figure, and a dot "
      "is coloured only if their intervals lie apart. Point at a number for its interval.");
  header +=
      Html::Tag("p", "Content: " + Html::Tag("code", io::NameContent(report.game->content.packs)));
  if (!report.complete)
    header += Html::Classed("p", "warning", "Interrupted: this is only what was finished by then.");
  Html links;
  Html sections;
  const auto add = [&](const std::string& id, const std::string& title, const Html& body) {
    links += Html::Tag("a", {{"href", "#" + id}}, title);
    sections += Html::Tag("section", {{"id", id}}, Html::Tag("h2", title) + body);
  };
  add("records", "Records", PlayedCounts(report));
  for (int number = 0; const PlayedGroup& group : report.groups) {
    if (group.partial) continue;
    add(fmt::format("group-{}", ++number), text::Capitalized(group.name), PlayedFigures(group));
  }
  return Page(kTitle, Html::Tag("header", header) + Html::Tag("nav", Html::Tag("div", links)) +
                          Html::Tag("main", sections));
}

}  // namespace tickclash::lab
