#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace tickclash {

/// Values, damage, health, block and stacks stop here.
inline constexpr int kMaxValue = 999'999;

/// Division that rounds toward minus infinity; `divisor` is positive.
constexpr std::int64_t FloorDiv(std::int64_t value, std::int64_t divisor) {
  return (value >= 0 ? value : value - divisor + 1) / divisor;
}

/// An exact number with two decimal places. No floating point decides a fight.
struct Decimal {
  static constexpr int kScale = 100;

  std::int32_t hundredths = 0;

  static constexpr Decimal Whole(int value) { return {value * kScale}; }
  static constexpr Decimal Percent(int value) { return {value}; }

  constexpr int Floor() const { return static_cast<int>(FloorDiv(hundredths, kScale)); }
  constexpr bool IsWhole() const { return hundredths % kScale == 0; }

  friend constexpr bool operator==(Decimal, Decimal) = default;
  friend constexpr auto operator<=>(Decimal a, Decimal b) { return a.hundredths <=> b.hundredths; }
  friend constexpr Decimal operator+(Decimal a, Decimal b) { return {a.hundredths + b.hundredths}; }
  friend constexpr Decimal operator-(Decimal a, Decimal b) { return {a.hundredths - b.hundredths}; }
  friend constexpr Decimal operator*(Decimal a, int times) { return {a.hundredths * times}; }
  constexpr Decimal operator-() const { return {-hundredths}; }
};

inline constexpr Decimal kOne = Decimal::Whole(1);

/// A count of hundredths without trailing zeros: "3", "0.5", "-1.25".
std::string FormatHundredths(std::int64_t hundredths);
std::string ToString(Decimal value);
/// "50%".
std::string ToPercent(Decimal value);

}  // namespace tickclash
