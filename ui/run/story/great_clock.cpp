#include "ui/run/story/great_clock.hpp"

#include <array>

#include "ui/kit/raster/cache.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr double kDialRadius = 190;

struct Cog {
  double place;  ///< Degrees round the dial.
  double radius;
  int teeth;
};

void PaintCog(Canvas& canvas, const Cog& cog) {
  const Palette& colors = canvas.colors();
  const double radius = cog.radius;
  const Vec2 center{radius, radius};
  std::vector<Vec2> outline;
  for (int corner = 0; corner < 4 * cog.teeth; ++corner)
    outline.push_back(center +
                      OnDial(corner * 90.0 / cog.teeth, radius - (corner % 4 < 2 ? 2 : 16)));
  canvas.Polygon(outline, colors.brass.Darker(0.45));
  canvas.Circle(center, radius - 28, colors.ink);
  canvas.Ring(center, radius - 27, colors.brass.Darker(0.15), 2);
  for (int spoke = 0; spoke < 6; ++spoke)
    canvas.Line(center, center + OnDial(spoke * 60, radius - 26), colors.brass.Darker(0.45), 11);
  canvas.Circle(center, 17, colors.brass.Darker(0.2));
}

void PaintDial(Canvas& canvas) {
  constexpr std::array kHours{"XII", "I",   "II",   "III", "IV", "V",
                              "VI",  "VII", "VIII", "IX",  "X",  "XI"};
  const Palette& colors = canvas.colors();
  const Vec2 center{kDialRadius, kDialRadius};
  canvas.Circle(center, kDialRadius, colors.ink);
  canvas.Circle(center, kDialRadius - 4, colors.brass.Darker(0.3));
  canvas.Arc(center, kDialRadius - 11, -130, 50, colors.amber, 6);
  canvas.Circle(center, kDialRadius - 19, colors.ink);
  canvas.Circle(center, kDialRadius - 22, colors.bone);
  canvas.Ring(center, kDialRadius - 92, colors.umber.Alpha(0.6), 2);
  for (int minute = 0; minute < 60; ++minute) {
    canvas.Line(center + OnDial(minute * 6, kDialRadius - 26),
                center + OnDial(minute * 6, kDialRadius - (minute % 5 == 0 ? 40 : 34)),
                colors.umber, minute % 5 == 0 ? 4 : 1.5);
  }
  for (int hour = 0; hour < 12; ++hour) {
    canvas.Text(kHours[hour], Rect::Around(center + OnDial(hour * 30, kDialRadius - 65), {64, 34}),
                {.size = 25 / canvas.text_scale(),
                 .font = Font::kTitle,
                 .color = colors.ink,
                 .align = Align::kCenter,
                 .floating = true});
  }
}

void DrawDialHand(Canvas& canvas, Vec2 center, double angle, double length, double width) {
  const auto at = [&](double along, double across) {
    return center + OnDial(angle, along) + OnDial(angle + 90, across);
  };
  canvas.Polygon(
      std::array{at(-24, 3), at(length * 0.66, 2), at(length * 0.72, width), at(length, 0),
                 at(length * 0.72, -width), at(length * 0.66, -2), at(-24, -3)},
      canvas.colors().ink);
}

}  // namespace

void DrawGreatClock(Ui& ui, Vec2 center) {
  Canvas& canvas = ui.canvas();
  const double lit = ui.Entrance(kStrikeSeconds, 1.6);
  canvas.Glow(center, 2.3 * kDialRadius, ui.colors().amber.Alpha(0.15 + (0.55 * lit)));
  const double turn = (ui.Entrance(0.4, 4) * 900) + (ui.Ambient() * 90);
  for (const Cog& cog : {Cog{-42, 104, 16}, Cog{150, 122, 19}, Cog{212, 76, 11}}) {
    const Vec2 size{2 * cog.radius, 2 * cog.radius};
    canvas.Cached(CacheKey("cog", cog.teeth), size,
                  Rect::Around(center + OnDial(cog.place, kDialRadius - 8), size),
                  {.angle = turn / (cog.teeth % 2 == 0 ? cog.teeth : -cog.teeth)},
                  [&] { PaintCog(canvas, cog); });
  }
  const Vec2 size{2 * kDialRadius, 2 * kDialRadius};
  canvas.Cached(CacheKey("great dial"), size, Rect::Around(center, size),
                {.tint = ui.colors().steel.Toward(kWhite, lit)}, [&] { PaintDial(canvas); });
  const double to_go = 1 - ui.Entrance(kStrikeSeconds - 0.15, 0.15);
  DrawDialHand(canvas, center, -0.5 * to_go, 74, 12);
  DrawDialHand(canvas, center, -6 * to_go, 112, 7);
  canvas.Circle(center, 11, ui.colors().ink);
  canvas.Circle(center, 5, ui.colors().amber);
  if (lit > 0 && lit < 1)
    canvas.Ring(center, kDialRadius * (1 + lit), ui.colors().amber.Alpha(1 - lit), 6);
}

}  // namespace tickclash::ui::runs
