#include "lab/learn/trainer.hpp"

#include <algorithm>
#include <cmath>

namespace tickclash::lab {
namespace {

using bots::Network;
using bots::Real;
using Row = Trainer::Row;

constexpr int kWidth = Network::kWidth;
constexpr int kFirstEntryRow = Network::kFirstInputRow + (2 * bots::kPlainRows);
constexpr float kPerOne = 1.0F / Network::kOne;

constexpr std::size_t kLotsKept = 4;
constexpr std::size_t kTimesSeen = 2;
constexpr std::size_t kBatchSize = 128;

void AddScaled(Row& sum, const Row& row, float scale) {
  const Row copy = row;  // So that the two cannot overlap.
  for (int unit = 0; unit < kWidth; ++unit) sum[unit] += copy[unit] * scale;
}

/// In eight running sums, which the compiler may keep in a vector without changing the result.
float Dot(const Row& a, const Row& b) {
  std::array<float, 8> sums{};
  for (int start = 0; start < kWidth; start += 8) {
    for (int lane = 0; lane < 8; ++lane) sums[lane] += a[start + lane] * b[start + lane];
  }
  return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

Row WhereActive(const Row& sums, const Row& values) {
  Row result;
  for (int unit = 0; unit < kWidth; ++unit) result[unit] = sums[unit] > 0 ? values[unit] : 0;
  return result;
}

/// Runs `Network::Evaluate` in floats, and adds the slopes of its squared error.
TICKCLASH_WIDE void AddSlopes(const Row* weights, const bots::Input* inputs,
                              const Experience::Sample& sample, Row* slopes,
                              std::uint8_t* touched) {
  const auto part = [&](int index) {
    return std::span(inputs + (index == 0 ? 0 : sample.ends[index - 1]),
                     inputs + sample.ends[index]);
  };
  std::array<Row, kMaxActors + 1> sums;
  std::array<Row, 2> layers{};
  for (int index = 0; index < sample.parts; ++index) {
    Row sum = index == 0 ? Row{} : sums[0];
    for (const bots::Input input : part(index))
      AddScaled(sum, weights[input.row], Real(input.value) * kPerOne);
    sums[index] = sum;
    AddScaled(layers[index == 0 ? 0 : 1], WhereActive(sum, sum), 1);
  }
  const Row& last = weights[Network::kLastLayerRow];
  std::array<float, Network::kMixed> mixed;
  float result = 0;
  for (int unit = 0; unit < Network::kMixed; ++unit) {
    mixed[unit] =
        last[unit] + Dot(weights[2 * unit], layers[0]) + Dot(weights[(2 * unit) + 1], layers[1]);
    result += std::max(0.0F, mixed[unit]) * last[Network::kMixed + unit];
  }

  const float error = (result - sample.target) * sample.weight;
  std::array<Row, 2> back{};
  for (int unit = 0; unit < Network::kMixed; ++unit) {
    if (mixed[unit] <= 0) continue;
    const float slope = error * last[Network::kMixed + unit];
    slopes[Network::kLastLayerRow][Network::kMixed + unit] += error * mixed[unit];
    slopes[Network::kLastLayerRow][unit] += slope;
    for (int side = 0; side < 2; ++side) {
      AddScaled(slopes[(2 * unit) + side], layers[side], slope);
      AddScaled(back[side], weights[(2 * unit) + side], slope);
    }
  }
  // The player's side feeds every layer, and so comes last with the sum of their slopes.
  Row all{};
  for (int index = sample.parts - 1; index >= 0; --index) {
    const Row own = WhereActive(sums[index], back[index == 0 ? 0 : 1]);
    AddScaled(all, own, 1);
    const Row slope = index == 0 ? all : own;
    for (const bots::Input input : part(index)) {
      AddScaled(slopes[input.row], slope, Real(input.value) * kPerOne);
      touched[input.row] = 1;
    }
  }
}

}  // namespace

Trainer::Trainer(const Network& network, std::vector<Pace> paces, Seed seed)
    : paces_(std::move(paces)),
      weights_(network.rows.size()),
      slopes_(network.rows.size()),
      moments_(network.rows.size()),
      touched_(network.rows.size()),
      random_(seed) {
  const bool is_blank = network.rows[Network::kLastLayerRow] == Network::Row{};
  for (int row = 0; row < std::ssize(weights_); ++row) {
    const bool is_seeded = is_blank && row < kFirstEntryRow && row != Network::kLastLayerRow;
    for (int unit = 0; unit < kWidth; ++unit) {
      weights_[row][unit] =
          kPerOne * Real(is_seeded ? random_.Between(-250, 250) : network.rows[row][unit]);
    }
  }
}

void Trainer::Train(std::vector<Experience> lot, float rate) {
  std::size_t fresh = 0;
  for (const Experience& experience : lot) fresh += experience.samples.size();
  lots_.push_back(std::move(lot));
  if (lots_.size() > kLotsKept) lots_.pop_front();
  std::vector<std::pair<const Experience*, const Experience::Sample*>> all;
  for (const std::vector<Experience>& kept : lots_) {
    for (const Experience& experience : kept) {
      for (const Experience::Sample& sample : experience.samples)
        all.emplace_back(&experience, &sample);
    }
  }
  for (std::size_t seen = 1; seen <= fresh * kTimesSeen; ++seen) {
    const auto [experience, sample] = all[random_.Below(static_cast<int>(all.size()))];
    AddSlopes(weights_.data(), experience->inputs.data() + sample->begin, *sample, slopes_.data(),
              touched_.data());
    if (seen % kBatchSize == 0) Descend(rate);
  }
}

void Trainer::Descend(float rate) {
  constexpr float kMost = Network::kMostWeight * kPerOne;
  constexpr float kMomentum = 0.8F;
  constexpr float kMemory = 0.995F;
  for (int row = 0; row < std::ssize(weights_); ++row) {
    if (std::exchange(touched_[row], 0) == 0 && row >= Network::kFirstInputRow) continue;
    const Row slope = std::exchange(slopes_[row], {});
    const float own_rate = rate * paces_[row].speed;
    if (own_rate == 0) continue;
    Moments moments = moments_[row];
    Row weights = weights_[row];
    moments.decayed = moments.decayed < 1e-6F ? 0 : moments.decayed * kMemory;
    const float unbias = 1 / (1 - moments.decayed);
    const float kept = 1 - (own_rate * paces_[row].forgetting);
    for (int unit = 0; unit < kWidth; ++unit) {
      // The tiny terms keep a dead unit's moments from sinking to denormals, which are slow.
      moments.mean[unit] += ((slope[unit] - moments.mean[unit]) * (1 - kMomentum)) + 1e-20F;
      moments.square[unit] +=
          (((slope[unit] * slope[unit]) - moments.square[unit]) * (1 - kMemory)) + 1e-20F;
      const float step = moments.mean[unit] / (std::sqrt(moments.square[unit] * unbias) + 1e-4F);
      const float moved = (weights[unit] * kept) - (own_rate * step);
      weights[unit] = moved < -kMost ? -kMost : (moved > kMost ? kMost : moved);
    }
    moments_[row] = moments;
    weights_[row] = weights;
  }
}

void Trainer::WriteTo(Network& network) const {
  for (std::size_t row = 0; row < weights_.size(); ++row) {
    if (paces_[row].speed == 0) continue;
    for (int unit = 0; unit < kWidth; ++unit) {
      network.rows[row][unit] =
          static_cast<std::int16_t>(std::round(weights_[row][unit] * Network::kOne));
    }
  }
}

}  // namespace tickclash::lab
