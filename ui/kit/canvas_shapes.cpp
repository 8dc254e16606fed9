#include <array>

#include "ui/kit/canvas_impl.hpp"
#include "ui/kit/motion.hpp"

namespace tickclash::ui {
namespace {

/// Places are rounded to quarter pixels, so that a shape that moves can be drawn from the cache.
double Quarter(double pixels) { return std::round(pixels * 4) / 4; }
int FloorToInt(double value) { return static_cast<int>(std::floor(value)); }
int CeilToInt(double value) { return static_cast<int>(std::ceil(value)); }

Rect BoundingBox(std::span<const Vec2> points) {
  Vec2 low = points[0];
  Vec2 high = points[0];
  for (const Vec2 point : points) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

}  // namespace

// Only a box's two ends are rasterised, with one column between them that is repeated.
void Canvas::Impl::DrawBox(Rect rect, RoundedBox box, Color tint) {
  if (rect.Empty() || !tint) return;
  const double unit = PixelsPerUnit();
  const int blur = CeilToInt(box.blur * unit);
  PixelRect area = ToPixels(rect);
  area = {area.x - blur, area.y - blur, std::max(area.w, 1) + 2 * blur,
          std::max(area.h, 1) + 2 * blur};
  if (!Visible(area)) return;
  box.blur = blur;
  box.radius = std::clamp(Quarter(box.radius * unit), 0.0, std::min(area.w, area.h) / 2.0 - blur);
  if (box.border_width > 0) box.border_width = std::max(1.0, std::round(box.border_width * unit));
  const int end = std::min(CeilToInt(box.radius + box.border_width) + 2 * blur, (area.w - 1) / 2);
  const int width = area.w - 2 * end <= 2 ? area.w : 2 * end + 1;
  box.rect = {box.blur, box.blur, width - 2 * box.blur, area.h - 2 * box.blur};
  const SharedBitmap bitmap = Fetch(shapes,
                                    CacheKey("box", width, area.h, box.radius, blur, box.top,
                                             box.bottom, box.border, box.border_width),
                                    [&] { return RasteriseBox(width, area.h, box); });
  if (width == area.w) return CopyAt(bitmap, area.x, area.y, tint);
  const Paint paint = PaintWith(tint);
  const auto copy = [&](int from, int from_width, int to, int to_width) {
    Now().surface->Copy(bitmap, {from, 0, from_width, area.h},
                        {area.x + to, area.y, to_width, area.h}, paint);
  };
  copy(0, end, 0, end);
  copy(end, 1, end, area.w - 2 * end);
  copy(end + 1, end, area.w - end, end);
}

void Canvas::Impl::DrawDisc(Vec2 center, double radius, Color color, double ring_width) {
  constexpr double kMaxRadius = 2048;
  const double outer = std::min(Quarter((radius + ring_width / 2) * PixelsPerUnit()), kMaxRadius);
  if (!(outer > 0) || !color) return;
  const Vec2 corner = ToPixels(center) - Vec2{outer, outer};
  const int size = CeilToInt(2 * outer) + 2;
  const PixelRect area{FloorToInt(corner.x), FloorToInt(corner.y), size, size};
  if (!Visible(area)) return;
  const Color fill = ring_width > 0 ? Color{} : kWhite;
  const RoundedBox disc{
      .rect = {Quarter(corner.x - area.x), Quarter(corner.y - area.y), 2 * outer, 2 * outer},
      .radius = outer,
      .top = fill,
      .bottom = fill,
      .border = kWhite,
      .border_width = Quarter(ring_width * PixelsPerUnit())};
  CopyAt(Fetch(shapes, CacheKey("disc", disc.rect.Origin(), outer, fill, disc.border_width),
               [&] { return RasteriseBox(size, size, disc); }),
         area.x, area.y, color);
}

void Canvas::Impl::DrawBlob(Rect rect, Color color, bool light) {
  if (!color || !Visible(ToPixels(rect))) return;
  constexpr int kSize = 128;
  const SharedBitmap blob = Fetch(shapes, CacheKey("blob", light),
                                  [light] { return RasteriseBlob(kSize, light ? 1.8 : 0.8); });
  const Vec2 step = rect.Size() * (PixelsPerUnit() / kSize);
  Now().surface->Warp(blob, {ToPixels(rect.Origin()), {step.x, 0}, {0, step.y}},
                      PaintWith(color, light));
}

void Canvas::Impl::DrawPath(std::span<const Vec2> points, Color color, double width) {
  if (points.size() < 2 || !color || Now().surface == nullptr) return;
  const double thickness = Quarter(width * PixelsPerUnit());
  const double margin = width / 2 + 2 / PixelsPerUnit();
  const PixelRect area =
      ToPixels(BoundingBox(points).Inset(-margin)).Intersect(PaintWith(color).clip);
  if (!Visible(area)) return;
  std::vector<Vec2> local;
  std::uint64_t key = CacheKey("path", area.w, area.h, thickness, width > 0);
  for (const Vec2 point : points) {
    const Vec2 pixel = ToPixels(point);
    key = CacheKey(key, local.emplace_back(Quarter(pixel.x - area.x), Quarter(pixel.y - area.y)));
  }
  const SharedBitmap bitmap = Fetch(shapes, key, [&] {
    return width > 0 ? RasteriseStroke(area.w, area.h, local, thickness)
                     : RasterisePolygon(area.w, area.h, local);
  });
  CopyAt(bitmap, area.x, area.y, color);
}

void Canvas::Fill(Rect rect, Color color, double radius) {
  if (radius > 0) {
    return impl_->DrawBox(rect, {.radius = radius, .top = kWhite, .bottom = kWhite}, color);
  }
  if (rect.Empty() || !color) return;
  PixelRect area = impl_->ToPixels(rect);
  area = {area.x, area.y, std::max(area.w, 1), std::max(area.h, 1)};
  if (!impl_->Visible(area)) return;
  impl_->Now().surface->Copy(impl_->white, impl_->white->Area(), area, impl_->PaintWith(color));
}

void Canvas::Stroke(Rect rect, Color color, double radius, double width) {
  impl_->DrawBox(rect, {.radius = radius, .border = kWhite, .border_width = width}, color);
}

void Canvas::Box(Rect rect, const BoxStyle& style) {
  impl_->DrawBox(rect,
                 {.radius = style.radius,
                  .top = style.fill,
                  .bottom = style.fill_bottom ? style.fill_bottom : style.fill,
                  .border = style.border,
                  .border_width = style.border ? style.border_width : 0},
                 kWhite);
}

void Canvas::Gradient(Rect rect, Color top, Color bottom) {
  impl_->DrawBox(rect, {.top = top, .bottom = bottom}, kWhite);
}

void Canvas::GradientAcross(Rect rect, Color left, Color right) {
  const PixelRect area = impl_->ToPixels(rect);
  if (!impl_->Visible(area)) return;
  const SharedBitmap ramp = Impl::Fetch(impl_->shapes, CacheKey("ramp", area.w, left, right),
                                        [&] { return RasteriseRamp(area.w, left, right); });
  impl_->Now().surface->Copy(ramp, ramp->Area(), area, impl_->PaintWith(kWhite));
}

void Canvas::Shadow(Rect rect, Color color, double radius, double blur) {
  impl_->DrawBox(rect, {.radius = radius + blur / 2, .blur = blur, .top = kWhite, .bottom = kWhite},
                 color);
}

void Canvas::Blob(Rect rect, Color color) { impl_->DrawBlob(rect, color, false); }

void Canvas::Glow(Vec2 center, double radius, Color color) {
  impl_->DrawBlob(Rect::Around(center, {2 * radius, 2 * radius}), color, true);
}

void Canvas::Circle(Vec2 center, double radius, Color color) {
  impl_->DrawDisc(center, radius, color, 0);
}

void Canvas::Ring(Vec2 center, double radius, Color color, double width) {
  if (width > 0) impl_->DrawDisc(center, radius, color, width);
}

void Canvas::Arc(Vec2 center, double radius, double from, double to, Color color, double width) {
  const int steps = std::clamp(CeilToInt(std::abs(to - from) / 4), 1, 180);
  std::vector<Vec2> points;
  for (int step = 0; step <= steps; ++step) {
    points.push_back(center + OnDial(from + (to - from) * step / steps, radius));
  }
  Polyline(points, color, width);
}

void Canvas::Line(Vec2 from, Vec2 to, Color color, double width) {
  const std::array ends{from, to};
  const Rect box = BoundingBox(ends);
  // A thin, level or upright line is crisper as a whole number of pixels.
  const double unit = impl_->PixelsPerUnit();
  const double crisp = std::max(1.0, std::round(width * unit)) / unit;
  if (width > 0 && width <= 3 && (box.w == 0 || box.h == 0)) {
    Fill(box.w == 0 ? box.Inset(-crisp / 2, 0) : box.Inset(0, -crisp / 2), color);
  } else {
    Polyline(ends, color, width);
  }
}

void Canvas::DashedLine(Vec2 from, Vec2 to, Color color, double width, double dash) {
  const double length = Length(to - from);
  if (impl_->Now().surface == nullptr || dash <= 0) return;
  for (int index = 0; 2 * index * dash < length; ++index) {
    const double start = 2 * index * dash;
    Line(Lerp(from, to, start / length), Lerp(from, to, std::min(1.0, (start + dash) / length)),
         color, width);
  }
}

void Canvas::Polyline(std::span<const Vec2> points, Color color, double width) {
  if (width > 0) impl_->DrawPath(points, color, width);
}

void Canvas::Curve(Vec2 from, Vec2 control, Vec2 to, Color color, double width) {
  constexpr int kSteps = 32;
  std::array<Vec2, kSteps + 1> points;
  for (int step = 0; step <= kSteps; ++step) {
    points[step] = Bezier(from, control, to, static_cast<double>(step) / kSteps);
  }
  Polyline(points, color, width);
}

void Canvas::Polygon(std::span<const Vec2> points, Color color) {
  impl_->DrawPath(points, color, 0);
}

void Canvas::Diamond(Vec2 center, double radius, Color color) {
  Polygon(std::array{center + Vec2{0, -radius}, center + Vec2{radius, 0}, center + Vec2{0, radius},
                     center + Vec2{-radius, 0}},
          color);
}

}  // namespace tickclash::ui
