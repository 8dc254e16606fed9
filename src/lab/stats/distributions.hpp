#pragma once

namespace tickclash::lab {

/// The share of a beta distribution that lies below `x`.
double BetaShareBelow(double x, double a, double b);

/// The value below which this share of a beta distribution lies.
double BetaQuantile(double share, double a, double b);

/// How likely Student's t is to lie further than `t` from 0, either way.
double TwoSidedTail(double t, double degrees);

/// The t whose `TwoSidedTail` is `tail`.
double CriticalT(double tail, double degrees);

}  // namespace tickclash::lab
