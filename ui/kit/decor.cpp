#include "ui/kit/decor.hpp"

#include <array>

#include "ui/kit/raster/cache.hpp"

namespace tickclash::ui {
namespace {

/// Calls `draw` with each corner and the direction that leads inward from it.
template <class Draw>
void ForEachCorner(Rect rect, Draw draw) {
  draw(Vec2{rect.x, rect.y}, Vec2{1, 1});
  draw(Vec2{rect.Right(), rect.y}, Vec2{-1, 1});
  draw(Vec2{rect.x, rect.Bottom()}, Vec2{1, -1});
  draw(Vec2{rect.Right(), rect.Bottom()}, Vec2{-1, -1});
}

void DrawCornerFitting(Canvas& canvas, Vec2 corner, Vec2 inward) {
  const Palette& colors = canvas.colors();
  std::array<Vec2, 10> outline{{{-2, 3},
                                {3, -2},
                                {34, -2},
                                {28, 3},
                                {17, 3},
                                {14, 10},
                                {10, 14},
                                {3, 17},
                                {3, 28},
                                {-2, 34}}};
  for (Vec2& point : outline) point = corner + Vec2{point.x * inward.x, point.y * inward.y};
  canvas.Polyline(outline, colors.ink, 3);
  canvas.Polygon(outline, colors.accent.Darker(inward.y > 0 ? 0.1 : 0.3));
  canvas.Circle(corner + inward * 6, 2.2, colors.ink);
}

/// A line that fades away from `from`, with a lozenge at that end.
void DrawFlourish(Canvas& canvas, Vec2 from, double length) {
  const Color brass = canvas.colors().accent;
  if (length > 0) {
    canvas.GradientAcross({from.x, from.y - 0.5, length, 1}, brass, brass.Alpha(0));
  } else {
    canvas.GradientAcross({from.x + length, from.y - 0.5, -length, 1}, brass.Alpha(0), brass);
  }
  canvas.Diamond(from, 4, brass);
}

}  // namespace

void Backdrop(Canvas& canvas, std::string_view picture, double dim, double foot) {
  const Rect all = canvas.Bounds();
  canvas.Cached(CacheKey("backdrop", picture, dim, foot), all.Size(), all, {}, [&] {
    const Color dark = canvas.colors().backdrop;
    canvas.Gradient(all, canvas.colors().night, dark);
    canvas.Picture(picture, all, {.fit = Fit::kCover});
    canvas.Fill(all, dark.Alpha(dim));
    const Color edge = dark.Alpha(0.55);
    canvas.GradientAcross({0, 0, 200, all.h}, edge, dark.Alpha(0));
    canvas.GradientAcross({all.w - 200, 0, 200, all.h}, dark.Alpha(0), edge);
    canvas.Gradient({0, 0, all.w, 110}, edge, dark.Alpha(0));
    canvas.Gradient({0, all.h - 140, all.w, 140}, dark.Alpha(0), edge);
    const Color ink = canvas.colors().ink;
    canvas.Gradient({0, all.h - foot, all.w, foot}, ink.Alpha(0), ink.Alpha(0.85));
  });
}

void Panel(Canvas& canvas, Rect rect) {
  const Palette& colors = canvas.colors();
  canvas.Shadow(rect.Moved({0, 8}), kBlack.Alpha(0.65), 8, 22);
  canvas.Box(rect.Inset(-2), {.fill = colors.panel.Toward(colors.slate, 0.22),
                              .fill_bottom = colors.panel.Toward(colors.ink, 0.6),
                              .radius = 7,
                              .border = colors.ink,
                              .border_width = 2});
  canvas.Stroke(rect, colors.accent.Darker(0.45), 5, 2);
  canvas.Stroke(rect.Inset(7), colors.accent.Alpha(0.16), 2, 1);
  ForEachCorner(rect, [&](Vec2 corner, Vec2 inward) { DrawCornerFitting(canvas, corner, inward); });
}

void Plate(Canvas& canvas, Rect rect, Color edge) {
  const Palette& colors = canvas.colors();
  canvas.Box(rect, {.fill = colors.panel.Toward(colors.slate, 0.3),
                    .fill_bottom = colors.panel.Toward(colors.ink, 0.25),
                    .radius = 6,
                    .border = edge ? edge : colors.slate});
}

void Well(Canvas& canvas, Rect rect) {
  const Palette& colors = canvas.colors();
  canvas.Box(rect, {.fill = colors.ink.Alpha(0.8),
                    .fill_bottom = colors.ink.Alpha(0.5),
                    .radius = 6,
                    .border = colors.slate.Alpha(0.55)});
}

void Heading(Canvas& canvas, std::string_view text, Rect rect, double size) {
  const Rect words = canvas.Text(text, rect,
                                 {.size = size,
                                  .font = Font::kTitle,
                                  .color = canvas.colors().focus,
                                  .align = Align::kCenter,
                                  .min_size = size * 0.55,
                                  .outline = canvas.colors().ink});
  constexpr double kGap = 22;
  const double length = std::min(170.0, words.x - rect.x - kGap);
  if (length < 20) return;
  DrawFlourish(canvas, {words.x - kGap, words.Center().y + 1}, -length);
  DrawFlourish(canvas, {words.Right() + kGap, words.Center().y + 1}, length);
}

void Divider(Canvas& canvas, Rect rect) {
  const Canvas::Scope quiet = canvas.Fade(0.7);
  DrawFlourish(canvas, rect.Center(), -rect.w / 2);
  DrawFlourish(canvas, rect.Center(), rect.w / 2);
}

void Meter(Canvas& canvas, Rect rect, double share, Color color) {
  const Palette& colors = canvas.colors();
  const double radius = std::min(rect.h / 2, 5.0);
  canvas.Box(rect, {.fill = colors.ink, .radius = radius, .border = colors.slate});
  if (!(share > 0)) return;
  Rect filled = rect.Inset(2);
  filled.w = std::max(2.0, filled.w * std::min(share, 1.0));
  canvas.Box(
      filled,
      {.fill = color.Lighter(0.18), .fill_bottom = color.Darker(0.25), .radius = radius - 2});
}

void IconLabel(Canvas& canvas, std::string_view icon, std::string_view text, Rect rect,
               const TextStyle& style) {
  canvas.Icon(icon, rect.CutLeft(rect.h, 5));
  canvas.Text(text, rect, style);
}

void KeyCap(Canvas& canvas, std::string_view key, Rect rect) {
  const Palette& colors = canvas.colors();
  canvas.Fill(rect, colors.ink, 5);
  const Rect top{rect.x + 1, rect.y + 1, rect.w - 2, rect.h - 4};
  canvas.Box(top, {.fill = colors.slate.Lighter(0.08),
                   .fill_bottom = colors.slate.Darker(0.15),
                   .radius = 4,
                   .border = colors.steel.Alpha(0.6)});
  canvas.Text(key, top.Inset(2, 0),
              {.size = std::clamp(rect.h * 0.58, 11.0, 15.0),
               .font = Font::kBold,
               .align = Align::kCenter,
               .min_size = 10});
}

void FocusRing(Canvas& canvas, Rect rect) {
  const double arm = std::min({13.0, rect.w / 3, rect.h / 3});
  ForEachCorner(rect.Inset(-4), [&](Vec2 corner, Vec2 inward) {
    const std::array bracket{corner + Vec2{arm * inward.x, 0}, corner,
                             corner + Vec2{0, arm * inward.y}};
    canvas.Polyline(bracket, canvas.colors().ink, 5.5);
    canvas.Polyline(bracket, canvas.colors().focus, 2.5);
  });
}

}  // namespace tickclash::ui
