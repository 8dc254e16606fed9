#pragma once

#include <span>

#include "ui/kit/geometry.hpp"
#include "ui/kit/raster/bitmap.hpp"

// Antialiased shapes, in pixels. Those that take no colour are white, to be tinted when drawn.

namespace tickclash::ui {

struct RoundedBox {
  Rect rect;
  double radius = 0;
  double blur = 0;  ///< How far the edge fades on either side.
  Color top;
  Color bottom;
  Color border;
  double border_width = 0;
};

Bitmap RasteriseBox(int width, int height, const RoundedBox& box);
/// With round joins and ends.
Bitmap RasteriseStroke(int width, int height, std::span<const Vec2> points, double thickness);
Bitmap RasterisePolygon(int width, int height, std::span<const Vec2> points);
/// A disc that fades from its centre to nothing; the higher `falloff`, the sooner.
Bitmap RasteriseBlob(int size, double falloff);
/// One row that runs from one colour to the other.
Bitmap RasteriseRamp(int width, Color left, Color right);
Bitmap Silhouette(const Bitmap& bitmap);
/// The silhouette, grown by `amount` on every side, as is the bitmap.
Bitmap Thickened(const Bitmap& bitmap, int amount);

}  // namespace tickclash::ui
