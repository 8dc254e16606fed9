#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "lab/sim/damage_tally.hpp"
#include "lab/sim/danger.hpp"
#include "lab/sim/trials.hpp"

namespace tickclash::lab {

/// Every measure of fights, over some of them.
class FightMeasures {
 public:
  void Add(const FightRecord& fight);
  /// Adds, as one sample, the fights of a run for which `counts(fight)` holds.
  template <class Counts>
  void Add(const RunRecord& run, const Counts& counts) {
    for (int measure = 0; measure < kFightMeasureCount; ++measure) {
      ratios_[measure].Add(ShareOf(static_cast<Measure>(measure), run.fights, counts));
    }
    for (const FightRecord& fight : run.fights) {
      if (counts(fight)) CountOddities(fight);
    }
  }

  const Ratio& operator[](Measure measure) const { return ratios_[static_cast<int>(measure)]; }
  Estimate Of(Measure measure) const { return EstimateOf(measure, (*this)[measure]); }

  std::int64_t fights() const { return (*this)[Measure::kWinRate].count(); }
  std::int64_t wins() const { return (*this)[Measure::kWinRate].amount(); }
  std::int64_t timeouts() const { return (*this)[Measure::kTimeoutRate].amount(); }
  /// Those that the player left, which are neither won nor lost.
  std::int64_t fled() const { return fled_; }
  std::int64_t defeats() const { return fights() - wins() - fled_; }
  /// Those in which the engine left something out at one of its bounds.
  std::int64_t bounded() const { return bounded_; }
  /// A bit for each `Limit`.
  std::uint16_t limits_met() const { return limits_met_; }

 private:
  void CountOddities(const FightRecord& fight);

  std::array<Ratio, kFightMeasureCount> ratios_;
  std::int64_t fled_ = 0;
  std::int64_t bounded_ = 0;
  std::uint16_t limits_met_ = 0;
};

/// What a series of fights adds up to.
struct FightTally {
  using Record = FightRecord;

  explicit FightTally(const Trials& /*trials*/) {}
  static Record Play(const Trials& trials, std::int64_t number, const Watcher* watcher) {
    return trials.PlayFight(number, watcher);
  }

  void Add(const FightRecord& fight);
  std::int64_t count() const { return all.fights(); }
  Estimate Of(Measure measure) const { return all.Of(measure); }

  FightMeasures all;
  std::uint64_t signature = 0;  ///< A hash of every outcome, in order.
};

/// What a series of runs adds up to.
struct RunsTally {
  using Record = RunRecord;

  struct OfBuild {
    Build build;
    Ratio wins;
    Ratio floors;
    FightMeasures fights;
    /// Picks over the times offered, by the index of the card or relic.
    std::map<int, Ratio> card_picks;
    std::map<int, Ratio> relic_picks;
    std::vector<std::vector<CardId>> winning_decks;  ///< The first few hundred.
  };
  struct OfItem {
    Ratio picks;  ///< Over the times offered.
    Ratio plays;  ///< Over the fights that a copy was held for.
    std::int64_t upgraded = 0;
    std::int64_t removed = 0;
  };
  /// The build that is surest to pick something often.
  struct BestPicks {
    const OfBuild* build = nullptr;  ///< Null if it was never offered.
    std::int64_t offered = 0;
    /// That build's rate. The interval is for the highest rate of any build.
    Estimate rate;
  };
  /// In the order of the game: the act's number, the kind of room, and the encounter.
  using Place = std::tuple<int, RoomKind, EncounterId>;

  explicit RunsTally(const Trials& trials);
  static Record Play(const Trials& trials, std::int64_t number, const Watcher* watcher) {
    return trials.PlayRun(number, {}, watcher);
  }

  void Add(const RunRecord& run);
  std::int64_t count() const { return wins.count(); }
  Estimate Of(Measure measure) const {
    return measure == Measure::kWinRate ? wins.Rate() : all.Of(measure);
  }
  /// `measure` is one of `kPerRunMeasures`.
  const Ratio& PerRun(Measure measure) const { return per_run.at(measure); }
  BestPicks BestFor(CardId card) const;
  BestPicks BestFor(RelicId relic) const;
  /// Those of fights and those of the run, in words.
  std::vector<std::string> LimitsMet() const;

  const Game* game;
  Ratio wins;
  Ratio floors;
  Ratio deck_size;
  std::int64_t lost_outside_fights = 0;
  FightMeasures all;
  std::vector<OfBuild> builds;  ///< As `Trials::builds`.
  DangerCurve danger;
  std::map<std::pair<int, RoomKind>, FightMeasures> rooms;
  std::map<Place, FightMeasures> encounters;
  std::vector<OfItem> cards;           ///< By `CardId`.
  std::vector<OfItem> relics;          ///< By `RelicId`.
  std::map<OptionKey, Ratio> options;  ///< Taken over the times offered.
  std::map<Measure, Ratio> per_run;
  DamageTally taken;
  DamageTally dealt;
  std::uint16_t run_limits_met = 0;
  std::uint64_t signature = 0;
};

/// Each `Limit` and `RunLimit` whose bit is set, in words.
std::vector<std::string> ExplainLimits(const Game& game, std::uint16_t of_fights,
                                       std::uint16_t of_runs);

}  // namespace tickclash::lab
