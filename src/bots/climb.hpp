#pragma once

#include <optional>
#include <vector>

#include "bots/ledger.hpp"

namespace tickclash::bots {

/// The chance of winning the run from one place in it, by strength and by share of health.
class Chances {
 public:
  static constexpr int kHealthSteps = 12;
  static constexpr double kStrengthStep = 0.2;

  /// For `count` strengths from `weakest` up.
  Chances(double weakest, int count, double chance);

  /// Beyond its strengths it goes straight on, so that more is always better.
  double At(double strength, double health) const;

  /// Makes it `chance(strength, health)`.
  template <class Chance>
  void Fill(const Chance& chance) {
    for (int at = 0; double& cell : cells_) {
      const int row = at / (kHealthSteps + 1);
      const int column = at++ % (kHealthSteps + 1);
      cell = chance(weakest_ + (row * kStrengthStep), column * (1.0 / kHealthSteps));
    }
  }

  /// The same strengths, all moved by `gain`.
  Chances Moved(double gain) const { return {weakest_ + gain, count_, 0}; }
  /// Takes the better of the two everywhere. They have the same strengths.
  void Raise(const Chances& other);

 private:
  double weakest_;
  int count_;
  std::vector<double> cells_;
};

/// Works out the chances of one act's map backward from its boss, by what the ledger says that each
/// room takes and gives, with the best path taken at each fork.
class Climb {
 public:
  /// `grid` has the strengths that matter on `floor`, counted from 1. `next_act` is null in the
  /// last act. All that is referred to must outlive it.
  Climb(const Game& game, const Ledger& ledger, ActId act, const ActMap& map,
        const Chances* next_act, Chances grid, int floor);

  /// On entering this place of this floor.
  const Chances& Entering(int floor, int place);
  /// Once its room is done with. Floor 0 is before the first.
  Chances Leaving(int floor, int place);
  /// Before a fight that `after` follows, and that gains so much.
  Chances Fighting(const Chances& after, Peril peril, RoomKind room, int floor) const;

 private:
  Chances GridOf(int floor) const;
  Chances Passing(const Chances& after, int floor, double gain, double heal) const;

  const ActDef& def_;
  const Ledger& ledger_;
  ActId act_;
  const ActMap& map_;
  const Chances* next_act_;
  Chances grid_;
  int first_floor_;
  std::vector<std::optional<Chances>> known_;
};

/// For each act in order, the chances on beginning it, over maps such as it has.
std::vector<Chances> ChancesOfActs(const Game& game, const Ledger& ledger);

}  // namespace tickclash::bots
