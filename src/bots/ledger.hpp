#pragma once

#include <array>
#include <vector>

#include "bots/lore.hpp"
#include "run/run_state.hpp"

namespace tickclash::bots {

/// The kinds of fight that an act holds.
enum class Peril : std::uint8_t { kFirstFights, kFight, kElite, kOverLevelled, kBoss };
inline constexpr int kPerilCount = 5;

Peril PerilOf(const ActDef& act, RewardKind rewards, int floor);

/// A fight's toll is the log of this plus the share of maximum health that it costs.
inline constexpr double kTollFloor = 0.12;

/// What the rooms of a run take and give on average, as learned from runs. Gains count in
/// `Strength`, and health in shares of the maximum.
struct Ledger {
  Ledger(const Game& game, const Lore& lore);
  void Save(const Game& game, Lore& lore) const;

  /// A fight's toll is about its number here, plus the difficulty's, less the run's strength.
  std::vector<std::array<double, kPerilCount>> tolls;  ///< By `ActId`.
  std::vector<double> boss_tolls;                      ///< By `EncounterId`, over its act's.
  std::vector<double> difficulties;                    ///< By level, from 1.
  std::array<double, kPerilCount> spreads{};           ///< The standard deviation of a toll.

  /// By `RoomKind`. A rest gives one or the other.
  std::array<double, kRoomKindCount> gains{};
  std::array<double, kRoomKindCount> heals{};
  double floor_gain = 0;  ///< Over rooms of all kinds.
  double gold = 0;        ///< What one is worth.

  std::vector<double> drifts;  ///< By `RelicId`: what it gains on each floor, outside fights.

 private:
  /// Calls `visit(name, number, first_belief)`.
  template <class Self, class Visit>
  static void EachNumber(Self& self, const Game& game, const Visit& visit);
};

}  // namespace tickclash::bots
