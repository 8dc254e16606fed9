#pragma once

#include <cstdint>
#include <vector>

#include "defs/run/ids.hpp"
#include "defs/status.hpp"

namespace tickclash {

/// A bound at which a run had to leave something out. docs/run.md gives the numbers.
enum class RunLimit : std::uint8_t {
  kTriggers,
  kSteps,
  kRepeats,
  kAnswers,
  kEventChoices,
  kFlights,
  kDeck,
  kOffered,
  kGold,
  kLevel,
  kRecruits,
};

inline constexpr int kMaxRunTriggers = 10'000;  ///< In one command.
inline constexpr int kMaxRunNesting = 500;      ///< Triggers that set one another off.
inline constexpr int kMaxRunSteps = 100'000;    ///< Effects in one command.
inline constexpr int kMaxRoomAnswers = 1'000;   ///< To picks, choices and offers.
inline constexpr int kMaxEventChoices = 100;    ///< Pages can lead round in a circle.
inline constexpr int kMaxFlights = 100;         ///< From one boss.

/// One thing that a command led to, for the screens.
struct RunResult {
  /// Each comment says which members are set. An `amount` is the real change, and may be negative.
  enum class Kind : std::uint8_t {
    kHp,              ///< `amount`; `companion` unless it is the player's.
    kMaxHp,           ///< Likewise.
    kGold,            ///< `amount`.
    kXp,              ///< `amount`.
    kLevelUp,         ///< `amount`: the new level.
    kStat,            ///< `stat`, `amount`.
    kBlessed,         ///< `status`, `amount`: stacks.
    kCardAdded,       ///< `card`.
    kCardRemoved,     ///< `card`.
    kCardChanged,     ///< `card` was upgraded or transformed, and `becomes` another.
    kRelicGained,     ///< `relic`.
    kRelicLost,       ///< `relic`.
    kRelicActed,      ///< `relic`, whose trigger is about to run.
    kRecruited,       ///< `companion`; `amount`: its health.
    kFell,            ///< `companion`.
    kRolled,          ///< `amount`: the chance, in percent, of the outcome that came up.
    kActBegun,        ///< `amount`: its number, from 1.
    kItemGained,      ///< `item`.
    kItemLost,        ///< `item`, which was used, discarded or taken.
    kTraitChanged,    ///< `card`, `trait`; `amount`: 1 if given, -1 if taken.
    kCounterChanged,  ///< `card`, `counter`, `amount`.
    kPrevented,       ///< `relic`, if one did it; `amount`: the `RunMoment` that was cancelled.
    kFled,            ///< The player left the fight.
    kLimit,           ///< `amount`: the `RunLimit` that was met.
    kCarriedOut,      ///< `companion`, who dropped in the fight but lives.
  };

  Kind kind = Kind::kHp;
  int amount = 0;
  CardId card;
  CardId becomes;
  RelicId relic;
  ActorDefId companion;
  StatusId status;
  Stat stat = Stat::kStrength;
  ItemId item;
  Trait trait = Trait::kExhaust;
  CounterId counter;

  friend bool operator==(const RunResult&, const RunResult&) = default;
};

using RunLog = std::vector<RunResult>;

}  // namespace tickclash
