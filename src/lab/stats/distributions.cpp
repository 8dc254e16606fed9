#include "lab/stats/distributions.hpp"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

namespace tickclash::lab {
namespace {

namespace policies = boost::math::policies;

/// Plain doubles, as `long double` differs between machines; and NaN for a figure that is unknown.
using MathPolicy = policies::policy<policies::promote_double<false>,
                                    policies::domain_error<policies::ignore_error>,
                                    policies::overflow_error<policies::ignore_error>>;

boost::math::students_t_distribution<double, MathPolicy> StudentsT(double degrees) {
  // Beyond this many degrees of freedom, t is normal to five places.
  constexpr double kManyDegrees = 1e5;
  return {std::min(degrees, kManyDegrees)};
}

}  // namespace

double BetaShareBelow(double x, double a, double b) {
  return boost::math::ibeta(a, b, std::clamp(x, 0.0, 1.0), MathPolicy());
}

double BetaQuantile(double share, double a, double b) {
  return boost::math::ibeta_inv(a, b, share, MathPolicy());
}

double TwoSidedTail(double t, double degrees) { return 2 * cdf(StudentsT(degrees), -std::abs(t)); }

double CriticalT(double tail, double degrees) { return -quantile(StudentsT(degrees), tail / 2); }

}  // namespace tickclash::lab
