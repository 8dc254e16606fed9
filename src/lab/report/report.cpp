#include "lab/report/report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "defs/run/vocabulary.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

/// Encounters differ by design. One stands out only beyond this multiple of its like, either way.
constexpr double kEncounterSpread = 1.5;
/// With fewer runs than this behind a mean, its interval is not to be trusted far into the tails.
constexpr std::int64_t kLeastSamples = 10;

constexpr std::array kReportBots{BotSpec{}, BotSpec{.no_clash = true},
                                 BotSpec{.kind = BotKind::kGreedy},
                                 BotSpec{.kind = BotKind::kRandom}};

/// Lists every comparison, and keeps those that stand out once their number is allowed for.
class OutlierSearch {
 public:
  explicit OutlierSearch(Report& report)
      : report_(report), game_(*report.game), planner_(report.bots.front()) {}

  void Run() {
    CompareBuilds();
    CompareEncounters();
    for (const Worth& item : report_.worth) CompareItem(item);
    std::vector<double> p_values;
    p_values.reserve(candidates_.size());
    for (const Outlier& candidate : candidates_) p_values.push_back(candidate.p_value);
    const std::vector<bool> marked = StandOut(p_values);
    for (std::size_t at = 0; at < candidates_.size(); ++at) {
      if (marked[at]) report_.outliers.push_back(candidates_[at]);
    }
    std::stable_sort(report_.outliers.begin(), report_.outliers.end(),
                     [](const Outlier& a, const Outlier& b) { return a.p_value < b.p_value; });
    report_.comparisons = static_cast<int>(candidates_.size());
  }

 private:
  void CompareBuilds() {
    const double usual = planner_.tally.wins.Rate().mean;
    for (std::size_t at = 0; const Build build : game_.run.builds) {
      const Ratio& wins = planner_.tally.builds[at++].wins;
      if (wins.count() == 0) continue;
      TrialSpec alone = planner_.spec;
      alone.build = BuildId(game_, build);
      candidates_.push_back({"build", alone.build, BuildName(game_, build),
                             fmt::format("wins {} of its runs, against {} for all builds.",
                                         Figure(wins.Rate(), kRateUnit), Figure(usual, kRateUnit)),
                             report_.Command("sim " + Arguments(alone, wins.count())),
                             RateSurprise(static_cast<double>(wins.amount()),
                                          static_cast<double>(wins.count()), usual)});
    }
  }

  void CompareEncounters() {
    for (const auto& [place, fights] : planner_.tally.encounters) {
      const auto [act, room, id] = place;
      const EncounterDef& encounter = game_.content.encounters[id];
      const std::string command =
          report_.Command("sim " + Arguments(planner_.spec, planner_.tally.count()));
      if (fights.timeouts() > 0) {
        candidates_.push_back({"encounter", encounter.id, encounter.name,
                               fmt::format("reached the tick limit in {} of {}.", fights.timeouts(),
                                           Counted(fights.fights(), "fight")),
                               command, 0});
      }
      const Ratio& own = fights[Measure::kHpLost];
      const Ratio& all = planner_.tally.rooms.at({act, room})[Measure::kHpLost];
      if (all.count() == own.count() || own.samples() < kLeastSamples) continue;
      const double others = static_cast<double>(all.amount() - own.amount()) /
                            static_cast<double>(all.count() - own.count());
      // One health either way is no finding, however small the usual loss.
      const double low = std::min(others - 1, others / kEncounterSpread);
      const double high = std::max(others + 1, others * kEncounterSpread);
      const double bound = std::clamp(own.Mean().mean, low, high);
      // How far the bound moves with the mean of the whole room, which is uncertain too.
      const double leverage = (bound > others ? kEncounterSpread : 1) *
                              static_cast<double>(all.count()) /
                              static_cast<double>(all.count() - own.count());
      candidates_.push_back(
          {"encounter", encounter.id, encounter.name,
           fmt::format("costs {} health, against {} for the other {} rooms of act {}.",
                       Figure(own.Mean()), Figure(others), NameOf(room), act),
           command, own.Surprise(bound, all.Variance() * leverage * leverage)});
    }
  }

  void CompareItem(const Worth& item) {
    if (item.saved.samples() < kLeastSamples) return;
    constexpr Unit kChange{.change = true};
    const std::string kind = item.card ? "card" : "relic";
    const Estimate lead = item.over_rarity.Mean();
    candidates_.push_back(
        {kind, item.id, item.name,
         fmt::format("saves {} health a fight, which is {} {} the average {} {}.",
                     Figure(item.saved.Mean(), kChange), Figure(std::abs(lead.mean)),
                     lead.mean > 0 ? "above" : "below", item.rarity, kind),
         report_.Command(fmt::format("balance --worth {} --runs {} --seed {}", ShellWord(item.id),
                                     report_.worth_runs, report_.seed)),
         item.over_rarity.Surprise(0)});
  }

  Report& report_;
  const Game& game_;
  const Report::OfBot& planner_;
  std::vector<Outlier> candidates_;
};

void GatherRuns(Report& report, Evidence& evidence, const Effort& effort) {
  std::vector<std::span<const RunRecord>> series;
  for (const BotSpec bot : kReportBots) {
    const TrialSpec spec{.bot = bot, .seed = report.seed};
    series.push_back(evidence.Series(spec, effort.SeriesSize(spec)));
    report.bots.push_back({spec, RunsTally(Trials(*report.game, spec))});
    for (const RunRecord& run : series.back()) report.bots.back().tally.Add(run);
  }
  PairedRatio gain;
  for (std::size_t at = 0; at < std::min(series[0].size(), series[1].size()); ++at) {
    gain.Add(ShareOf(Measure::kWinRate, series[1][at]), ShareOf(Measure::kWinRate, series[0][at]));
  }
  report.clash_worth = gain.Change();
}

}  // namespace

Report GatherReport(Evidence& evidence, const Effort& effort, std::vector<TargetResult> targets,
                    std::string content_arguments) {
  Report report{.game = &evidence.game(),
                .seed = evidence.seed(),
                .content_arguments = std::move(content_arguments),
                .targets = std::move(targets),
                .clash_map = MapClashes(evidence.game())};
  if (evidence.game().run.CanPlayRuns()) {
    GatherRuns(report, evidence, effort);
    report.worth_runs = effort.WorthRuns();
    report.worth = evidence.WorthOf({report.worth_runs, report.seed});
    OutlierSearch(report).Run();
  }
  report.complete = !evidence.interrupted();
  return report;
}

Json ToJson(const std::vector<Outlier>& outliers) {
  Json json = Json::Array();
  for (const Outlier& outlier : outliers) {
    json.Add(Json::Object({{"kind", outlier.kind},
                           {"id", outlier.id},
                           {"finding", outlier.name + " " + outlier.finding},
                           {"command", outlier.command},
                           {"p_value", outlier.p_value}}));
  }
  return json;
}

}  // namespace tickclash::lab
