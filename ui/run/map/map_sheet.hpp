#pragma once

#include <optional>

#include "ui/run/map/map_chart.hpp"

namespace tickclash::ui::runs {

/// An act's whole map on parchment, from its entrance on the left to its boss on the right.
class MapSheet {
 public:
  static Rect PaperIn(Rect area);

  /// While `choosing`, returns the place on the next floor that was clicked.
  std::optional<int> Show(Ui& ui, Rect area, const RunView& view, bool choosing);

  /// Moves the player's token to a place on the next floor.
  void WalkTo(int place) { walk_ = {place, 0}; }
  bool walking() const { return walk_ && walk_->progress < 1; }

 private:
  struct Walk {
    int place = 0;
    double progress = 0;
  };

  /// The whole chart's place, which is wider than `window` only for a very long act.
  Rect Pan(Ui& ui, Rect window, const RunState& run);
  void DrawLegend(Ui& ui, Rect rect, const RunView& view);
  std::optional<int> DrawNodes(Ui& ui, const MapChart& chart, const RunView& view, bool choosing);
  void DrawToken(Ui& ui, const MapChart& chart, const RunView& view);

  std::optional<Walk> walk_;
  std::optional<Spot> pointed_;
  std::optional<RoomKind> pointed_kind_;
  std::optional<double> pan_;
};

}  // namespace tickclash::ui::runs
