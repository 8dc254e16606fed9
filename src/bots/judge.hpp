#pragma once

#include "bots/appraisal.hpp"
#include "combat/fight_state.hpp"

namespace tickclash::bots {

/// What the player is after. The last two are for seeking exploits, and never want the fight over.
enum class Intent : std::uint8_t {
  kWin,
  kEndure,  ///< To have as much health as can be.
  kDeny,    ///< To let no attack land.
};

struct Judgement {
  float value = 0;  ///< The health that the player can expect to leave the fight with, roughly.
  ActorId focus;    ///< The enemy that is best killed first.
};

/// Scores the positions that can follow one decision. It sees a fight as a race: enemies fall in
/// the order that costs least, and each does harm until then. Attacks under way count one by one.
class Judge {
 public:
  /// With `foresee_clashes`, an attack costs less if cards in the hand add up to its tick.
  Judge(const Appraisal& appraisal, const FightState& now, bool foresee_clashes,
        Intent intent = Intent::kWin);

  Judgement operator()(const FightState& fight) const;

  /// What playing a card is worth beyond what shows in the position after it: the cards that it
  /// puts in the piles, and once a fight drags on, its damage, so that no bot stalls for ever.
  float Bonus(const FightState& fight, Command command) const;

  /// Roughly the health that one tick more of this fight costs.
  float tick_cost() const { return tick_cost_; }

 private:
  class Position;

  const Appraisal& appraisal_;
  bool foresee_clashes_;
  Intent intent_;
  float stat_scale_;
  // Damage a tick from the deck, before stats.
  float physical_ = 0;
  float magic_ = 0;
  float wound_ = 0;
  float pace_ = 1;  ///< All of it, with stats.
  float tick_cost_ = 0;
  float impatience_ = 0;
};

}  // namespace tickclash::bots
