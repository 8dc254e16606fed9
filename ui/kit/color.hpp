#pragma once

#include <algorithm>
#include <cstdint>

namespace tickclash::ui {

/// Straight (not premultiplied) sRGB. The default is transparent, which styles read as "not set".
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  constexpr explicit operator bool() const { return a != 0; }

  /// This colour with its opacity multiplied by 0 to 1.
  constexpr Color Alpha(double opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.0, 1.0))};
  }

  /// The colour `share` (0 to 1) of the way to `other`.
  constexpr Color Toward(Color other, double share) const {
    const auto mix = [t = std::clamp(share, 0.0, 1.0)](int from, int to) {
      return static_cast<std::uint8_t>(from + (to - from) * t);
    };
    return {mix(r, other.r), mix(g, other.g), mix(b, other.b), mix(a, other.a)};
  }
  constexpr Color Lighter(double share) const { return Toward({255, 255, 255, a}, share); }
  constexpr Color Darker(double share) const { return Toward({0, 0, 0, a}, share); }

  friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color kWhite{255, 255, 255, 255};
inline constexpr Color kBlack{0, 0, 0, 255};

}  // namespace tickclash::ui
