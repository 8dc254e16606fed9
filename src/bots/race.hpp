#pragma once

#include <cstdint>

#include "bots/appraisal.hpp"
#include "combat/fight_state.hpp"

namespace tickclash::bots {

/// A move of a foe's that can be seen coming.
struct Coming {
  int move = -1;  ///< Among the foe's; -1 if there is none to see.
  int ticks = 0;
  float damage = 0;
  float unblocked = 0;    ///< Of that, what the player's present block and armor would let by.
  bool at_player = true;  ///< Rather than at somebody else, or out of reach.
  bool lined_up =
      false;  ///< Cards in the hand add up to its tick, the last strong enough to Clash.
  bool met_at_once = false;  ///< And one card does so alone.
};

struct Foe {
  const Actor* actor = nullptr;
  float threat = 0;  ///< Damage a tick.
  float work = 0;    ///< Damage that it takes to kill.
  float falls = 0;   ///< Ticks until then.
  float harm = 0;    ///< Health that it will take first.
  Coming now;
  Coming next;
};

/// A fight seen as a plain race, from the numbers on the screen: foes fall in the order that costs
/// least, and each does harm until then. It is how bots play before they have learned anything, and
/// the network learns by how much it errs.
struct Race {
  /// Without `clashes`, nothing counts as lined up.
  Race(const Appraisal& appraisal, const FightState& fight, bool clashes);

  StaticVector<Foe, kMaxActors> foes;  ///< In the order in which they fall.
  float own_pace = 0;                  ///< The deck's damage a tick.
  float friends_pace = 0;
  float length = 0;
  float harm = 0;
  int playable = 0;  ///< Cards in the hand.
};

}  // namespace tickclash::bots
