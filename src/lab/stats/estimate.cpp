#include "lab/stats/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "lab/stats/distributions.hpp"

namespace tickclash::lab {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kUnknown = std::numeric_limits<double>::quiet_NaN();

Estimate Around(double mean, double variance, double samples) {
  if (samples < 2) return {mean, -kInfinity, kInfinity};
  const double reach = CriticalT(kRisk, samples - 1) * std::sqrt(variance);
  return {mean, mean - reach, mean + reach};
}

bool IsTrial(Share share) { return share.out_of == 1 && (share.amount == 0 || share.amount == 1); }

}  // namespace

Estimate OneOfMany(const Estimate& estimate, std::size_t count) {
  if (count < 2) return estimate;
  constexpr double kManyDegrees = 1000;
  const double stretch =
      CriticalT(kRisk / static_cast<double>(count), kManyDegrees) / CriticalT(kRisk, kManyDegrees);
  return {estimate.mean, estimate.mean - (stretch * (estimate.mean - estimate.low)),
          estimate.mean + (stretch * (estimate.high - estimate.mean))};
}

Estimate RateOf(double successes, double trials, double risk) {
  if (trials <= 0) return {kUnknown, 0, 1};
  const double failures = trials - successes;
  return {successes / trials, successes <= 0 ? 0 : BetaQuantile(risk / 2, successes, failures + 1),
          failures <= 0 ? 1 : BetaQuantile(1 - (risk / 2), successes + 1, failures)};
}

double RateSurprise(double successes, double trials, double expected) {
  const double failures = trials - successes;
  const double at_least = successes <= 0 ? 1 : BetaShareBelow(expected, successes, failures + 1);
  const double at_most = failures <= 0 ? 1 : 1 - BetaShareBelow(expected, successes + 1, failures);
  return std::min(1.0, 2 * std::min(at_least, at_most));
}

double Ratio::Variance() const {
  if (samples_ < 2) return kInfinity;
  const double mean = amount_ / out_of_;
  const double residuals =
      amount_squares_ - (2 * mean * products_) + (mean * mean * out_of_squares_);
  return std::max(0.0, residuals) / (out_of_ * out_of_) * samples_ / (samples_ - 1);
}

Ratio Ratio::Among(const Ratio& all) const {
  Ratio wider = *this;
  wider.samples_ = all.samples_;
  wider.out_of_ = all.out_of_;
  wider.out_of_squares_ = all.out_of_squares_;
  return wider;
}

Estimate Ratio::Mean() const {
  return Around(samples_ == 0 ? kUnknown : amount_ / out_of_, Variance(), samples_);
}

Estimate Ratio::Rate(double risk) const {
  if (samples_ == out_of_) return RateOf(amount_, out_of_, risk);
  const double rate = amount_ / out_of_;
  const double variance = Variance();
  // Without any spread to go by, only the samples themselves can be taken as independent.
  const double trials =
      variance > 0 ? std::clamp(rate * (1 - rate) / variance, samples_, out_of_) : samples_;
  Estimate estimate = RateOf(rate * trials, trials, risk);
  estimate.mean = rate;
  return estimate;
}

double Ratio::Surprise(double expected, double doubt) const {
  if (samples_ < 2) return 1;
  const double gap = (amount_ / out_of_) - expected;
  return gap == 0 ? 1 : TwoSidedTail(gap / std::sqrt(Variance() + doubt), samples_ - 1);
}

void PairedRatio::Add(Share base, Share variant) {
  if (base.out_of == 0 && variant.out_of == 0) return;
  pairs_ += 1;
  all_trials_ &= IsTrial(base) && IsTrial(variant);
  const std::array values{base.amount, base.out_of, variant.amount, variant.out_of};
  for (std::size_t row = 0; row < values.size(); ++row) {
    sums_[row] += values[row];
    for (std::size_t column = 0; column < values.size(); ++column) {
      products_[row][column] += values[row] * values[column];
    }
  }
}

Estimate PairedRatio::ChangeOfRate() const {
  constexpr double kNormalQuantile = 1.959963984540054;
  const double both = products_[0][2];
  const double gain = (sums_[2] - both + 1) / (pairs_ + 2);
  const double loss = (sums_[0] - both + 1) / (pairs_ + 2);
  const double centre = gain - loss;
  const double reach =
      kNormalQuantile * std::sqrt((gain + loss - (centre * centre)) / (pairs_ + 2));
  const double mean = (sums_[2] - sums_[0]) / pairs_;
  return {mean, std::clamp(centre - reach, -1.0, mean), std::clamp(centre + reach, mean, 1.0)};
}

Estimate PairedRatio::Change() const {
  if (sums_[1] == 0 || sums_[3] == 0) return {kUnknown, -kInfinity, kInfinity};
  if (all_trials_) return ChangeOfRate();
  const double base = sums_[0] / sums_[1];
  const double variant = sums_[2] / sums_[3];
  // How the difference moves with each of the four sums.
  const std::array slopes{-1 / sums_[1], base / sums_[1], 1 / sums_[3], -variant / sums_[3]};
  const auto block = [&](std::size_t rows, std::size_t columns) {
    double sum = 0;
    for (std::size_t row = rows; row < rows + 2; ++row) {
      for (std::size_t column = columns; column < columns + 2; ++column) {
        sum += slopes[row] * slopes[column] * products_[row][column];
      }
    }
    return sum;
  };
  // Summed by blocks, two equal sides cancel exactly.
  const double variance = std::max(0.0, block(0, 0) + block(2, 2) + (2 * block(0, 2)));
  return Around(variant - base, variance * pairs_ / std::max(1.0, pairs_ - 1), pairs_);
}

std::vector<bool> StandOut(std::span<const double> p_values) {
  std::vector<std::size_t> order(p_values.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](auto a, auto b) { return p_values[a] < p_values[b]; });
  std::vector<bool> marked(p_values.size());
  auto left = static_cast<double>(order.size());
  for (const std::size_t index : order) {
    if (p_values[index] * left-- > kRisk) break;
    marked[index] = true;
  }
  return marked;
}

}  // namespace tickclash::lab
