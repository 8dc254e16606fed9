#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/kit/widgets.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {

/// Anything but a card that is on offer or on show: a relic, a class, a choice, a service.
struct Plaque {
  std::string title;  ///< Also its label.
  std::string picture;
  RichText body;
  std::vector<Tip> tips;
  std::optional<int> price;
  std::string barred;  ///< Why it cannot be chosen; empty if it can.
  bool selected = false;
};

Plaque RelicPlaque(const Describer& describe, RelicId relic);
Plaque ItemPlaque(const Describer& describe, ItemId item);

/// Takes the input and draws the plate, for content of the caller's own.
Response PlaqueBody(Ui& ui, const Plaque& plaque, Rect rect, WidgetOptions options);
/// With the picture on the left, or in its place the cap of `options.hotkey`.
Response PlaqueRow(Ui& ui, const Plaque& plaque, Rect rect, const WidgetOptions& options = {});
/// With the picture on top, `picture_height` high.
Response PlaqueTile(Ui& ui, const Plaque& plaque, Rect rect, double picture_height,
                    const WidgetOptions& options = {});
/// The height that a row of this width needs to show all its text.
double PlaqueRowHeight(Canvas& canvas, const Plaque& plaque, double width);

void DrawPrice(Canvas& canvas, Rect rect, int price, bool affordable);

struct GridShape {
  int count = 0;
  int columns = 1;
  double row_height = 0;
  double gap = 8;
};
/// Lays out cells that scroll. Those far out of view are left out, so a list may be long.
void PlaqueGrid(Ui& ui, ScrollArea& scroll, Rect view, GridShape shape,
                const std::function<void(int, Rect)>& draw);
/// One of `count` cells that stand side by side in the middle of `row`, each at most `width` wide.
Rect CenteredCell(Rect row, int index, int count, double width, double gap);

/// A named figure.
struct Fact {
  std::string icon;
  std::string name;
  std::string value;
  std::vector<Tip> tips;
};
std::vector<Fact> TraitFacts(const Rules& rules, const Traits& traits);
void DrawFact(Ui& ui, const Fact& fact, Rect rect);

/// A run's seed, with a button that copies it.
void DrawSeedLine(Ui& ui, Rect rect, Seed seed);
void CopySeed(App& app, Seed seed);

}  // namespace tickclash::ui::runs
