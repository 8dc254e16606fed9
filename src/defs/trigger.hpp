#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "defs/action.hpp"

namespace tickclash {

/// A trigger's `when` or `before`. Each has a row in `defs/moments.cpp`.
enum class Moment : std::uint8_t {
  kInterval,
  kDamaged,
  kFightStart,
  kCardPlayed,
  kClash,
  kStaggered,
  kKill,
  kDeath,
  kAttacked,
  kHit,
  kCrit,
  kStaggerDealt,
  kSkip,
  kCardDrawn,
  kCardExhausted,
  kExpire,
  kActionBegun,
  kClashLost,
  kCardDiscarded,
  kCardCreated,
  kShuffle,
  kBlockGained,
  kStatusGained,
  kStatusGiven,
  kHpLost,
  kHealed,
  kAnyDeath,
  kFightEnd,
  kItemUsed,
  kInterrupted,
  kStatusLost,
  kBlockBroken,
  kDrawn,
  kDiscarded,
  kExhausted,
  kBeforeDamageDealt,
  kBeforeDamageTaken,
  kBeforeHpTaken,
  kBeforeHpLost,
  kBeforeBlockGained,
  kBeforeBlockExpires,
  kBeforeStatusGained,
  kBeforeStatusGiven,
  kBeforeHeal,
  kBeforeDraw,
  kBeforeDeath,
  kBeforeCardLeaves,
  kBeforeSkipDiscard,
};

using MomentSet = std::uint64_t;
constexpr MomentSet Bit(Moment moment) { return MomentSet{1} << static_cast<unsigned>(moment); }

/// A trigger's `of`: to whom the moment must happen.
enum class Whose : std::uint8_t { kSelf, kEnemies, kAllies, kAnyone };

struct Trigger {
  Moment when = Moment::kFightStart;  ///< `when` or `before`
  int every = 0;                      ///< `every`, 1 or more; only and always with `interval`
  Condition condition;                ///< `condition`
  Action action;                      ///< `effects`, and optionally `reach`

  Filter only;                           ///< `only`
  Whose of = Whose::kSelf;               ///< `of`
  std::vector<Zone> zones{Zone::kHand};  ///< `in`, on a card
  int nth = 1;                           ///< `nth`
  int limit = 0;                         ///< `limit`; 0 for none
  Lasting lasts = Lasting::kFight;       ///< `lasts`: of the count behind `nth` and `limit`
  int spend = 0;                         ///< `spend`
  std::optional<Expression> set;         ///< `set`
  std::optional<Expression> min;         ///< `min`: a floor on the new amount
  std::optional<Expression> max;         ///< `max`
  bool cancel = false;                   ///< `cancel`

  bool IsCounted() const { return nth > 1 || limit > 0; }
};

/// What a `count.` or `total.` variable adds up.
struct CountDef {
  Moment moment = Moment::kCardPlayed;
  std::optional<ActionType> type;
  TagId tag;
  int within = 0;        ///< The last so many ticks, this one included; 0 for the whole fight.
  bool amounts = false;  ///< `total.`

  friend bool operator==(const CountDef&, const CountDef&) = default;
};

}  // namespace tickclash
