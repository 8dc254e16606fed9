#include "ui/kit/raster/shapes.hpp"

#include <numbers>

#include "ui/kit/motion.hpp"

namespace tickclash::ui {
namespace {

double Saturate(double value) { return std::clamp(value, 0.0, 1.0); }

Pixel WhitePixel(double coverage) {
  // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and lround is a call per pixel.
  return static_cast<Pixel>(Saturate(coverage) * 255 + 0.5) * 0x01010101U;
}

Pixel Covered(Pixel pixel, double coverage) {
  const auto weight = static_cast<Pixel>(coverage * 256);
  constexpr Pixel kEven = 0x00FF00FF;
  return ((pixel & kEven) * weight >> 8U & kEven) | ((pixel >> 8U & kEven) * weight & ~kEven);
}

/// Negative inside the box.
double DistanceToBox(Vec2 point, const RoundedBox& box) {
  const Vec2 offset = point - box.rect.Center();
  const double x = std::abs(offset.x) - box.rect.w / 2 + box.radius;
  const double y = std::abs(offset.y) - box.rect.h / 2 + box.radius;
  return (x > 0 && y > 0 ? Length({x, y}) : std::max(x, y)) - box.radius;
}

void StampSegment(Bitmap& bitmap, Vec2 from, Vec2 to, double radius) {
  const Vec2 along = to - from;
  const double length_squared = std::max(along.x * along.x + along.y * along.y, 1e-9);
  const auto low = [radius](double a, double b, int size) {
    return static_cast<int>(std::clamp<double>(std::min(a, b) - radius - 1, 0, size));
  };
  const auto high = [radius](double a, double b, int size) {
    return static_cast<int>(std::clamp<double>(std::max(a, b) + radius + 2, 0, size));
  };
  for (int y = low(from.y, to.y, bitmap.h); y < high(from.y, to.y, bitmap.h); ++y) {
    Pixel* row = bitmap.Row(y);
    for (int x = low(from.x, to.x, bitmap.w); x < high(from.x, to.x, bitmap.w); ++x) {
      const Vec2 offset = Vec2{x + 0.5, y + 0.5} - from;
      const double t = Saturate((offset.x * along.x + offset.y * along.y) / length_squared);
      row[x] = std::max(row[x], WhitePixel(radius + 0.5 - Length(offset - along * t)));
    }
  }
}

/// Adds the steps in coverage that a scanline makes, so that their running sum is the coverage.
void AddScanline(std::span<const Vec2> points, double y, std::vector<double>& crossings,
                 std::vector<double>& steps) {
  crossings.clear();
  Vec2 from = points.back();
  for (const Vec2 to : points) {
    if ((from.y <= y) != (to.y <= y)) {
      crossings.push_back(Lerp(from.x, to.x, (y - from.y) / (to.y - from.y)));
    }
    from = to;
  }
  std::sort(crossings.begin(), crossings.end());
  double sign = 1;
  for (const double crossing : crossings) {
    const double x = std::clamp(crossing, 0.0, static_cast<double>(steps.size() - 2));
    const int column = static_cast<int>(x);
    steps[column] += sign * (column + 1 - x);
    steps[column + 1] += sign * (x - column);
    sign = -sign;
  }
}

}  // namespace

Bitmap RasteriseBox(int width, int height, const RoundedBox& box) {
  Bitmap bitmap(width, height);
  const Pixel border = Premultiply(box.border);
  for (int y = 0; y < height; ++y) {
    const Pixel fill = Premultiply(box.top.Toward(box.bottom, (y + 0.5 - box.rect.y) / box.rect.h));
    const Pixel edge = border + Covered(fill, 1 - box.border.a / 255.0);
    Pixel* row = bitmap.Row(y);
    for (int x = 0; x < width; ++x) {
      const double distance = DistanceToBox({x + 0.5, y + 0.5}, box);
      if (box.blur > 0) {
        row[x] = Covered(fill, EaseInOut(Saturate(0.5 - distance / (2 * box.blur))));
      } else if (distance <= -0.5 - box.border_width) {
        row[x] = fill;
      } else if (distance < 0.5) {
        const double inside = Saturate(0.5 - distance - box.border_width);
        row[x] = Covered(fill, inside) + Covered(edge, Saturate(0.5 - distance) - inside);
      }
    }
  }
  return bitmap;
}

Bitmap RasteriseStroke(int width, int height, std::span<const Vec2> points, double thickness) {
  // Short pieces keep the work near the line instead of in all of a diagonal's bounding box.
  const double piece_length = 16 + thickness;
  constexpr double kMaxPieces = 512;
  Bitmap bitmap(width, height);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const double pieces =
        std::min(std::floor(Length(points[i] - points[i - 1]) / piece_length) + 1, kMaxPieces);
    for (int piece = 0; piece < pieces; ++piece) {
      StampSegment(bitmap, Lerp(points[i - 1], points[i], piece / pieces),
                   Lerp(points[i - 1], points[i], (piece + 1) / pieces), thickness / 2);
    }
  }
  return bitmap;
}

Bitmap RasterisePolygon(int width, int height, std::span<const Vec2> points) {
  constexpr int kScanlinesPerPixel = 8;
  Bitmap bitmap(width, height);
  std::vector<double> crossings;
  std::vector<double> steps;
  for (int y = 0; y < height; ++y) {
    steps.assign(width + 2, 0);
    for (int line = 0; line < kScanlinesPerPixel; ++line) {
      AddScanline(points, y + (line + 0.5) / kScanlinesPerPixel, crossings, steps);
    }
    double sum = 0;
    for (int x = 0; x < width; ++x) {
      sum += steps[x];
      bitmap.Row(y)[x] = WhitePixel(sum / kScanlinesPerPixel);
    }
  }
  return bitmap;
}

Bitmap RasteriseBlob(int size, double falloff) {
  Bitmap bitmap(size, size);
  const double radius = size / 2.0;
  for (int y = 0; y < size; ++y) {
    for (int x = 0; x < size; ++x) {
      const double nearness = 1 - Length({x + 0.5 - radius, y + 0.5 - radius}) / radius;
      bitmap.Row(y)[x] = WhitePixel(std::pow(EaseInOut(Saturate(nearness)), falloff));
    }
  }
  return bitmap;
}

Bitmap RasteriseRamp(int width, Color left, Color right) {
  Bitmap bitmap(width, 1);
  for (int x = 0; x < width; ++x) {
    bitmap.pixels[x] = Premultiply(left.Toward(right, (x + 0.5) / width));
  }
  return bitmap;
}

// Distances to the shape spread from neighbour to neighbour, first downward and then upward.
Bitmap Thickened(const Bitmap& bitmap, int amount) {
  Bitmap result(bitmap.w + 2 * amount, bitmap.h + 2 * amount);
  result.baseline = bitmap.baseline + amount;
  const int pitch = result.w + 2;
  std::vector<double> distances(static_cast<std::size_t>(pitch) * (result.h + 2), amount + 1);
  const auto at = [&](int x, int y) -> double& { return distances[(y + 1) * pitch + x + 1]; };
  for (int y = 0; y < bitmap.h; ++y) {
    for (int x = 0; x < bitmap.w; ++x) {
      const Pixel alpha = bitmap.Row(y)[x] >> 24U;
      if (alpha > 0) at(x + amount, y + amount) = 1 - alpha / 255.0;
    }
  }
  for (const int step : {1, -1}) {
    for (int row = 0; row < result.h; ++row) {
      for (int column = 0; column < result.w; ++column) {
        const int x = step > 0 ? column : result.w - 1 - column;
        const int y = step > 0 ? row : result.h - 1 - row;
        at(x, y) =
            std::min({at(x, y), std::min(at(x - step, y), at(x, y - step)) + 1,
                      std::min(at(x - 1, y - step), at(x + 1, y - step)) + std::numbers::sqrt2});
        if (step < 0) result.Row(y)[x] = WhitePixel(amount + 1 - at(x, y));
      }
    }
  }
  return result;
}

Bitmap Silhouette(const Bitmap& bitmap) {
  Bitmap shape = bitmap;
  for (Pixel& pixel : shape.pixels) pixel = (pixel >> 24U) * 0x01010101U;
  return shape;
}

}  // namespace tickclash::ui
