#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "defs/card.hpp"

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
  kClashWindow,
  kRecovery,
  kPoiseDealt,
  kPoiseTaken,
  kStaggerDealt,
  kStaggerTaken,
  kHandSize,
};
inline constexpr int kStatCount = 18;

using StatSet = std::uint32_t;
constexpr StatSet Bit(Stat stat) { return StatSet{1} << static_cast<unsigned>(stat); }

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

/// A modifier that is written as an expression.
struct ModifierFormula {
  Stat stat = Stat::kStrength;
  Expression value;
};

/// `immune: {statuses: [...], actions: [...]}`. Immunity to an action stops it from others only.
struct Immunity {
  std::vector<StatusId> statuses;
  std::vector<Verb> verbs;

  bool IsNone() const { return statuses.empty() && verbs.empty(); }
};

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
  MomentSet overheard = 0;        ///< The moments that it hears of others.
  StatSet limited = 0;            ///< Those whose modifier depends on its use, or on the fight.

  std::vector<ModifierFormula> formulas;       ///< The `modifiers` that are no plain numbers.
  Condition condition;                         ///< `condition`: limits the modifiers and `forbids`
  std::optional<Expression> duration_formula;  ///< Replaces `duration`, which is then set too.
  std::optional<Filter> forbids;               ///< `forbids`
  std::optional<Filter> allows;                ///< `allows`
  std::vector<NamedValue> numbers;             ///< `numbers`
  std::string rules_text;                      ///< `rules_text`
  bool below_zero = false;                     ///< `below_zero`
  bool credits_giver = false;                  ///< `credits_giver`
  bool hears_own_card = true;                  ///< `hears_own_card`
};

/// One item of `statuses: {ID: stacks}`, in the order written.
struct StatusStacks {
  StatusId status;
  int stacks = 1;

  friend bool operator==(StatusStacks, StatusStacks) = default;
};

}  // namespace tickclash
