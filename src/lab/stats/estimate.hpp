#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace tickclash::lab {

/// The chance that an interval misses the truth.
inline constexpr double kRisk = 0.05;

/// A measured value and its 95% interval. With nothing to go on the mean is NaN, and a bound that
/// cannot be told is infinite.
struct Estimate {
  double mean = 0;
  double low = 0;
  double high = 0;

  bool IsKnown() const { return !std::isnan(mean); }
  double Width() const { return high - low; }
  bool Covers(double value) const { return low <= value && value <= high; }
};

/// With an interval so much wider that those of `count` such estimates all hold together, 95% of
/// the time (Bonferroni's method).
Estimate OneOfMany(const Estimate& estimate, std::size_t count);

/// Successes in independent trials, with the exact interval of Clopper and Pearson, which covers
/// the truth at least 95% of the time however near 0 or 1 it is.
Estimate RateOf(double successes, double trials, double risk = kRisk);

/// The exact chance of a count at least this far out, to either side, if the rate is `expected`.
double RateSurprise(double successes, double trials, double expected);

/// What one independent sample, a fight or a whole run, adds to a `Ratio`.
struct Share {
  double amount = 0;
  double out_of = 1;
};

/// A total amount over a total count, such as health lost per fight. The fights of one run are not
/// independent of each other, so a run is added as one sample, and the interval allows for that.
class Ratio {
 public:
  void Add(Share share) {
    if (share.out_of == 0) return;
    samples_ += 1;
    amount_ += share.amount;
    out_of_ += share.out_of;
    amount_squares_ += share.amount * share.amount;
    products_ += share.amount * share.out_of;
    out_of_squares_ += share.out_of * share.out_of;
  }

  std::int64_t samples() const { return static_cast<std::int64_t>(samples_); }
  std::int64_t amount() const { return static_cast<std::int64_t>(amount_); }
  std::int64_t count() const { return static_cast<std::int64_t>(out_of_); }

  /// With Student's interval.
  Estimate Mean() const;
  /// For amounts that count some of `out_of`: `RateOf` at the effective sample size.
  Estimate Rate(double risk = kRisk) const;
  /// The chance of a mean at least this far from `expected` if that were the truth.
  /// `doubt` is the variance of `expected`, if that was measured too.
  double Surprise(double expected, double doubt = 0) const;
  /// Of the mean.
  double Variance() const;
  /// As if the other samples of `all`, of which these are some, had been added with no amount.
  Ratio Among(const Ratio& all) const;

 private:
  double samples_ = 0;
  double amount_ = 0;
  double out_of_ = 0;
  double amount_squares_ = 0;
  double products_ = 0;
  double out_of_squares_ = 0;
};

/// The change in a `Ratio` over pairs of samples that share their seed.
class PairedRatio {
 public:
  void Add(Share base, Share variant);

  /// Variant minus base. If every sample was one win or loss, the interval is that of Bonett and
  /// Price, which holds when few pairs differ, or none.
  Estimate Change() const;

 private:
  Estimate ChangeOfRate() const;

  double pairs_ = 0;
  bool all_trials_ = true;
  // Of the base's amount and count, then the variant's.
  std::array<double, 4> sums_{};
  std::array<std::array<double, 4>, 4> products_{};
};

/// Which of these p-values stay below 5% once their number is allowed for (Holm's method): the
/// chance that any is marked by luck is at most 5%.
std::vector<bool> StandOut(std::span<const double> p_values);

}  // namespace tickclash::lab
