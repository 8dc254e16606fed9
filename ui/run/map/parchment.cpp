#include "ui/run/map/parchment.hpp"

#include <vector>

#include "core/hash.hpp"
#include "ui/kit/motion.hpp"

namespace tickclash::ui::runs {
namespace {

std::vector<Vec2> TornOutline(Rect rect) {
  constexpr double kStride = 22;
  const std::vector<Vec2> corners = {rect.Origin(),
                                     {rect.Right(), rect.y},
                                     {rect.Right(), rect.Bottom()},
                                     {rect.x, rect.Bottom()}};
  std::vector<Vec2> outline;
  for (int side = 0; side < 4; ++side) {
    const Vec2 from = corners[side];
    const Vec2 to = corners[(side + 1) % 4];
    const int steps = static_cast<int>(Length(to - from) / kStride);
    const Vec2 inward = OnDial(180 + 90 * side, 1);
    for (int step = 0; step < steps; ++step) {
      const double along = (step + 0.5 + 0.3 * Wobble(side + 4, step)) / steps;
      const double nick = Wobble(side + 8, step) > 0.86 ? 7 : 0;
      outline.push_back(Lerp(from, to, along) + inward * (2 + 1.6 * Wobble(side, step) + nick));
    }
  }
  return outline;
}

void PaintClockFace(Canvas& canvas, Vec2 center, double radius, Color ink) {
  canvas.Ring(center, radius, ink, 5);
  canvas.Ring(center, radius - 12, ink, 1.5);
  canvas.Ring(center, radius * 0.62, ink, 1.5);
  for (int minute = 0; minute < 60; ++minute) {
    const bool hour = minute % 5 == 0;
    canvas.Line(center + OnDial(minute * 6, radius - 16),
                center + OnDial(minute * 6, radius - (hour ? 58 : 28)), ink, hour ? 7 : 2);
  }
}

void PaintParchment(Canvas& canvas, Rect sheet) {
  const Palette& colors = canvas.colors();
  const Color paper = ParchmentColor(colors);
  std::vector<Vec2> outline = TornOutline(sheet.Inset(2));
  canvas.Polygon(outline, paper.Toward(colors.umber, 0.42));
  canvas.Shadow(sheet.Inset(26), paper, 20, 24);
  for (int stain = 0; stain < 14; ++stain) {
    const Vec2 place = sheet.Center() + Vec2{Wobble(stain, 20) * (sheet.w / 2 - 140),
                                             Wobble(stain, 21) * (sheet.h / 2 - 100)};
    canvas.Blob(Rect::Around(place, {200 + 60 * Wobble(stain, 22), 140 + 40 * Wobble(stain, 23)}),
                stain % 2 == 0 ? colors.umber.Alpha(0.08) : colors.bone.Alpha(0.3));
  }
  PaintClockFace(canvas, sheet.Center(), sheet.h * 0.37, colors.umber.Alpha(0.075));
  for (const double fold : {0.25, 0.5, 0.75}) {
    const double x = sheet.x + sheet.w * fold;
    canvas.GradientAcross({x - 26, sheet.y + 10, 26, sheet.h - 20}, colors.umber.Alpha(0),
                          colors.umber.Alpha(0.07));
  }
  canvas.Stroke(sheet.Inset(17), colors.umber.Alpha(0.55), 2, 1.5);
  canvas.Stroke(sheet.Inset(21), colors.umber.Alpha(0.3), 1, 1);
  outline.push_back(outline.front());
  canvas.Polyline(outline, colors.ink, 2.5);
}

}  // namespace

double Wobble(int a, int b) {
  constexpr std::uint64_t kSteps = 2001;
  return static_cast<double>(Combine(Combine(HashText("wobble"), a), b) % kSteps) / 1000 - 1;
}

Color ParchmentColor(const Palette& colors) {
  return colors.bone.Toward(colors.brass, 0.24).Toward(colors.umber, 0.1);
}

void DrawParchment(Canvas& canvas, Rect rect) {
  const std::uint64_t key =
      Combine(Combine(HashText("parchment"), static_cast<int>(rect.w)), static_cast<int>(rect.h));
  canvas.Cached(key, rect.Size(), rect, {},
                [&] { PaintParchment(canvas, {0, 0, rect.w, rect.h}); });
}

}  // namespace tickclash::ui::runs
