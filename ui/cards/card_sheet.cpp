#include "ui/cards/card_sheet.hpp"

#include <stdexcept>

#include "ui/kit/raster/image_file.hpp"
#include "ui/kit/raster/surface.hpp"

namespace tickclash::ui {

void WriteCardSheet(Canvas& canvas, std::span<const CardFace> cards, int columns, int card_width,
                    const std::string& path) {
  constexpr double kMaxSide = 16000;
  const int count = static_cast<int>(cards.size());
  columns = std::min(columns, count);
  const int rows = (count + columns - 1) / columns;
  const Vec2 card = kCardSize * (card_width / kCardSize.x);
  const double gap = std::round(card.x / 8);
  const Vec2 pitch = card + Vec2{gap, gap};
  const Vec2 pixels{std::ceil(columns * pitch.x + gap), std::ceil(rows * pitch.y + gap)};
  if (std::max(pixels.x, pixels.y) > kMaxSide) {
    throw std::runtime_error(
        "the sheet would be over 16000 pixels long; name fewer cards, or change --columns or "
        "--width");
  }

  SoftwareSurface surface(static_cast<int>(pixels.x), static_cast<int>(pixels.y));
  canvas.BeginFrame(&surface, pixels, 1);
  canvas.Fill(canvas.Bounds(), canvas.colors().slate);
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const Vec2 center = Vec2{gap + index % columns * pitch.x, gap + row * pitch.y} + card * 0.5;
    const double unit = 1 / canvas.density();
    DrawCard(canvas, cards[index], Rect::Around(center * unit, card * unit));
  }
  canvas.BeginFrame(nullptr, pixels, 1);
  WritePng(surface.bitmap(), path);
}

}  // namespace tickclash::ui
