#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "defs/action.hpp"

namespace tickclash {

/// What `modifiers` can change.
enum class Stat : std::uint8_t {
  kStrength,
  kArcane,
  kDefense,
  kLevel,
  kAccuracy,
  kSpeed,
  kMorale,
  kPower,
  kDamageDealt,
  kDamageTaken,
  kTicks,
};
inline constexpr int kStatCount = 11;

/// Shares have decimals; every other stat is a whole number.
constexpr bool IsShare(Stat stat) {
  return stat == Stat::kDefense || stat == Stat::kDamageDealt || stat == Stat::kDamageTaken;
}

/// One number for each stat. Shares count in hundredths, so `defense: 50%` is 50.
struct Stats {
  std::array<std::int32_t, kStatCount> values{};

  constexpr std::int32_t operator[](Stat stat) const { return values[static_cast<int>(stat)]; }
  constexpr std::int32_t& operator[](Stat stat) { return values[static_cast<int>(stat)]; }
  friend bool operator==(const Stats&, const Stats&) = default;
};

/// A trigger's `when`.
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
};

using MomentSet = std::uint16_t;
constexpr MomentSet Bit(Moment moment) {
  return static_cast<MomentSet>(1U << static_cast<unsigned>(moment));
}

struct Trigger {
  Moment when = Moment::kFightStart;  ///< `when`
  int every = 0;                      ///< `every`, 1 or more; only and always with `interval`
  Condition condition;                ///< `condition`
  Action action;                      ///< `effects`, and optionally `reach`
};

/// `immune: {statuses: [...], actions: [...]}`. Immunity to an action stops it from others only.
struct Immunity {
  std::vector<StatusId> statuses;
  std::vector<Verb> verbs;

  bool IsNone() const { return statuses.empty() && verbs.empty(); }
};

/// How a status is shown, and what bots assume of it.
enum class StatusKind : std::uint8_t { kBuff, kDebuff, kTrait, kHidden };

/// An entry of `statuses`.
struct StatusDef : Entry {
  std::optional<StatusKind> written_kind;  ///< `kind`
  std::optional<int> duration;             ///< `duration`, 0 or more
  int max_stacks = kMaxValue;              ///< `max_stacks`
  Stats modifiers;                         ///< `modifiers`, per stack
  Filter only;                             ///< `only`: limits the modifiers
  std::vector<Trigger> triggers;           ///< `triggers`
  Immunity immune;                         ///< `immune`

  // Worked out by `Finish`.
  StatusKind kind = StatusKind::kBuff;  ///< Guessed from what it does when not written.
  MomentSet moments = 0;
  bool is_one_cards_own = false;  ///< Only one card gives it, so that card spells it out.
  std::vector<Stat> modified;     ///< The stats with a modifier.
};

/// One item of `statuses: {ID: stacks}`, in the order written.
struct StatusStacks {
  StatusId status;
  int stacks = 1;

  friend bool operator==(StatusStacks, StatusStacks) = default;
};

}  // namespace tickclash
