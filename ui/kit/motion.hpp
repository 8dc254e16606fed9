#pragma once

#include <algorithm>
#include <cmath>

#include "ui/kit/geometry.hpp"

namespace tickclash::ui {

/// How far `time` is through `start` to `start + length`, from 0 to 1.
constexpr double Progress(double time, double start, double length) {
  return length <= 0 ? (time >= start ? 1 : 0) : std::clamp((time - start) / length, 0.0, 1.0);
}

// Easings map 0..1 to 0..1.
constexpr double EaseIn(double t) { return t * t * t; }
constexpr double EaseOut(double t) { return 1 - EaseIn(1 - t); }
constexpr double EaseInOut(double t) { return t * t * (3 - 2 * t); }
/// Overshoots by a tenth, then settles.
constexpr double EaseOutBack(double t) { return 1 + (t - 1) * (t - 1) * (2.7 * (t - 1) + 1.7); }
/// Rises from 0 to 1 and falls back.
constexpr double ThereAndBack(double t) { return 4 * t * (1 - t); }

/// For numbers and `Vec2`.
template <class T>
constexpr T Lerp(T from, T to, double t) {
  return from + (to - from) * t;
}
constexpr Rect Lerp(Rect from, Rect to, double t) {
  return {Lerp(from.x, to.x, t), Lerp(from.y, to.y, t), Lerp(from.w, to.w, t),
          Lerp(from.h, to.h, t)};
}

/// A point of the quadratic curve that leaves `from` toward `control` and ends at `to`.
constexpr Vec2 Bezier(Vec2 from, Vec2 control, Vec2 to, double t) {
  return Lerp(Lerp(from, control, t), Lerp(control, to, t), t);
}

/// Moves a number or `Vec2` toward a target, the same at any frame rate. It covers about two
/// thirds of the way in 1 / `rate` seconds.
template <class T>
T Approach(T value, T target, double rate, double seconds) {
  return Lerp(value, target, 1 - std::exp(-rate * seconds));
}

/// Swings between -1 and 1 once each `period`.
inline double Wave(double time, double period) { return std::sin(2 * kPi * time / period); }

}  // namespace tickclash::ui
