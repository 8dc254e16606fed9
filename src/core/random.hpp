#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <utility>

#include "core/decimal.hpp"
#include "core/hash.hpp"

namespace tickclash {

using Seed = std::uint64_t;

/// A seed for one purpose, independent of the seeds derived for any other. A purpose is a count
/// (the tenth fight) or a name, hashed at compile time: `constexpr auto kMap = HashText("map")`.
constexpr Seed DeriveSeed(Seed seed, std::uint64_t purpose) { return Combine(seed, purpose); }

/// Random bits as a number from 0 to `count` - 1. The bias is below `count` in 2^32.
constexpr int ScaleBelow(std::uint64_t bits, int count) {
  return static_cast<int>(((bits >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
}

/// More bits for `ScaleBelow` in one multiplication (Knuth's congruential step), for a few retries.
constexpr std::uint64_t Reroll(std::uint64_t bits) { return (bits * 6364136223846793005ULL) + 1; }

/// One stream of random numbers (SplitMix64). The standard library's distributions differ between
/// platforms, so rules use only this.
class Random {
 public:
  constexpr Random() = default;
  constexpr explicit Random(Seed seed) : state_(seed) {}

  constexpr std::uint64_t Next() { return Mix(state_ += kGoldenGamma); }

  /// 0 to `count` - 1.
  constexpr int Below(int count) { return ScaleBelow(Next(), count); }

  /// `low` to `high`, both included.
  constexpr int Between(int low, int high) { return low + Below(high - low + 1); }

  constexpr bool Roll(Decimal chance) { return Below(Decimal::kScale) < chance.hundredths; }

  template <class T>
  constexpr void Shuffle(std::span<T> items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) {
      std::ranges::swap(items[left - 1], items[Below(left)]);
    }
  }

  friend constexpr bool operator==(Random, Random) = default;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace tickclash
