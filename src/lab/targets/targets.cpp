#include "lab/targets/targets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "output/table.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

constexpr int kDefaultScenarioFights = 2000;
/// By `BotKind`; the quicker the bot, the more.
constexpr std::array kDefaultRuns{3600, 1440, 360};

double BoundOr(std::optional<Decimal> bound, double otherwise) {
  return bound ? bound->hundredths / double{Decimal::kScale} : otherwise;
}

TargetRow Weigh(const TargetDef& target, std::string subject, const Estimate& estimate) {
  TargetRow row{std::move(subject), estimate};
  if (!estimate.IsKnown()) return row;
  const double min = BoundOr(target.min, -std::numeric_limits<double>::infinity());
  const double max = BoundOr(target.max, std::numeric_limits<double>::infinity());
  if (min <= estimate.mean && estimate.mean <= max) {
    const bool sure = estimate.low >= min && estimate.high <= max;
    row.standing = sure ? Standing::kMet : Standing::kProbablyMet;
  } else {
    const bool sure = estimate.low > max || estimate.high < min;
    row.standing = sure ? Standing::kMissed : Standing::kProbablyMissed;
  }
  return row;
}

/// How far inside its range a row lies; negative outside it.
double Leeway(const TargetDef& target, const TargetRow& row) {
  if (!row.estimate.IsKnown()) return 0;
  const double far = std::numeric_limits<double>::max();
  return std::min(row.estimate.mean - BoundOr(target.min, -far),
                  BoundOr(target.max, far) - row.estimate.mean);
}

/// Which runs and fights a row counts.
struct Scope {
  std::string subject;
  std::optional<int> build;
  EncounterId encounter;
  std::optional<RoomKind> room;
  ActId act;

  Share Of(Measure measure, const RunRecord& run) const {
    if (build && *build != run.build) return {0, 0};
    if (!encounter && !room && !act) return ShareOf(measure, run);
    return ShareOf(measure, run, [&](const FightRecord& fight) {
      return (!encounter || encounter == fight.encounter) && (!room || room == fight.room) &&
             (!act || act == fight.act);
    });
  }
};

std::vector<Scope> ScopesOf(const Game& game, const TargetDef& target) {
  const Scope whole{.encounter = target.encounter, .room = target.room, .act = target.act};
  if (!target.each) return {whole};
  std::vector<Scope> scopes;
  const auto add = [&](const std::string& subject) -> Scope& {
    scopes.emplace_back(whole).subject = subject;
    return scopes.back();
  };
  if (target.each == Grouping::kBuild) {
    if (!target.build.empty()) return {whole};
    for (int at = 0; const Build build : game.run.builds) add(BuildId(game, build)).build = at++;
  } else if (target.each == Grouping::kAct) {
    for (const ActId id : game.run.act_order) {
      if (!target.act || target.act == id) add(game.run.acts[id].id).act = id;
    }
  } else {
    for (const EncounterId id : game.content.encounters.ids()) {
      if (!target.encounter || target.encounter == id)
        add(game.content.encounters[id].id).encounter = id;
    }
  }
  return scopes;
}

void JudgeFights(Evidence& evidence, const Effort& effort, TargetResult& result) {
  const TargetDef& target = *result.target;
  const Game& game = evidence.game();
  TrialSpec spec{.scenario = target.scenario ? game.content.scenarios[target.scenario].id : "",
                 .build = target.build,
                 .difficulty = target.difficulty,
                 .bot = target.bot,
                 .seed = evidence.seed()};
  std::span<const RunRecord> runs = evidence.Series(spec, effort.SeriesSize(spec, target.samples));
  std::span<const RunRecord> others;
  if (target.minus) {
    spec.bot = *target.minus;
    others = evidence.Series(spec, std::ssize(runs));
    runs = runs.first(others.size());
  }
  result.basis = Counted(std::ssize(runs), target.scenario ? "fight" : "run");

  for (const Scope& scope : ScopesOf(game, target)) {
    Ratio ratio;
    PairedRatio difference;
    for (std::size_t at = 0; at < runs.size(); ++at) {
      const Share share = scope.Of(target.measure, runs[at]);
      ratio.Add(share);
      if (target.minus) difference.Add(scope.Of(target.measure, others[at]), share);
    }
    if (ratio.samples() == 0 && target.each == Grouping::kEncounter) continue;
    result.rows.push_back(
        Weigh(target, scope.subject,
              target.minus ? difference.Change() : EstimateOf(target.measure, ratio)));
    if (target.each && !target.scenario) result.rows.back().basis = Counted(ratio.samples(), "run");
  }
}

void JudgeItems(Evidence& evidence, const Effort& effort, TargetResult& result) {
  const TargetDef& target = *result.target;
  const Game& game = evidence.game();
  WorthSpec spec{effort.WorthRuns(target.samples), evidence.seed()};
  if (target.card) spec.only = {game.content.cards[target.card].id};
  if (target.relic) spec.only = {game.run.relics[target.relic].id};
  const bool cards = target.card || target.each == Grouping::kCard;
  const std::vector<Worth>& items = evidence.WorthOf(spec);
  const bool measured = std::any_of(items.begin(), items.end(),
                                    [](const Worth& item) { return item.saved.samples() > 0; });
  result.basis = Counted(measured ? spec.runs : 0, "run");
  for (const Worth& item : items) {
    if (!measured || static_cast<bool>(item.card) != cards) continue;
    result.rows.push_back(Weigh(target, target.each ? item.id : "", item.Of(target.measure)));
    result.rows.back().basis = Counted(item.saved.samples(), "run");
  }
}

void JudgeExploits(Evidence& evidence, const Effort& effort, TargetResult& result) {
  const HuntResult& hunt = evidence.Hunted(effort.HuntTries(result.target->samples));
  const auto found = static_cast<double>(hunt.finds.size());
  result.basis = Counted(hunt.tried, "deck");
  // A search can only show that there are at least so many.
  const Estimate count{found, found, std::numeric_limits<double>::infinity()};
  if (hunt.tried > 0) result.rows.push_back(Weigh(*result.target, "", count));
}

}  // namespace

int Effort::SeriesSize(const TrialSpec& spec, std::optional<int> written) const {
  const int usual =
      spec.IsRuns() ? kDefaultRuns[static_cast<int>(spec.bot.kind)] : kDefaultScenarioFights;
  return (spec.IsRuns() ? runs : fights).value_or(as_written ? written.value_or(usual) : usual);
}

int Effort::WorthRuns(std::optional<int> written) const {
  return runs.value_or(as_written ? written.value_or(kDefaultWorthRuns) : kDefaultWorthRuns);
}

int Effort::HuntTries(std::optional<int> written) const {
  return as_written ? written.value_or(kDefaultHuntTries) : kDefaultHuntTries;
}

std::string_view Word(Standing standing) {
  constexpr std::array<std::string_view, 5> kWords{"met", "probably met", "probably missed",
                                                   "missed", "not measured"};
  return kWords[static_cast<int>(standing)];
}

std::span<const TargetRow> TargetResult::ShownRows() const {
  const auto missed = [](const TargetRow& row) { return !IsMet(row.standing); };
  if (rows.back().standing == Standing::kUnmeasured) return std::span(rows).first(1);
  return {rows.begin(), std::partition_point(rows.begin() + 1, rows.end(), missed)};
}

std::string TargetResult::Wanted() const {
  const auto number = [&](Decimal bound) {
    return unit().rate ? std::to_string(bound.hundredths) : ToString(bound);
  };
  const std::string suffix = !unit().rate ? "" : unit().change ? " points" : "%";
  if (!target->max) return "at least " + number(*target->min) + suffix;
  if (!target->min) return "at most " + number(*target->max) + suffix;
  return number(*target->min) + " to " + number(*target->max) + suffix;
}

TargetResult JudgeTarget(Evidence& evidence, const TargetDef& target, const Effort& effort) {
  TargetResult result{&target};
  if (IsOfFights(target.measure)) {
    JudgeFights(evidence, effort, result);
  } else if (target.measure == Measure::kExploits) {
    JudgeExploits(evidence, effort, result);
  } else {
    JudgeItems(evidence, effort, result);
  }
  if (result.rows.empty()) result.rows.push_back(Weigh(target, "", Ratio().Mean()));
  std::stable_sort(result.rows.begin(), result.rows.end(), [&](const auto& a, const auto& b) {
    return a.standing != b.standing ? a.standing > b.standing
                                    : Leeway(target, a) < Leeway(target, b);
  });
  return result;
}

std::string ToText(const std::vector<TargetResult>& results) {
  constexpr TextTable::Align kText = TextTable::Align::kLeft;
  TextTable table({{"Target", kText},
                   {"Wanted"},
                   {"Measured"},
                   {"95% interval"},
                   {"From"},
                   {"Verdict", kText}});
  for (const TargetResult& result : results) {
    const std::string& id = result.target->id;
    for (const TargetRow& row : result.ShownRows()) {
      table.AddRow({row.subject.empty() ? id : id + ": " + row.subject, result.Wanted(),
                    Figure(row.estimate.mean, result.unit()), Interval(row.estimate, result.unit()),
                    result.BasisOf(row), std::string(Word(row.standing))});
    }
  }
  return table.ToString();
}

Json ToJson(const std::vector<TargetResult>& results) {
  Json targets = Json::array();
  for (const TargetResult& result : results) {
    const TargetDef& target = *result.target;
    Json rows = Json::array();
    for (const TargetRow& row : result.rows) {
      rows.push_back(Json::object({{"subject", row.subject},
                                   {"estimate", ToJson(row.estimate)},
                                   {"basis", result.BasisOf(row)},
                                   {"met", IsMet(row.standing)},
                                   {"verdict", Word(row.standing)}}));
    }
    targets.push_back(Json::object({{"id", target.id},
                                    {"measure", NameOf(target.measure)},
                                    {"min", target.min ? Json(BoundOr(target.min, 0)) : Json()},
                                    {"max", target.max ? Json(BoundOr(target.max, 0)) : Json()},
                                    {"met", IsMet(result.standing())},
                                    {"verdict", Word(result.standing())},
                                    {"basis", result.basis},
                                    {"rows", std::move(rows)}}));
  }
  return targets;
}

}  // namespace tickclash::lab
