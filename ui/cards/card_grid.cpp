#include "ui/cards/card_grid.hpp"

namespace tickclash::ui {

std::optional<int> CardGrid::Show(Ui& ui, Rect view, std::span<const CardFace> cards,
                                  const CardGridStyle& style) {
  constexpr double kGap = 22;
  const Vec2 card = kCardSize * (style.card_width / kCardSize.x);
  const Vec2 pitch = card + Vec2{kGap, kGap + style.caption_height};
  const int count = static_cast<int>(cards.size());
  const int columns =
      std::max(1, static_cast<int>((view.w - ScrollArea::kBarWidth - kGap) / pitch.x));
  const int rows = (count + columns - 1) / columns;
  std::optional<int> clicked;
  scroll_.Show(ui, view, rows * pitch.y + kGap, [&](Rect content) {
    const Vec2 start = content.Origin() + Vec2{(content.w - columns * pitch.x + kGap) / 2, kGap};
    for (int index = 0; index < count; ++index) {
      const int row = index / columns;
      const Rect rect{start.x + index % columns * pitch.x, start.y + row * pitch.y, card.x, card.y};
      const CardLook look{.halo = index == style.selected ? ui.colors().focus : Color{},
                          .dimmed = style.dimmed && style.dimmed(index)};
      if (CardButton(ui, cards[index], rect, look).clicked) clicked = index;
      if (style.caption)
        style.caption(index, {rect.x, rect.Bottom(), rect.w, style.caption_height});
    }
  });
  return clicked;
}

}  // namespace tickclash::ui
