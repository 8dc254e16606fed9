#pragma once

#include "bots/appraisal.hpp"
#include "bots/climb.hpp"
#include "bots/strength.hpp"

namespace tickclash::bots {

/// What a relic gains on a later floor has fewer fights left to help in.
inline constexpr double kLaterGain = 0.6;

/// Roughly.
constexpr int FightsIn(int floors) { return 1 + (floors / 2); }

/// All that the bots know of one game. It is safe to share.
struct Knowledge {
  Knowledge(const Game& of, const Lore& lore);
  /// With what the content comes with.
  explicit Knowledge(const Game& of) : Knowledge(of, ReadLore(of.content.learned)) {}

  void Save(Lore& lore) const;

  /// A run's strength, with what its gold and experience will add.
  double Power(const RunState& run) const;
  /// And with what its relics will bring between fights, what its cards may come to combine with,
  /// and what its difficulty takes: the strength that its chances are read at.
  double Promise(const RunState& run) const;

  const Game* game;
  Appraisal fights;
  Strength strength;
  Ledger ledger;
  std::vector<Chances> acts;  ///< `ChancesOfActs`; make them anew after changing the ledger.
};

/// The chance of winning one run from where it stands, had it this or that.
class Outlook {
 public:
  /// Both outlive it. With `breadth` it holds for strengths further from the run's own.
  Outlook(const Knowledge& knowledge, const RunState& run, int breadth = 0);

  /// Of the run after some choices in its present room.
  double Of(const RunState& run);
  /// Once the present room is done with.
  double At(double promise, double health) const { return leaving_.At(promise, health); }
  /// Of going to this place on the next floor.
  double OfPlace(int place);

 private:
  const Knowledge& knowledge_;
  const RunState& run_;
  double promise_;
  Climb climb_;
  Chances leaving_;
};

double HealthShare(const RunState& run);
/// Those that the run has still to enter.
int FloorsLeft(const Game& game, const RunState& run);

}  // namespace tickclash::bots
