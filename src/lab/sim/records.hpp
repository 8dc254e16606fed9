#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "combat/fight_state.hpp"
#include "defs/target.hpp"
#include "lab/sim/sources.hpp"
#include "lab/stats/estimate.hpp"
#include "run/run_command.hpp"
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
  bool overlapped = false;       ///< At some decision, two threats were coming. Only in a run.
  int entry_hp = 0;
  int max_hp = 0;
  int floor = 0;    ///< Of its act.
  int climbed = 0;  ///< Floors of the whole run, its own included.

  static FightRecord Of(const FightState& ended, int starting_hp) {
    return {.outcome = ended.outcome,
            .hp_lost = starting_hp - ended.player().hp,
            .ticks = ended.tick,
            .decisions = ended.tally.decisions,
            .attacks_due = ended.tally.attacks_due,
            .clashes = ended.tally.clashes,
            .limits_met = ended.tally.limits_met,
            .entry_hp = starting_hp,
            .max_hp = std::max(starting_hp, ended.player().max_hp)};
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
    case Measure::kEntryHealth: return {real(fight.entry_hp) / fight.max_hp};
    case Measure::kFreeRate: return {real(fight.outcome == Outcome::kWon && fight.hp_lost <= 0)};
    case Measure::kOverlapRate: return {real(fight.overlapped)};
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
  int upgraded = 0;  ///< In the deck, for good.
  int removed = 0;
};

/// A choice of an event's page, a rest or a `choose`.
struct OptionKey {
  Phase phase = Phase::kEvent;
  EventId event;
  int page = 0;
  std::string label;

  void Fields(auto& visit) { visit(phase, event, page, label); }
  friend auto operator<=>(const OptionKey&, const OptionKey&) = default;
};

struct OptionUse {
  OptionKey key;
  int offered = 0;  ///< While it was legal.
  int taken = 0;

  void Fields(auto& visit) { visit(key, offered, taken); }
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
  std::vector<OptionUse> options;
  std::vector<Harm> harms;
  std::vector<CardId> winning_deck;
  int events = 0;  ///< Rooms entered.
  int rests = 0;
  std::uint16_t limits_met = 0;  ///< A bit for each `RunLimit`.

  bool won() const { return outcome == RunOutcome::kWon; }
  /// The fight that ended the run in defeat; null if none did.
  const FightRecord* LostFight() const {
    if (fights.empty()) return nullptr;
    const Outcome last = fights.back().outcome;
    return last == Outcome::kLost || last == Outcome::kTimeout ? &fights.back() : nullptr;
  }

  void Fields(auto& visit) {
    visit(build, outcome, act, floor, floors, deck_size, fights, cards, relics, options, harms,
          winning_deck, events, rests, limits_met);
  }
};

/// The sum over the fights for which `counts(fight)` holds.
template <class Counts>
Share ShareOf(Measure measure, std::span<const FightRecord> fights, const Counts& counts) {
  Share sum{0, 0};
  for (const FightRecord& fight : fights) {
    if (!counts(fight)) continue;
    const Share share = ShareOf(measure, fight);
    sum.amount += share.amount;
    sum.out_of += share.out_of;
  }
  return sum;
}

inline constexpr std::array kPerRunMeasures{Measure::kUpgrades, Measure::kRemovals,
                                            Measure::kEvents, Measure::kRests};

/// `win_rate` is of the run, and the other measures of fights are over all of its fights.
inline Share ShareOf(Measure measure, const RunRecord& run) {
  const auto over_cards = [&](int Usage::* count) {
    Share sum;
    for (const Usage& usage : run.cards) sum.amount += usage.*count;
    return sum;
  };
  switch (measure) {
    case Measure::kWinRate: return {run.won() ? 1.0 : 0.0};
    case Measure::kUpgrades: return over_cards(&Usage::upgraded);
    case Measure::kRemovals: return over_cards(&Usage::removed);
    case Measure::kEvents: return {static_cast<double>(run.events)};
    case Measure::kRests: return {static_cast<double>(run.rests)};
    default: return ShareOf(measure, run.fights, [](const FightRecord&) { return true; });
  }
}

inline Estimate EstimateOf(Measure measure, const Ratio& ratio) {
  if (measure != Measure::kEntryHealth) return IsRate(measure) ? ratio.Rate() : ratio.Mean();
  // A share, but not a count of anything.
  const Estimate mean = ratio.Mean();
  return {mean.mean, std::max(mean.low, 0.0), std::min(mean.high, 1.0)};
}

}  // namespace tickclash::lab
