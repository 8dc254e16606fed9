#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/decimal.hpp"
#include "defs/rules.hpp"

namespace tickclash {

// The damage formula, as pure functions of plain numbers.

/// All that one landed hit depends on.
struct HitInputs {
  int value = 0;
  int stat = 0;         ///< The attacker's strength or arcane.
  int level_lead = 0;   ///< The attacker's level minus the target's.
  Decimal body = kOne;  ///< The damage type's entry for the target's body.
  Decimal defense;
  Decimal damage_dealt;
  Decimal damage_taken;
  bool shield_spent = false;
  Decimal penetration;
  bool crit = false;
};

enum class Factor : std::uint8_t {
  kStat,
  kLevel,
  kBody,
  kDefense,
  kDealt,
  kTaken,
  kPenetration,
  kCrit,
};
inline constexpr int kFactorCount = 8;

/// "level gap", for tooltips.
std::string_view FactorName(Factor factor);

/// By `Factor`, in hundredths, each at least 0. One that plays no part is 100.
using Factors = std::array<std::int64_t, kFactorCount>;

Factors DamageFactors(const DamageRules& rules, const HitInputs& hit);

/// The value times its factors, exactly, floored once and raised to the minimum. 0 if the value is
/// below 1, or a shield stops the hit.
int HitDamage(const DamageRules& rules, const HitInputs& hit);

/// One hit's share of an attack's power: only the value, stat and `damage_dealt` count.
int HitPower(const DamageRules& rules, int value, int stat, Decimal damage_dealt);

}  // namespace tickclash
