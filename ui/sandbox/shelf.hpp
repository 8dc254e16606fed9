#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "defs/game.hpp"
#include "ui/kit/canvas.hpp"

// The lists that the sandbox offers to pick from.

namespace tickclash::ui {

enum class Shelf : std::uint8_t { kCards, kItems, kActors, kEncounters, kBuilds, kScenarios };

struct ShelfItem {
  std::string id;
  std::string name;
  std::string detail;
  std::string art;
};

/// Those whose id, name or detail holds `search`, in any letter case. A mod's entries come first.
std::vector<ShelfItem> ListShelf(const Game& game, Shelf shelf, std::string_view search);

/// A closer look at one item.
void DrawShelfItem(Canvas& canvas, const Game& game, Shelf shelf, const ShelfItem& item, Rect room);

}  // namespace tickclash::ui
