#pragma once

#include <functional>
#include <optional>
#include <span>

#include "ui/cards/card_face.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {

struct CardGridStyle {
  double card_width = 180;
  int selected = -1;                       ///< This card has a halo.
  std::function<bool(int)> dimmed;         ///< Which cards are greyed, if any.
  double caption_height = 0;               ///< Room under each card for `caption`.
  std::function<void(int, Rect)> caption;  ///< Draws a price, say.
};

/// Rows of cards that scroll. Keep it in the screen, since it remembers its position.
class CardGrid {
 public:
  /// Returns the index of the card that was clicked.
  std::optional<int> Show(Ui& ui, Rect view, std::span<const CardFace> cards,
                          const CardGridStyle& style = {});
  void ScrollToTop() { scroll_.ScrollTo(0); }

 private:
  ScrollArea scroll_;
};

}  // namespace tickclash::ui
