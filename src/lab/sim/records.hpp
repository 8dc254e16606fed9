#pragma once

#include <cstdint>
#include <vector>

#include "combat/fight_state.hpp"
#include "defs/target.hpp"
#include "lab/stats/estimate.hpp"
#include "run/run_state.hpp"

namespace tickclash::lab {

/// How one fight went.
struct FightRecord {
  Outcome outcome = Outcome::kOngoing;
  // Where it was, if in a run.
  RoomKind room = RoomKind::kFight;
  ActId act;
  EncounterId encounter;

  int hp_lost = 0;  ///< Negative if more was healed than lost.
  int ticks = 0;
  int decisions = 0;
  int attacks_due = 0;
  int clashes = 0;
  std::uint16_t limits_met = 0;  ///< A bit for each `Limit`.

  static FightRecord Of(const FightState& ended, int starting_hp) {
    return {.outcome = ended.outcome,
            .hp_lost = starting_hp - ended.player().hp,
            .ticks = ended.tick,
            .decisions = ended.tally.decisions,
            .attacks_due = ended.tally.attacks_due,
            .clashes = ended.tally.clashes,
            .limits_met = ended.tally.limits_met};
  }
};

/// `measure` is one of fights.
inline Share ShareOf(Measure measure, const FightRecord& fight) {
  const auto real = [](auto value) { return static_cast<double>(value); };
  switch (measure) {
    case Measure::kWinRate: return {real(fight.outcome == Outcome::kWon)};
    case Measure::kHpLost: return {real(fight.hp_lost)};
    case Measure::kTicks: return {real(fight.ticks)};
    case Measure::kDecisions: return {real(fight.decisions)};
    case Measure::kClashRate: return {real(fight.clashes), real(fight.attacks_due)};
    default: return {real(fight.outcome == Outcome::kTimeout)};
  }
}

/// What one run did with a card, upgraded or not, or with a relic.
struct Usage {
  std::uint16_t index = 0;  ///< In its table.
  int offered = 0;          ///< As a reward.
  int picked = 0;
  int held = 0;  ///< Fights begun with it, once for each copy.
  int played = 0;
};

/// How one run went.
struct RunRecord {
  int build = 0;  ///< An index into the builds that are played.
  RunOutcome outcome = RunOutcome::kOngoing;
  ActId act;  ///< Where it ended.
  int floor = 0;
  int floors = 0;  ///< Climbed in all.
  int deck_size = 0;
  std::vector<FightRecord> fights;
  std::vector<Usage> cards;
  std::vector<Usage> relics;

  bool won() const { return outcome == RunOutcome::kWon; }
  /// The fight that ended the run in defeat; null if none did.
  const FightRecord* LostFight() const {
    if (fights.empty()) return nullptr;
    const Outcome last = fights.back().outcome;
    return last == Outcome::kLost || last == Outcome::kTimeout ? &fights.back() : nullptr;
  }

  void Fields(auto& visit) {
    visit(build, outcome, act, floor, floors, deck_size, fights, cards, relics);
  }
};

/// The sum over the fights for which `counts(fight)` holds.
template <class Counts>
Share ShareOf(Measure measure, const RunRecord& run, const Counts& counts) {
  Share sum{0, 0};
  for (const FightRecord& fight : run.fights) {
    if (!counts(fight)) continue;
    const Share share = ShareOf(measure, fight);
    sum.amount += share.amount;
    sum.out_of += share.out_of;
  }
  return sum;
}

/// `win_rate` is of the run, and the other measures are over all of its fights.
inline Share ShareOf(Measure measure, const RunRecord& run) {
  if (measure == Measure::kWinRate) return {run.won() ? 1.0 : 0.0};
  return ShareOf(measure, run, [](const FightRecord&) { return true; });
}

inline Estimate EstimateOf(Measure measure, const Ratio& ratio) {
  return IsRate(measure) ? ratio.Rate() : ratio.Mean();
}

}  // namespace tickclash::lab
