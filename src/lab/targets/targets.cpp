#include "lab/targets/targets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "lab/targets/run_rows.hpp"
#include "output/table.hpp"

namespace tickclash::lab {
namespace {

constexpr int kDefaultScenarioFights = 2000;
/// By `BotKind`; the quicker the bot, the more.
constexpr std::array kDefaultRuns{3600, 1440, 360};

/// How far inside its range a row lies; negative outside it.
double RoomInRange(const TargetDef& target, const TargetRow& row) {
  if (!row.estimate.IsKnown()) return 0;
  const double far = std::numeric_limits<double>::max();
  return std::min(row.estimate.mean - BoundOr(target.min, -far),
                  BoundOr(target.max, far) - row.estimate.mean);
}

/// A row that is known to miss says more than one that was not measured.
int Gravity(Standing standing) {
  return static_cast<int>(standing) +
         (IsMissed(standing) ? static_cast<int>(Standing::kUnmeasured) : 0);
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
    if (target.each && !item.in_fights) continue;
    result.rows.push_back({target.each ? item.id : "", item.Of(target.measure)});
    result.rows.back().basis = Counted(item.saved.samples(), "run");
  }
}

void JudgeWins(Evidence& evidence, const Effort& effort, TargetResult& result) {
  const TargetDef& target = *result.target;
  const int runs = effort.WorthRuns(target.samples);
  result.basis = Counted(runs * Inquiry::kOutingsPerEffort, "run");
  for (const WinWorth& item : evidence.WinWorthOf(runs)) {
    const bool is_each =
        target.each && item.kind == NameOf(*target.each) && IsLoot(evidence.game(), item.thing);
    if (is_each || item.thing == Thing{target.card, target.relic}) {
      result.rows.push_back({target.each ? item.id : "", item.overall});
    }
  }
}

void JudgeSynergies(Evidence& evidence, const Effort& effort, TargetResult& result) {
  const Game& game = evidence.game();
  const std::vector<PairWorth>& pairs = evidence.PairsOf(effort.WorthRuns(result.target->samples));
  result.basis = Counted(std::ssize(pairs), "pair");
  for (const SpecializationId id : game.run.specializations.ids()) {
    const auto found = static_cast<double>(std::ranges::count_if(pairs, [&](const PairWorth& pair) {
      return pair.synergy.low > 0 && BelongsTo(game, pair, id);
    }));
    result.rows.push_back(
        {game.run.specializations[id].id, {found, found, std::numeric_limits<double>::infinity()}});
  }
}

void JudgeExploits(Evidence& evidence, const Effort& effort, TargetResult& result) {
  const TargetDef& target = *result.target;
  const HuntResult& hunt = evidence.Hunted({.tries = effort.HuntTries(target.samples),
                                            .seed = evidence.seed(),
                                            .cards = target.added.value_or(kDefaultHuntCards),
                                            .build = target.build,
                                            .removals = target.removed,
                                            .rarities = target.rarities});
  const auto found = static_cast<double>(hunt.finds.size());
  result.basis = Counted(hunt.tried + hunt.swept, "deck");
  // A search can only show that there are at least so many.
  const Estimate count{found, found, std::numeric_limits<double>::infinity()};
  if (hunt.tried > 0) result.rows.push_back({"", count});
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

std::span<const TargetRow> TargetResult::ShownRows() const {
  const auto missed = [](const TargetRow& row) { return IsMissed(row.standing); };
  return {rows.begin(), std::partition_point(rows.begin() + 1, rows.end(), missed)};
}

std::string TargetResult::Untold() const {
  const auto rest = std::span(rows).subspan(ShownRows().size());
  std::string text;
  for (const Standing standing : {Standing::kUnclear, Standing::kUnmeasured}) {
    const auto count = std::ranges::count(rest, standing, &TargetRow::standing);
    if (count > 0)
      text += fmt::format("{}{} more {}", text.empty() ? "" : ", ", count, Word(standing));
  }
  return text;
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
  if (IsOfRuns(target.measure)) {
    MeasureRuns(evidence, effort, result);
  } else if (IsOfChoices(target.measure)) {
    MeasureChoices(evidence, effort, result);
  } else if (target.measure == Measure::kExploits) {
    JudgeExploits(evidence, effort, result);
  } else if (target.measure == Measure::kWinWorth) {
    JudgeWins(evidence, effort, result);
  } else if (target.measure == Measure::kSynergies) {
    JudgeSynergies(evidence, effort, result);
  } else {
    JudgeItems(evidence, effort, result);
  }
  if (result.rows.empty()) result.rows.push_back({"", Ratio().Mean()});
  for (TargetRow& row : result.rows) {
    row.standing = StandingOf(target, row.estimate, result.rows.size());
  }
  std::stable_sort(result.rows.begin(), result.rows.end(), [&](const auto& a, const auto& b) {
    return a.standing != b.standing ? Gravity(a.standing) > Gravity(b.standing)
                                    : RoomInRange(target, a) < RoomInRange(target, b);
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
    const std::string untold = result.Untold();
    if (!untold.empty()) table.AddRow({id, "", "", "", "", untold});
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
