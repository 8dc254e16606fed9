#pragma once

#include <deque>

#include "lab/learn/practice.hpp"

namespace tickclash::lab {

/// Fits a network to experience, by Adam on a copy of it in floats. Every sum is made in one order,
/// so the result is the same on every platform.
class Trainer {
 public:
  using Row = std::array<float, bots::Network::kWidth>;

  /// How one row is learned.
  struct Pace {
    float speed = 0;       ///< A share of the rate; at 0 the row stays as it is.
    float forgetting = 0;  ///< Draws it toward 0.
  };

  /// With a pace for each row. A network that knows nothing is given a random start.
  Trainer(const bots::Network& network, std::vector<Pace> paces, Seed seed);

  /// Learns from this and from the last few lots.
  void Train(std::vector<Experience> lot, float rate);
  void WriteTo(bots::Network& network) const;

 private:
  struct Moments {
    Row mean{};
    Row square{};
    float decayed = 1;  ///< What is left in `square` of its start at 0.
  };

  void Descend(float rate);

  std::vector<Pace> paces_;
  std::vector<Row> weights_;
  std::vector<Row> slopes_;
  std::vector<Moments> moments_;
  std::vector<std::uint8_t> touched_;
  std::deque<std::vector<Experience>> lots_;
  Random random_;
};

}  // namespace tickclash::lab
