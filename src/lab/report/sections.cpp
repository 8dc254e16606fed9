#include <fmt/format.h>

#include <algorithm>

#include "defs/run/vocabulary.hpp"
#include "lab/report/clash_grid.hpp"
#include "lab/report/html.hpp"
#include "lab/report/report.hpp"
#include "lab/report/run_sections.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

constexpr std::size_t kOutliersShown = 8;

std::string BotTitle(const BotSpec& bot) {
  return bot.no_clash ? "Won without Clashes"
                      : fmt::format("Won by {}", kBotNames[static_cast<int>(bot.kind)]);
}

/// Only what is sure is green.
std::string StyleOf(Standing standing) {
  if (standing == Standing::kMet) return "met";
  if (IsMet(standing)) return "";
  return standing == Standing::kUnclear ? "unclear" : "missed";
}

/// Lays a report out, section by section.
class ReportPage {
 public:
  explicit ReportPage(const Report& report) : report_(report), game_(*report.game) {}

  std::string Write() {
    if (!report_.bots.empty()) Outliers();
    if (!report_.targets.empty()) Targets();
    if (!report_.bots.empty()) {
      Builds();
      Danger();
      Encounters();
      Habits();
      Items(true);
      Items(false);
      OtherWins("upgrade", "upgrades", "Upgrades");
      OtherWins("item", "items", "Items");
    }
    Clashes();
    return Page("Tickclash balance report", Html::Tag("header", Header()) +
                                                Html::Tag("nav", Html::Tag("div", links_)) +
                                                Html::Tag("main", sections_));
  }

 private:
  const RunsTally& planner() const { return report_.bots.front().tally; }

  void Section(const std::string& id, const std::string& title, const Html& lead,
               const Html& body) {
    links_ += Html::Tag("a", {{"href", "#" + id}}, title);
    sections_ +=
        Html::Tag("section", {{"id", id}}, Html::Tag("h2", title) + Html::Tag("p", lead) + body);
  }

  Html Header() const {
    Html header = Html::Tag("h1", "Tickclash balance report");
    header += Html::Tag(
        "p",
        fmt::format("Played by bots, not by people, on seed {}. Every range is a 95% "
                    "interval. A dot is orange if surely above its line and blue if surely below. "
                    "Click a column's heading to sort by it.",
                    report_.seed));
    if (!report_.content_arguments.empty()) {
      header += Html::Tag("p", "Content:" + Html::Tag("code", report_.content_arguments));
    }
    if (!report_.complete)
      header +=
          Html::Classed("p", "warning", "Interrupted: this is only what was finished by then.");
    if (!report_.limits_met.empty()) {
      header += Html::Classed("p", "warning", LimitsNote(report_.limits_met));
    }
    if (report_.bots.empty())
      return header +
             Html::Tag("p", "The content has no classes and acts, so no runs were played.");
    Html tiles;
    for (const Report::OfBot& bot : report_.bots) {
      tiles += Tile(BotTitle(bot.spec.bot), bot.tally.wins.Rate(), kRateUnit,
                    "of " + Counted(bot.tally.count(), "run"));
    }
    tiles += Tile("What Clash is worth", report_.clash_worth, Unit::ChangeOf(Measure::kWinRate),
                  "paired");
    tiles += Tile("Attacks clashed", planner().Of(Measure::kClashRate), kRateUnit, "planner");
    return header + Html::Classed("div", "tiles", tiles);
  }

  void Outliers() {
    Html first;
    Html rest;
    for (std::size_t at = 0; const Outlier& outlier : report_.outliers) {
      (at++ < kOutliersShown ? first : rest) += Html::Tag(
          "li", Html::Classed("span", "kind", outlier.kind) +
                    Html::Tag("span", Html::Tag("b", outlier.name) + (" " + outlier.finding)) +
                    Html::Tag("code", outlier.command));
    }
    Html body = report_.outliers.empty() ? Html() : Html::Classed("ul", "outliers", first);
    if (report_.outliers.size() > kOutliersShown) {
      body += Html::Tag(
          "details",
          Html::Tag("summary", fmt::format("{} more", report_.outliers.size() - kOutliersShown)) +
              Html::Classed("ul", "outliers", rest));
    }
    Section(
        "outliers", "Outliers",
        fmt::format(
            "{} of {} stand out, the surest first. Their number is allowed for (Holm's method), so "
            "the chance that any is here by luck is about 5%. Each command prints the same figure.",
            report_.outliers.size(), Counted(report_.comparisons, "comparison")),
        body);
  }

  void Targets() {
    HtmlTable table({"<Target", "<Verdict", "<Wanted", "<Measured", "<From"});
    for (const TargetResult& result : report_.targets) {
      for (const TargetRow& row : result.ShownRows()) {
        table.Row().Name(result.target->name, row.subject);
        table.Text(Html::Classed("span", StyleOf(row.standing), Word(row.standing)));
        table.Text(result.Wanted());
        table.Text(IsSearch(result.target->measure) && row.estimate.IsKnown()
                       ? fmt::format("{} found", row.estimate.mean)
                       : Figure(row.estimate, result.unit()));
        table.Text(result.BasisOf(row));
      }
      if (const std::string untold = result.Untold(); !untold.empty()) {
        table.Row().Name(result.target->name).Text(Html::Classed("span", "unclear", untold));
        table.Text(result.Wanted()).Text("").Text(result.basis);
      }
    }
    Section(
        "targets", "Targets",
        "\"Probably\" means that the interval reaches past a bound, and \"within chance\" that one "
        "of so many rows may well stray that far. A target for each build, encounter or card shows "
        "those that miss it, or else the one that comes closest. \"balance --check\" plays "
        "as many runs as each target asks for.",
        table.ToHtml());
  }

  void Builds() {
    std::vector<std::string> headings{"<Build"};
    for (const Report::OfBot& bot : report_.bots) headings.push_back(BotTitle(bot.spec.bot));
    headings[1].insert(0, "~");
    headings.insert(headings.end(), {"Floors", "Health lost", "Clash rate"});
    HtmlTable table(headings);
    const Scale scale{0, 1, planner().wins.Rate().mean};
    for (std::size_t at = 0; at < game_.run.builds.size(); ++at) {
      const RunsTally::OfBuild& own = planner().builds[at];
      table.Row()
          .Name(BuildName(game_, game_.run.builds[at]))
          .Chart(own.wins.Rate(), kRateUnit, scale);
      for (const Report::OfBot& bot : std::span(report_.bots).subspan(1))
        table.Number(bot.tally.builds[at].wins.Rate(), kRateUnit);
      table.Number(own.floors.Mean())
          .Number(own.fights.Of(Measure::kHpLost))
          .Number(own.fights.Of(Measure::kClashRate), kRateUnit);
    }
    Section("builds", "Builds",
            "Runs won by each bot. The line is the planner's rate over all builds; floors climbed, "
            "health lost in a fight and Clash rate are the planner's too.",
            table.ToHtml());
  }

  void Danger() {
    Section("deaths", "Danger",
            "The planner's runs, floor by floor. A fight is free if it is won and costs no health. "
            "The line in the table is an even share of defeats.",
            DangerSection(planner()));
  }

  void Habits() {
    Section("damage", "Damage",
            "The greatest sources of the health that the planner lost, and that its enemies did. A "
            "status that hurts its bearer counts as itself, whoever applied it.",
            DamageSection(planner()));
    Section("decks", "Winning decks",
            "A specialization has several shapes if cards go together in its winning decks more "
            "than by chance, which takes some dozens of wins to show. Beside each card stands how "
            "many of the shape's decks hold it.",
            DecksSection(planner()));
    Section("choices", "Choices",
            "What the planner did between fights. A choice counts as offered while it was legal.",
            ChoicesSection(planner()));
  }

  void Encounters() {
    HtmlTable table({"<Encounter", "Act", "<Room", "Fights", "Lost", "Share of defeats",
                     "~Health lost", "Ticks", "Decisions", "Clash rate"});
    std::map<std::pair<int, RoomKind>, Scale> scales;
    for (const auto& [place, fights] : planner().encounters) {
      scales[{std::get<int>(place), std::get<RoomKind>(place)}].Include(
          fights.Of(Measure::kHpLost));
    }
    for (const auto& [place, fights] : planner().encounters) {
      const auto [act, room, id] = place;
      const EncounterDef& encounter = game_.content.encounters[id];
      Scale& scale = scales[{act, room}];
      scale.mark = planner().rooms.at({act, room}).Of(Measure::kHpLost).mean;
      table.Row().Name(encounter.name, encounter.id).Count(act).Text(NameOf(room));
      table.Count(fights.fights()).Count(fights.defeats());
      table.Number(planner().danger.DefeatShare(fights.defeats()), kRateUnit);
      table.Chart(fights.Of(Measure::kHpLost), {}, scale).Number(fights.Of(Measure::kTicks));
      table.Number(fights.Of(Measure::kDecisions))
          .Number(fights.Of(Measure::kClashRate), kRateUnit);
    }
    Section("encounters", "Encounters",
            "As the planner met them in its runs. Each kind of room in each act has a scale of its "
            "own, and the line is its average.",
            table.ToHtml());
  }

  /// Those of one kind, the best first.
  std::vector<const WinWorth*> WinsOf(std::string_view kind, Scale& scale) const {
    std::vector<const WinWorth*> items;
    for (const WinWorth& item : report_.win_worth) {
      if (item.kind != kind) continue;
      items.push_back(&item);
      scale.Include(item.overall);
    }
    std::ranges::stable_sort(items, {}, [](const WinWorth* item) {
      return item->overall.IsKnown() ? -item->overall.mean : 1;
    });
    return items;
  }

  void BeginWinRow(HtmlTable& table, const WinWorth& item, const Scale& scale) const {
    const auto best =
        std::ranges::max_element(item.builds, {}, [](const auto& in) { return in.second.mean; });
    table.Row()
        .Name(item.name, item.id)
        .Text(item.rarity)
        .Chart(item.overall, Unit::ChangeOf(Measure::kWinRate), scale);
    table.Text(best == item.builds.end() ? "" : BuildName(game_, best->first));
  }

  void Items(bool cards) {
    constexpr Unit kChange{.change = true};
    std::vector<std::string> headings{
        cards ? "<Card" : "<Relic", "<Rarity", "~Wins gained", "<Best for",
        "Health saved a fight",     "Offered", "Picked"};
    if (cards) headings.insert(headings.end(), {"Played if drawn", "Plays a fight"});
    HtmlTable table(headings);
    Scale scale;
    for (const WinWorth* won : WinsOf(cards ? "card" : "relic", scale)) {
      const auto item = std::ranges::find(
          report_.worth, won->thing, [](const Worth& one) { return Thing{one.card, one.relic}; });
      if (item == report_.worth.end()) continue;
      const RunsTally::OfItem& use =
          cards ? planner().cards[item->card.index] : planner().relics[item->relic.index];
      BeginWinRow(table, *won, scale);
      table.Number(item->saved.Mean(), kChange)
          .Count(use.picks.count())
          .Number(use.picks.Rate(), kRateUnit);
      if (cards) table.Number(item->played.Rate(), kRateUnit).Number(use.plays.Mean());
    }
    const std::string lead =
        cards ? fmt::format(
                    "Fights of runs were played again with cards given and taken at random, so a "
                    "card is not flattered for turning up late. Wins are those gained at "
                    "difficulty {} by finding it before a fight picked evenly. Cards whose "
                    "intervals overlap may stand in either order.",
                    report_.win_worth_difficulty)
              : "Measured as for cards. Wins also count what a relic does between fights.";
    if (!report_.worth.empty())
      Section(cards ? "cards" : "relics", cards ? "Cards" : "Relics", lead, table.ToHtml());
  }

  void OtherWins(std::string_view kind, const std::string& id, const std::string& title) {
    HtmlTable table({"<Name", "<Rarity", "~Wins gained", "<Best for"});
    Scale scale;
    const std::vector<const WinWorth*> items = WinsOf(kind, scale);
    for (const WinWorth* item : items) BeginWinRow(table, *item, scale);
    if (!items.empty()) Section(id, title, "Measured as for cards.", table.ToHtml());
  }

  void Clashes() {
    Section("clashes", "Clash map",
            "Which cards have the power to answer which attacks, on a fight's first tick and in "
            "the hands of a starting player of the card's class.",
            ClashGrid(game_.content, report_.clash_map));
  }

  const Report& report_;
  const Game& game_;
  Html links_;
  Html sections_;
};

}  // namespace

std::string ToHtml(const Report& report) { return ReportPage(report).Write(); }

}  // namespace tickclash::lab
