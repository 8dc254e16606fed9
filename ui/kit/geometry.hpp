#pragma once

#include <algorithm>
#include <cmath>

namespace tickclash::ui {

inline constexpr double kPi = 3.14159265358979323846;

/// A point or a size in logical units. The y axis points down.
struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr bool operator==(Vec2, Vec2) = default;
};

inline double Length(Vec2 v) { return std::sqrt(v.x * v.x + v.y * v.y); }

/// The point `radius` from the origin, `degrees` clockwise from twelve o'clock.
inline Vec2 OnDial(double degrees, double radius) {
  return {radius * std::sin(degrees * kPi / 180), -radius * std::cos(degrees * kPi / 180)};
}

struct Rect {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;

  static constexpr Rect Around(Vec2 center, Vec2 size) {
    return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
  }

  constexpr double Right() const { return x + w; }
  constexpr double Bottom() const { return y + h; }
  constexpr Vec2 Origin() const { return {x, y}; }
  constexpr Vec2 Size() const { return {w, h}; }
  constexpr Vec2 Center() const { return {x + w / 2, y + h / 2}; }
  constexpr bool Empty() const { return w <= 0 || h <= 0; }
  constexpr bool Contains(Vec2 p) const {
    return p.x >= x && p.x < Right() && p.y >= y && p.y < Bottom();
  }
  constexpr Rect Moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
  /// Smaller on every side; larger for negative amounts.
  constexpr Rect Inset(double dx, double dy) const {
    return {x + dx, y + dy, w - 2 * dx, h - 2 * dy};
  }
  constexpr Rect Inset(double amount) const { return Inset(amount, amount); }
  constexpr Rect Intersect(Rect other) const {
    const double left = std::max(x, other.x);
    const double top = std::max(y, other.y);
    return {left, top, std::max(0.0, std::min(Right(), other.Right()) - left),
            std::max(0.0, std::min(Bottom(), other.Bottom()) - top)};
  }

  /// Layout by cutting: each returns a strip and removes it, and then `gap`, from this rectangle.
  constexpr Rect CutTop(double height, double gap = 0) {
    const Rect strip{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  constexpr Rect CutBottom(double height, double gap = 0) {
    h -= height + gap;
    return {x, Bottom() + gap, w, height};
  }
  constexpr Rect CutLeft(double width, double gap = 0) {
    const Rect strip{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  constexpr Rect CutRight(double width, double gap = 0) {
    w -= width + gap;
    return {Right() + gap, y, width, h};
  }

  /// One of `count` equal columns or rows.
  constexpr Rect Column(int index, int count, double gap = 0) const {
    const double step = (w + gap) / count;
    return {x + index * step, y, step - gap, h};
  }
  constexpr Rect Row(int index, int count, double gap = 0) const {
    const double step = (h + gap) / count;
    return {x, y + index * step, w, step - gap};
  }

  friend constexpr bool operator==(Rect, Rect) = default;
};

}  // namespace tickclash::ui
