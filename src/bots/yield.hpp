#pragma once

namespace tickclash::bots {

/// What a status has been seen to do for the player, for each stack and tick that it is held. For
/// an effect that is set for later, it is what it does in all.
struct Yield {
  float damage = 0;  ///< To the player's enemies.
  float block = 0;
  float fading = 0;  ///< The share of its stacks that it loses in a tick.

  /// For how many of the next `ticks` a stack can be expected to stay.
  float Span(float ticks) const { return ticks / (1 + (ticks * fading)); }
  bool IsNothing() const { return damage == 0 && block == 0; }
};

}  // namespace tickclash::bots
