#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/static_vector.hpp"
#include "defs/limits.hpp"

namespace tickclash::bots {

/// A number that the network is given, and the row of weights that it multiplies.
struct Input {
  std::int32_t row;
  std::int32_t value;
};

/// A position as the network sees it: first the player's side, then each foe.
struct Inputs {
  StaticVector<Input, 1024> all;
  StaticVector<int, kMaxActors + 1> ends;  ///< Of each of those parts.
};

/// A small network in whole numbers. The inputs of the player's side add up to one hidden layer.
/// Each foe's are added to that to give a layer of its own, and the foes' layers are summed, so
/// what is learned of a foe holds in any company. A second layer mixes the two.
struct Network {
  static constexpr int kWidth = 32;
  static constexpr int kMixed = kWidth / 2;
  /// Weights, inputs and layers count in 1024ths.
  static constexpr int kBits = 10;
  static constexpr int kOne = 1 << kBits;
  // These keep the second layer's sums within 32 bits.
  static constexpr int kMostWeight = (2 * kOne) - 1;
  static constexpr int kMostInput = 8 * kOne;
  static constexpr int kMostHidden = (16 * kOne) - 1;

  // The first rows are the second layer's: two for each of its units, and then one that holds
  // their biases and their weights in the result.
  static constexpr int kLastLayerRow = 2 * kMixed;
  static constexpr int kFirstInputRow = kLastLayerRow + 1;

  using Row = std::array<std::int16_t, kWidth>;
  /// Unsigned, so that an absurd position may wrap.
  using Sums = std::array<std::uint32_t, kWidth>;

  /// For inputs that many positions share.
  Sums Sum(std::span<const Input> inputs) const;
  float Evaluate(const Sums& shared, const Inputs& inputs) const;

  std::vector<Row> rows;
};

}  // namespace tickclash::bots
