#include "combat/damage.hpp"

#include <algorithm>

namespace tickclash {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr std::int64_t kUnit = Decimal::kScale;

/// A product of factors in hundredths, as an exact fraction.
class Product {
 public:
  explicit Product(int value) : numerator_(static_cast<Wide>(value)) {}

  void Times(std::int64_t hundredths) {
    // A whole-number factor never shrinks the numerator unless it is 0, so once it is past the
    // cap over every possible denominator, its exact size no longer matters.
    constexpr Wide kCertainlyCapped = Wide{kMaxValue + 1} * 10'000'000'000'000'000ULL;
    numerator_ = std::min(numerator_ * static_cast<std::uint64_t>(hundredths), kCertainlyCapped);
    denominator_ *= kUnit;
  }

  int Floor() const {
    if (numerator_ >= Wide{kMaxValue} * denominator_) return kMaxValue;
    return static_cast<int>(numerator_ / denominator_);
  }

 private:
  Wide numerator_;
  std::uint64_t denominator_ = 1;
};

/// `Product` in 64 bits, which is enough for all but huge hits.
class SmallProduct {
 public:
  explicit SmallProduct(int value) : numerator_(value) {}

  void Times(std::int64_t hundredths) {
    overflowed_ |= __builtin_mul_overflow(numerator_, hundredths, &numerator_);
    denominator_ *= kUnit;
  }

  bool overflowed() const { return overflowed_; }
  int Floor() const {
    return static_cast<int>(std::min<std::int64_t>(numerator_ / denominator_, kMaxValue));
  }

 private:
  std::int64_t numerator_;
  std::int64_t denominator_ = 1;
  bool overflowed_ = false;
};

std::int64_t AtLeastZero(std::int64_t hundredths) { return std::max<std::int64_t>(hundredths, 0); }

std::int64_t OnePlus(Decimal share) { return AtLeastZero(kUnit + share.hundredths); }

std::int64_t StatFactor(const DamageRules& rules, int stat) {
  return AtLeastZero(kUnit + (std::int64_t{std::clamp(stat, -rules.stat_max, rules.stat_max)} *
                              rules.stat_scale.hundredths));
}

std::int64_t LevelFactor(const DamageRules& rules, int lead) {
  if (lead > 0 && lead >= rules.level_gap) return OnePlus(rules.level_bonus);
  if (lead < 0 && -lead >= rules.level_gap) return OnePlus(-rules.level_bonus);
  return kUnit;
}

/// Calls `take` with each factor that may differ from 1.
template <class Take>
void ForEachFactor(const DamageRules& rules, const HitInputs& hit, Take take) {
  if (hit.stat != 0) take(Factor::kStat, StatFactor(rules, hit.stat));
  if (hit.level_lead != 0) take(Factor::kLevel, LevelFactor(rules, hit.level_lead));
  if (hit.body != kOne) take(Factor::kBody, AtLeastZero(hit.body.hundredths));
  if (hit.defense > Decimal{}) take(Factor::kDefense, OnePlus(-hit.defense));
  if (hit.damage_dealt != Decimal{}) take(Factor::kDealt, OnePlus(hit.damage_dealt));
  if (hit.damage_taken != Decimal{}) take(Factor::kTaken, OnePlus(hit.damage_taken));
  if (hit.shield_spent) take(Factor::kPenetration, AtLeastZero(hit.penetration.hundredths));
  if (hit.crit) take(Factor::kCrit, AtLeastZero(rules.crit.hundredths));
}

template <class Result>
Result Multiply(const DamageRules& rules, const HitInputs& hit) {
  Result product(hit.value);
  ForEachFactor(rules, hit, [&](Factor /*which*/, std::int64_t factor) { product.Times(factor); });
  return product;
}

int ScaledWide(const DamageRules& rules, HitInputs hit) {
  return Multiply<Product>(rules, hit).Floor();
}

/// The value times its factors, floored once.
int Scaled(const DamageRules& rules, const HitInputs& hit) {
  const auto product = Multiply<SmallProduct>(rules, hit);
  return product.overflowed() ? ScaledWide(rules, hit) : product.Floor();
}

}  // namespace

std::string_view FactorName(Factor factor) {
  constexpr std::array<std::string_view, kFactorCount> kNames{
      "stat",         "level gap",    "body",        "defense",
      "damage dealt", "damage taken", "penetration", "crit"};
  return kNames[static_cast<int>(factor)];
}

Factors DamageFactors(const DamageRules& rules, const HitInputs& hit) {
  Factors factors{};
  factors.fill(kUnit);
  ForEachFactor(rules, hit, [&](Factor which, std::int64_t factor) {
    factors[static_cast<int>(which)] = factor;
  });
  return factors;
}

int HitDamage(const DamageRules& rules, const HitInputs& hit) {
  if (hit.value < 1 || (hit.shield_spent && hit.penetration <= Decimal{})) return 0;
  return std::max(Scaled(rules, hit), rules.minimum);
}

int HitPower(const DamageRules& rules, int value, int stat, Decimal damage_dealt) {
  if (value < 1) return 0;
  return Scaled(rules, {.value = value, .stat = stat, .damage_dealt = damage_dealt});
}

}  // namespace tickclash
