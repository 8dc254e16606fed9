#include "lab/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "defs/run/vocabulary.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

/// Encounters differ by design. One stands out only beyond this multiple of its like, either way.
constexpr double kEncounterSpread = 1.5;
/// With fewer runs than this behind a mean, its interval is not to be trusted far into the tails.
constexpr std::int64_t kLeastSamples = 10;

/// Half a point of wins either way is no finding.
constexpr double kLeastWinsApart = 0.005;

/// An encounter decides the run if it ends over this share of the lost ones.
constexpr double kDecidingShare = 1.0 / 3;
/// Likewise an act's bosses together, of which a run meets one.
constexpr double kDecidingRoomShare = 0.5;

constexpr std::array kReportBots{BotSpec{}, BotSpec{.no_clash = true},
                                 BotSpec{.kind = BotKind::kGreedy},
                                 BotSpec{.kind = BotKind::kRandom}};

/// Several totals together, taken as independent.
struct Pooled {
  double amount = 0;
  double count = 0;
  double variance = 0;  ///< Of the amount.

  void Add(const Ratio& part) {
    if (part.samples() < 2) return;
    const auto size = static_cast<double>(part.count());
    amount += static_cast<double>(part.amount());
    count += size;
    variance += part.Variance() * size * size;
  }
};

/// Lists every comparison, and keeps those that stand out once their number is allowed for.
class OutlierSearch {
 public:
  explicit OutlierSearch(Report& report)
      : report_(report), game_(*report.game), planner_(report.bots.front()) {}

  void Run() {
    CompareBuilds();
    CompareEncounters();
    CompareDefeats();
    for (const Worth& item : report_.worth) CompareHealthSaved(item);
    for (const WinWorth& item : report_.win_worth) {
      if (item.kind != "upgrade" && IsLoot(game_, item.thing)) CompareWins(item);
    }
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
      // Events' fights have too little in common to be weighed against each other.
      if (room != RoomKind::kEvent) CompareCost(place, fights[Measure::kHpLost], command);
    }
  }

  void CompareDefeats() {
    const RunsTally& tally = planner_.tally;
    std::map<EncounterId, std::int64_t> defeats;
    std::map<int, std::vector<EncounterId>> bosses;
    for (const auto& [place, fights] : tally.encounters) {
      const auto [act, room, id] = place;
      defeats[id] += fights.defeats();
      if (room == RoomKind::kBoss) bosses[act].push_back(id);
    }
    // Among so few, one has to decide.
    if (static_cast<double>(defeats.size()) * kDecidingShare <= 1) return;
    for (const auto& [id, count] : defeats) {
      CompareShare(id, game_.content.encounters[id].name, count, kDecidingShare);
    }
    for (const auto& [act, ids] : bosses) {
      if (ids.size() < 2 || game_.run.act_order.size() < 2) continue;
      CompareShare(std::ranges::max(ids, {}, [&](EncounterId id) { return defeats[id]; }),
                   "The boss room of " + game_.run.acts[game_.run.act_order[act - 1]].name,
                   tally.rooms.at({act, RoomKind::kBoss}).defeats(), kDecidingRoomShare);
    }
  }

  void CompareShare(EncounterId id, const std::string& name, std::int64_t defeats, double most) {
    const RunsTally& tally = planner_.tally;
    const std::int64_t all = tally.danger.all.defeats;
    const Estimate share = tally.danger.DefeatShare(defeats);
    if (!share.IsKnown() || share.mean <= most) return;
    candidates_.push_back(
        {"encounter", game_.content.encounters[id].id, name,
         fmt::format("decides the run: it brings {} of {}, which is {}.", defeats,
                     Counted(all, "defeat"), Figure(share, kRateUnit)),
         report_.Command("sim " + Arguments(planner_.spec, tally.count())),
         RateSurprise(static_cast<double>(defeats), static_cast<double>(all), most)});
  }

  bool IsEasy(const RunsTally::Place& place) const {
    const auto [act, room, id] = place;
    const std::vector<EncounterId>& easy = game_.run.acts[game_.run.act_order[act - 1]].easy;
    return room == RoomKind::kFight && std::count(easy.begin(), easy.end(), id) > 0;
  }

  /// The health lost in the other encounters that could have stood in the same room.
  Pooled PeersOf(const RunsTally::Place& place) const {
    Pooled peers;
    for (const auto& [other, fights] : planner_.tally.encounters) {
      const bool alike = std::get<int>(other) == std::get<int>(place) &&
                         std::get<RoomKind>(other) == std::get<RoomKind>(place) &&
                         IsEasy(other) == IsEasy(place);
      if (alike && other != place) peers.Add(fights[Measure::kHpLost]);
    }
    return peers;
  }

  void CompareCost(const RunsTally::Place& place, const Ratio& own, const std::string& command) {
    const Pooled peers = PeersOf(place);
    if (peers.count == 0 || own.samples() < kLeastSamples) return;
    const double others = peers.amount / peers.count;
    // One health either way is no finding, however small the usual loss.
    const double low = std::min(others - 1, others / kEncounterSpread);
    const double high = std::max(others + 1, others * kEncounterSpread);
    const double bound = std::clamp(own.Mean().mean, low, high);
    // How far the bound moves with the others' total, which is uncertain too.
    const double leverage = (bound > others ? kEncounterSpread : 1) / peers.count;
    const auto [act, room, id] = place;
    const EncounterDef& encounter = game_.content.encounters[id];
    candidates_.push_back(
        {"encounter", encounter.id, encounter.name,
         fmt::format("costs {} health, against {} for the other {}{} rooms of act {}.",
                     Figure(own.Mean()), Figure(others), IsEasy(place) ? "easy " : "", NameOf(room),
                     act),
         command, own.Surprise(bound, peers.variance * leverage * leverage)});
  }

  void CompareHealthSaved(const Worth& item) {
    if (item.saved.samples() < kLeastSamples || !item.in_fights) return;
    const std::string kind = item.card ? "card" : "relic";
    const Estimate lead = item.over_rarity.Mean();
    if (item.relic && lead.mean <= 0 && ActsBetweenFights(game_.run.relics[item.relic])) return;
    candidates_.push_back(
        {kind, item.id, item.name,
         fmt::format("saves {} health a fight, which is {} {} the average {} {}.",
                     Figure(item.saved.Mean()), Figure(std::abs(lead.mean)),
                     lead.mean > 0 ? "above" : "below", item.rarity, kind),
         report_.Command(fmt::format("balance --worth {} --runs {} --seed {}", ShellWord(item.id),
                                     report_.worth_runs, report_.seed)),
         item.over_rarity.Surprise(0)});
  }

  /// Against the middle half of its kind and rarity, widened, since those differ by design.
  void CompareWins(const WinWorth& item) {
    std::vector<double> peers;
    for (const WinWorth& peer : report_.win_worth) {
      if (peer.kind != item.kind || peer.rarity != item.rarity || &peer == &item) continue;
      if (peer.overall.IsKnown()) peers.push_back(peer.overall.mean);
    }
    if (peers.empty() || !item.overall.IsKnown()) return;
    std::ranges::sort(peers);
    const double lower = peers[peers.size() / 4];
    const double upper = peers[peers.size() * 3 / 4];
    const double room = std::max(upper - lower, kLeastWinsApart);
    const double mean = item.overall.mean;
    // Loot that loses runs is a finding, however many of its like do too.
    const double bound =
        std::clamp(mean, std::max(lower - room, std::min(lower, -kLeastWinsApart)), upper + room);
    const double errors = (mean - bound) / (item.overall.Width() / (2 * kNormalReach));
    constexpr Unit kPoints{.rate = true, .change = true};
    candidates_.push_back(
        {item.kind, item.id, item.name,
         fmt::format("{} wins by {}, against {} for the middling {} {}.",
                     mean < 0 ? "lowers" : "raises", Figure(item.overall, kPoints),
                     Figure(peers[peers.size() / 2], kPoints), item.rarity, item.kind),
         report_.Command(fmt::format("balance --worth {} --runs {} --seed {}", ShellWord(item.id),
                                     report_.worth_runs, report_.seed)),
         mean == bound ? 1 : std::erfc(std::abs(errors) / std::sqrt(2.0))});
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
    report.bots.push_back({spec, evidence.TallyOf(spec, effort.SeriesSize(spec))});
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
    report.win_worth = evidence.WinWorthOf(report.worth_runs);
    report.win_worth_difficulty = evidence.Inquired(report.worth_runs).difficulty();
    OutlierSearch(report).Run();
  }
  report.limits_met = evidence.LimitsMet();
  report.complete = !evidence.interrupted();
  return report;
}

Json ToJson(const std::vector<Outlier>& outliers) {
  Json json = Json::array();
  for (const Outlier& outlier : outliers) {
    json.push_back(Json::object({{"kind", outlier.kind},
                                 {"id", outlier.id},
                                 {"finding", outlier.name + " " + outlier.finding},
                                 {"command", outlier.command},
                                 {"p_value", outlier.p_value}}));
  }
  return json;
}

}  // namespace tickclash::lab
