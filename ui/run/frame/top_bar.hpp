#pragma once

#include "ui/kit/ui.hpp"
#include "ui/run/frame/run_view.hpp"

namespace tickclash::ui::runs {

struct BarReport {
  bool menu = false;        ///< Its button was clicked.
  Vec2 deck;                ///< Where the deck's button is.
  std::optional<int> item;  ///< The place of one that the player wants to discard.
  bool undo = false;
};

/// Whether empty item slots are worth showing.
bool HasItemsToGive(const RunContent& run);

/// Who the player is, what they own and where they are, with the buttons that open the character
/// sheet, the roster, the map and the deck.
BarReport DrawTopBar(Ui& ui, Rect bar, const RunView& view, int hp);

}  // namespace tickclash::ui::runs
