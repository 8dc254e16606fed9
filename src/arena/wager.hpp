#pragma once

#include <vector>

#include "arena/match.hpp"

namespace tickclash::arena {

/// The match that a run's Arena node offers. It depends on `seed` alone, so a save need keep only
/// what the player did.
Bout DrawBout(const ArenaDef& arena, Seed seed);

/// What the house offers on one bot.
struct Odds {
  int titles = 0;  ///< How many of the trials it won.
  int trials = 0;
  Decimal payout;  ///< Gold paid for each gold staked, the stake included. At least 1.

  /// The gold paid out if the bot wins; the stake was taken when the bet was made.
  int Winnings(int stake) const;
};

/// The odds for each place in the line-up, from `wager.trials` matches on seeds other than the
/// bout's. The house knows of no tampering: it changes `titles`, but not `payout`. This takes
/// milliseconds, so call it only when somebody looks or bets.
std::vector<Odds> ComputeOdds(const ArenaDef& arena, const Bout& bout);

/// Whether the bot would be any different for it.
bool Changes(const TamperDef& tamper, const BotDef& bot);

}  // namespace tickclash::arena
