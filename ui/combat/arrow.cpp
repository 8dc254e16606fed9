#include "ui/combat/arrow.hpp"

#include <array>

#include "ui/kit/motion.hpp"

namespace tickclash::ui::combat {

void DrawArrow(const FightFrame& frame, Vec2 top, Rect target, bool snapped) {
  const Vec2 from = top - Vec2{0, 22};
  // It stops short of the figure's middle, where the face and the forecast are.
  const Vec2 tip =
      target.Center() + Vec2{target.w * (from.x < target.Center().x ? -0.33 : 0.33), 0};
  const Vec2 to{frame.ui.Ease("arrow x", tip.x, 30), frame.ui.Ease("arrow y", tip.y, 30)};
  const double swing = std::max(std::abs(to.x - from.x), target.w * 0.35);
  const Vec2 bend{to.x + (from.x < target.Center().x ? -swing : swing),
                  std::min(to.y, from.y) - (std::abs(to.x - from.x) * 0.12)};
  const Color color = snapped ? frame.colors.ember.Lighter(0.1) : frame.colors.silver;
  // The links are laid from the tip backward, evenly along the curve.
  double t = 1;
  while (t > 0) {
    const bool head = t == 1;
    const Vec2 at = Bezier(from, bend, to, t);
    const Vec2 heading = at - Bezier(from, bend, to, t - 0.04);
    const double size = head ? 18 : Lerp(6.0, 11.0, t);
    t -= std::max(0.02, 0.04 * (size + 13) / std::max(Length(heading), 0.001));
    const Vec2 ahead = heading * (size / std::max(Length(heading), 0.001));
    const Vec2 side{-ahead.y * 0.9, ahead.x * 0.9};
    const std::array outline{at + ahead, at - (ahead * 0.6) + side, at - (ahead * 0.15),
                             at - (ahead * 0.6) - side, at + ahead};
    frame.canvas.Polyline(outline, frame.colors.ink, 4);
    frame.canvas.Polygon(outline, head && snapped ? frame.colors.amber : color);
  }
}

}  // namespace tickclash::ui::combat
