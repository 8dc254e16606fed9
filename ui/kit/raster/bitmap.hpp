#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "ui/kit/color.hpp"

namespace tickclash::ui {

/// Premultiplied 0xAARRGGBB.
using Pixel = std::uint32_t;

constexpr Pixel Premultiply(Color color) {
  const auto part = [&color](unsigned channel) { return (channel * color.a + 127) / 255; };
  return Pixel{color.a} << 24U | part(color.r) << 16U | part(color.g) << 8U | part(color.b);
}

struct PixelRect {
  int x = 0;
  int y = 0;
  int w = 0;
  int h = 0;

  constexpr bool Empty() const { return w <= 0 || h <= 0; }
  constexpr PixelRect Intersect(PixelRect other) const {
    const int left = std::max(x, other.x);
    const int top = std::max(y, other.y);
    return {left, top, std::min(x + w, other.x + other.w) - left,
            std::min(y + h, other.y + other.h) - top};
  }
};

struct Bitmap {
  Bitmap() = default;
  Bitmap(int width, int height)
      : w(width), h(height), pixels(static_cast<std::size_t>(width) * height) {}

  Pixel* Row(int y) { return pixels.data() + static_cast<std::size_t>(y) * w; }
  const Pixel* Row(int y) const { return pixels.data() + static_cast<std::size_t>(y) * w; }
  PixelRect Area() const { return {0, 0, w, h}; }

  int w = 0;
  int h = 0;
  std::vector<Pixel> pixels;
  bool opaque = false;  ///< A promise that allows copying instead of blending.
  int baseline = 0;     ///< Of text.
};

using SharedBitmap = std::shared_ptr<const Bitmap>;

}  // namespace tickclash::ui
