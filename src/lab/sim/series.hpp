#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "lab/batch/runner.hpp"
#include "lab/sim/tallies.hpp"

namespace tickclash::lab {

inline constexpr std::int64_t kMaxTrials = 1'000'000'000'000;

/// How long a series goes on.
struct Extent {
  std::int64_t count = 0;               ///< With a precision, at most this many.
  std::optional<double> precision;      ///< Until the interval is no wider than this.
  Measure measure = Measure::kWinRate;  ///< Whose interval.
};

/// "planner runs", for a progress bar.
std::string LabelOf(const TrialSpec& spec);

/// Whether `count` trials with this result are as precise as the extent asks. Values that have all
/// been equal have no interval to go by, and neither tell of a rare heavy loss, so they count only
/// once they are so many that the greatest unseen one could not move the mean by the precision.
bool IsPrecise(const Trials& trials, const Extent& extent, std::int64_t count,
               const Estimate& reached);

/// Calls `play(batch)` until the extent is reached. It asks for the interval only at counts that
/// follow from the results, so a series stops at the same place every time.
void PlayToExtent(const Runner& runner, const Trials& trials, const Extent& extent,
                  const std::function<void(const Batch&)>& play,
                  const std::function<Estimate()>& estimate);

/// `Tally` is `FightTally` or `RunsTally`. `see(number, record)` is called in order.
template <class Tally, class See>
Tally Simulate(Runner& runner, const Trials& trials, const Extent& extent, const See& see) {
  Tally tally(trials);
  const auto play = [&](const Batch& batch) {
    runner.Each(
        batch, [&](std::int64_t number) { return Tally::Play(trials, number, runner.watcher()); },
        [&](std::int64_t number, const typename Tally::Record& record) {
          tally.Add(record);
          see(number, record);
        });
  };
  PlayToExtent(runner, trials, extent, play, [&] { return tally.Of(extent.measure); });
  return tally;
}

/// Variant minus base, for each measure of fights.
class Changes {
 public:
  template <class Record>
  void Add(const Record& base, const Record& variant) {
    bool differs = false;
    for (int index = 0; index < kFightMeasureCount; ++index) {
      const Share before = ShareOf(static_cast<Measure>(index), base);
      const Share after = ShareOf(static_cast<Measure>(index), variant);
      ratios_[index].Add(before, after);
      differs |= before.amount != after.amount || before.out_of != after.out_of;
    }
    entry_.Add(EntryOf(base), EntryOf(variant));
    differing_ += differs ? 1 : 0;
  }

  Estimate Of(Measure measure) const { return ratios_[static_cast<int>(measure)].Change(); }
  /// Of the health, in points, with which a fight begins.
  Estimate EntryHealth() const { return entry_.Change(); }
  /// Health lost has moved with the health that there is to lose, or with survival, so that more
  /// of it does not mean more danger.
  bool HealthLostMisleads() const;
  /// How many pairs did not come out the same.
  std::int64_t differing() const { return differing_; }

 private:
  static Share EntryOf(const FightRecord& fight) { return {static_cast<double>(fight.entry_hp)}; }
  static Share EntryOf(const RunRecord& run);

  std::array<PairedRatio, kFightMeasureCount> ratios_;
  PairedRatio entry_;
  std::int64_t differing_ = 0;
};

template <class Tally>
struct PairedTallies {
  Tally base;
  Tally variant;
  Changes changes;
};

template <class Record>
struct RecordPair {
  Record base;
  Record variant;

  void Fields(auto& visit) { visit(base, variant); }
};

/// Plays two versions of a game on the same seeds.
template <class Tally>
PairedTallies<Tally> Compare(Runner& runner, const Trials& base, const Trials& variant,
                             const Extent& extent) {
  using Pair = RecordPair<typename Tally::Record>;
  PairedTallies<Tally> result{Tally(base), Tally(variant), {}};
  const auto play = [&](const Batch& batch) {
    runner.Each(
        batch,
        [&](std::int64_t number) {
          return Pair{Tally::Play(base, number, runner.watcher()),
                      Tally::Play(variant, number, runner.watcher())};
        },
        [&](std::int64_t, const Pair& pair) {
          result.base.Add(pair.base);
          result.variant.Add(pair.variant);
          result.changes.Add(pair.base, pair.variant);
        });
  };
  PlayToExtent(runner, base, extent, play, [&] { return result.changes.Of(extent.measure); });
  return result;
}

}  // namespace tickclash::lab
