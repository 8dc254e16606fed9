#include "ui/combat/tag.hpp"

#include <array>

namespace tickclash::ui::combat {

constexpr double kTagPadding = 7;

Vec2 TagSize(Canvas& canvas, const RichText& text, const TagStyle& style) {
  const double width = canvas.Measure(text, {.size = style.size, .font = Font::kBold}).x;
  return {std::min(std::ceil(width) + (2 * kTagPadding) + 2, style.max_width),
          std::round(style.size * 1.25) + 5};
}

Rect DrawTag(Canvas& canvas, const RichText& text, Vec2 anchor, const TagStyle& style) {
  Rect plate = Rect::Around(anchor, TagSize(canvas, text, style));
  if (style.align == Align::kLeft) plate.x = anchor.x;
  if (style.align == Align::kRight) plate.x = anchor.x - plate.w;
  plate.x = std::max(4.0, std::min(plate.x, canvas.Bounds().w - plate.w - 4));
  canvas.Box(plate, {.fill = style.fill ? style.fill : canvas.colors().ink.Alpha(0.9),
                     .radius = 6,
                     .border = style.edge,
                     .border_width = 1.5});
  canvas.Text(text, plate.Inset(kTagPadding, 0),
              {.size = style.size, .font = Font::kBold, .align = Align::kCenter, .min_size = 11});
  return plate;
}

void Hatch(Canvas& canvas, Rect rect, Color color, double origin_x) {
  constexpr double kPitch = 10;
  const Canvas::Scope clip = canvas.Clip(rect);
  const double first = std::floor((rect.x - rect.h - origin_x) / kPitch);
  for (int stripe = 0; origin_x + ((first + stripe) * kPitch) < rect.Right(); ++stripe) {
    const double x = std::round(origin_x + ((first + stripe) * kPitch));
    canvas.Polygon(std::array{Vec2{x, rect.Bottom()}, Vec2{x + rect.h, rect.y},
                              Vec2{x + rect.h + 4, rect.y}, Vec2{x + 4, rect.Bottom()}},
                   color);
  }
}

}  // namespace tickclash::ui::combat
