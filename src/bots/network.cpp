#include "bots/network.hpp"

#include <algorithm>

#include "bots/numbers.hpp"

namespace tickclash::bots {
namespace {

using Layer = std::array<std::int32_t, Network::kWidth>;

Network::Sums Added(Network::Sums sums, const Network::Row* rows, std::span<const Input> inputs) {
  for (const Input input : inputs) {
    const Network::Row& row = rows[input.row];
#pragma GCC unroll 1
    for (int unit = 0; unit < Network::kWidth; ++unit) {
      sums[unit] += static_cast<std::uint32_t>(row[unit] * input.value);
    }
  }
  return sums;
}

std::int64_t Weighed(const Network::Row& layer, const Network::Row& weights) {
  std::int32_t sum = 0;
  for (int unit = 0; unit < Network::kWidth; ++unit) sum += layer[unit] * weights[unit];
  return sum;
}

std::int32_t Active(std::uint32_t sum) {
  return std::max(0, static_cast<std::int32_t>(sum) >> Network::kBits);
}

TICKCLASH_WIDE std::int64_t Forward(const Network::Row* rows, const Network::Sums& shared,
                                    const Inputs& inputs) {
  const std::span<const Input> all = inputs.all.span();
  const Network::Sums own = Added(shared, rows, all.first(inputs.ends[0]));
  Layer foes{};
  for (int part = 1; part < inputs.ends.size(); ++part) {
    const int begin = inputs.ends[part - 1];
    const Network::Sums foe = Added(own, rows, all.subspan(begin, inputs.ends[part] - begin));
    for (int unit = 0; unit < Network::kWidth; ++unit) foes[unit] += Active(foe[unit]);
  }
  Network::Row own_layer;
  Network::Row foe_layer;
  for (int unit = 0; unit < Network::kWidth; ++unit) {
    own_layer[unit] = static_cast<std::int16_t>(std::min(Active(own[unit]), Network::kMostHidden));
    foe_layer[unit] = static_cast<std::int16_t>(std::min(foes[unit], Network::kMostHidden));
  }
  const Network::Row& last = rows[Network::kLastLayerRow];
  std::int64_t result = 0;
  for (int mixed = 0; mixed < Network::kMixed; ++mixed) {
    const std::int64_t biased = Weighed(own_layer, rows[2 * mixed]) +
                                Weighed(foe_layer, rows[(2 * mixed) + 1]) +
                                (last[mixed] * Network::kOne);
    result += std::max<std::int64_t>(0, biased) * last[Network::kMixed + mixed];
  }
  return result;
}

}  // namespace

Network::Sums Network::Sum(std::span<const Input> inputs) const {
  return Added({}, rows.data(), inputs);
}

float Network::Evaluate(const Sums& shared, const Inputs& inputs) const {
  return Real(Forward(rows.data(), shared, inputs)) / Real(kOne * kOne * kOne);
}

}  // namespace tickclash::bots
