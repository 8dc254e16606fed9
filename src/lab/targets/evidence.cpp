#include "lab/targets/evidence.hpp"

#include <algorithm>

namespace tickclash::lab {
namespace {

/// What is kept under `key`, made first if need be.
template <class Key, class Value, class Make>
Value& Kept(std::deque<std::pair<Key, Value>>& kept, const Key& key, const Make& make) {
  for (auto& [known, value] : kept) {
    if (known == key) return value;
  }
  return kept.emplace_back(key, make()).second;
}

RunRecord PlayAsRun(const Trials& trials, std::int64_t number, const Watcher* watcher) {
  if (trials.spec().IsRuns()) return trials.PlayRun(number, {}, watcher);
  const FightRecord fight = trials.PlayFight(number, watcher);
  return {.outcome = fight.outcome == Outcome::kWon ? RunOutcome::kWon : RunOutcome::kDied,
          .fights = {fight}};
}

}  // namespace

std::span<const RunRecord> Evidence::Series(const TrialSpec& spec, std::int64_t count) {
  std::vector<RunRecord>& records = Kept(series_, spec, [] { return std::vector<RunRecord>(); });
  if (count > std::ssize(records)) {
    const Trials trials(game_, spec);
    runner_.Each(
        {LabelOf(spec), count, std::ssize(records)},
        [&](std::int64_t number) { return PlayAsRun(trials, number, runner_.watcher()); },
        [&](std::int64_t, RunRecord record) { records.push_back(std::move(record)); });
  }
  return std::span(records).first(std::min<std::size_t>(count, records.size()));
}

RunsTally Evidence::TallyOf(const TrialSpec& spec, std::int64_t count) {
  RunsTally tally(Trials(game_, spec));
  for (const RunRecord& run : Series(spec, count)) tally.Add(run);
  return tally;
}

const std::vector<Worth>& Evidence::WorthOf(const WorthSpec& spec) {
  return Kept(worths_, spec, [&] { return MeasureWorth(runner_, game_, spec); });
}

const HuntResult& Evidence::Hunted(const HuntSpec& spec) {
  return Kept(hunts_, spec, [&] { return Hunt(runner_, game_, spec); });
}

std::vector<std::string> Evidence::LimitsMet() const {
  std::uint16_t of_fights = 0;
  std::uint16_t of_runs = 0;
  for (const auto& [spec, runs] : series_) {
    for (const RunRecord& run : runs) {
      of_runs |= run.limits_met;
      for (const FightRecord& fight : run.fights) of_fights |= fight.limits_met;
    }
  }
  for (const auto& [spec, hunt] : hunts_) of_fights |= hunt.limits_met;
  return ExplainLimits(game_, of_fights, of_runs);
}

}  // namespace tickclash::lab
