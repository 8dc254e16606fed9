#pragma once

#include <cstdint>
#include <vector>

#include "defs/run/ids.hpp"
#include "defs/status.hpp"

namespace tickclash {

/// One thing that a command led to, for the screens.
struct RunResult {
  /// Each comment says which members are set. An `amount` is the real change, and may be negative.
  enum class Kind : std::uint8_t {
    kHp,           ///< `amount`; `companion` unless it is the player's.
    kMaxHp,        ///< Likewise.
    kGold,         ///< `amount`.
    kXp,           ///< `amount`.
    kLevelUp,      ///< `amount`: the new level.
    kStat,         ///< `stat`, `amount`.
    kBlessed,      ///< `status`, `amount`: stacks.
    kCardAdded,    ///< `card`.
    kCardRemoved,  ///< `card`.
    kCardChanged,  ///< `card` was upgraded or transformed, and `becomes` another.
    kRelicGained,  ///< `relic`.
    kRelicLost,    ///< `relic`.
    kRelicActed,   ///< `relic`, whose trigger is about to run.
    kRecruited,    ///< `companion`; `amount`: its health.
    kFell,         ///< `companion`.
    kRolled,       ///< `amount`: the chance, in percent, of the outcome that came up.
    kActBegun,     ///< `amount`: its number, from 1.
  };

  Kind kind = Kind::kHp;
  int amount = 0;
  CardId card;
  CardId becomes;
  RelicId relic;
  ActorDefId companion;
  StatusId status;
  Stat stat = Stat::kStrength;

  friend bool operator==(const RunResult&, const RunResult&) = default;
};

using RunLog = std::vector<RunResult>;

}  // namespace tickclash
