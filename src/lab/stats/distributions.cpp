#include "lab/stats/distributions.hpp"

#include <algorithm>
#include <cmath>

namespace tickclash::lab {
namespace {

/// Beyond this many degrees of freedom, t is normal to five places.
constexpr double kManyDegrees = 1e5;

/// The continued fraction of DLMF 8.17.22, by Lentz's method.
double BetaFraction(double x, double a, double b) {
  constexpr double kTiny = 1e-300;
  constexpr int kMaxSteps = 200'000;
  const auto away_from_zero = [](double value) { return std::abs(value) < kTiny ? kTiny : value; };
  double value = 1;
  double upper = 1;
  double lower = 0;
  for (int step = 1; step < kMaxSteps; ++step) {
    const double m = std::floor(step / 2.0);
    const double numerator = step % 2 == 0 ? m * (b - m) : -(a + m) * (a + b + m);
    const double term = numerator * x / ((a + step - 1) * (a + step));
    lower = 1 / away_from_zero(1 + (term * lower));
    upper = away_from_zero(1 + (term / upper));
    value *= upper * lower;
    if (std::abs((upper * lower) - 1) < 1e-13) break;
  }
  return 1 / value;
}

}  // namespace

double BetaShareBelow(double x, double a, double b) {
  if (x <= 0 || x >= 1) return x <= 0 ? 0 : 1;
  const double scale = std::exp(std::lgamma(a + b) - std::lgamma(a) - std::lgamma(b) +
                                (a * std::log(x)) + (b * std::log1p(-x)));
  // The fraction converges quickly only on one side of the mean.
  if (x < (a + 1) / (a + b + 2)) return scale * BetaFraction(x, a, b) / a;
  return 1 - (scale * BetaFraction(1 - x, b, a) / b);
}

double BetaQuantile(double share, double a, double b) {
  double low = 0;
  double high = 1;
  for (int step = 0; step < 50; ++step) {
    const double middle = (low + high) / 2;
    (BetaShareBelow(middle, a, b) < share ? low : high) = middle;
  }
  return (low + high) / 2;
}

double TwoSidedTail(double t, double degrees) {
  degrees = std::min(degrees, kManyDegrees);
  return BetaShareBelow(degrees / (degrees + (t * t)), degrees / 2, 0.5);
}

double CriticalT(double tail, double degrees) {
  degrees = std::min(degrees, kManyDegrees);
  const double x = BetaQuantile(tail, degrees / 2, 0.5);
  return std::sqrt(degrees * (1 - x) / x);
}

}  // namespace tickclash::lab
