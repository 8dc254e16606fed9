#pragma once

#include "bots/appraisal.hpp"
#include "combat/fight_state.hpp"

namespace tickclash::bots {

struct Judgement {
  float value = 0;  ///< The `Standing` that the player can expect to end the fight with.
  ActorId focus;    ///< The enemy that is best killed first.
};

/// What the player has that outlasts the fight, in health: their own, companions and items. Time
/// counts against it a little, and defeat a lot. This is all that bots are told to want.
float Standing(const Appraisal& appraisal, const FightState& fight);
/// The companions' part of that.
float CompanyWorth(const FightState& fight);
float HostileHealth(const FightState& fight);

/// A position, worked out for learning from.
struct Reading {
  Inputs inputs;
  float guess = 0;  ///< The value but for the network.
  float value = 0;
};

/// The network's result counts in this many of `Appraisal::unit`.
inline constexpr float kNetworkUnits = 2;

/// Of a paused fight with no question open.
Reading ReadPosition(const Appraisal& appraisal, const FightState& fight);

/// Scores the positions that can follow one decision: the race, corrected by the network.
class Judge {
 public:
  /// With `foresee_clashes`, it sees when cards in the hand add up to the tick of an attack.
  Judge(const Appraisal& appraisal, const FightState& now, bool foresee_clashes);

  Judgement operator()(const FightState& fight) const;

  /// Once a fight drags on, a card's damage counts for more, so that no bot stalls for ever.
  float Bonus(const FightState& fight, Command command) const;

  /// Roughly the health that one tick more of this fight costs.
  float tick_cost() const { return tick_cost_; }

 private:
  const Appraisal& appraisal_;
  bool foresee_clashes_;
  Network::Sums deck_;
  float tick_cost_ = 0;
  float impatience_ = 0;
};

}  // namespace tickclash::bots
