#pragma once

#include <algorithm>
#include <cmath>

namespace tickclash::ui {

/// Where the music is, in seconds.
struct Beat {
  double length = 0;  ///< 0 if there is no beat to keep.
  double position = 0;

  /// How long a tick of about `wanted` seconds, begun `ago`, must last to end on the beat or on an
  /// equal part of it.
  double Fit(double wanted, double ago) const {
    if (length <= 0) return wanted;
    const double part = length / std::max(1.0, std::round(length / wanted));
    const double start = position - ago;
    return (std::round((start + wanted) / part) * part) - start;
  }
};

}  // namespace tickclash::ui
