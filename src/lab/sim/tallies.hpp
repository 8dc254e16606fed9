#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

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
      ratios_[measure].Add(ShareOf(static_cast<Measure>(measure), run, counts));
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
  /// Those in which the engine left something out at one of its bounds.
  std::int64_t bounded() const { return bounded_; }
  /// Each bound that was met, in words.
  std::vector<std::string> BoundsMet() const;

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
    Ratio wins;
    Ratio floors;
    FightMeasures fights;
  };
  struct OfAct {
    std::int64_t entered = 0;
    std::vector<std::int64_t> ended;  ///< Runs lost, by floor.
    std::int64_t Lost() const;
  };
  struct OfItem {
    Ratio picks;  ///< Over the times offered.
    Ratio plays;  ///< Over the fights that a copy was held for.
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

  const Game* game;
  Ratio wins;
  Ratio floors;
  Ratio deck_size;
  std::int64_t lost_outside_fights = 0;
  FightMeasures all;
  std::vector<OfBuild> builds;  ///< As `Trials::builds`.
  std::vector<OfAct> acts;      ///< In the order played.
  std::map<std::pair<int, RoomKind>, FightMeasures> rooms;
  std::map<Place, FightMeasures> encounters;
  std::vector<OfItem> cards;   ///< By `CardId`.
  std::vector<OfItem> relics;  ///< By `RelicId`.
  std::uint64_t signature = 0;
};

/// Counted from 1.
int NumberOf(const Game& game, ActId act);

}  // namespace tickclash::lab
