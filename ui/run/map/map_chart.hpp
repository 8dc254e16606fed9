#pragma once

#include <optional>
#include <vector>

#include "ui/kit/ui.hpp"
#include "ui/run/frame/run_view.hpp"

namespace tickclash::ui::runs {

inline constexpr double kBossRadius = 74;

/// A node of the map. Floors count from 0 here.
struct Spot {
  int floor = 0;
  int place = 0;

  friend bool operator==(Spot, Spot) = default;
};

/// Where the nodes of a map lie in one frame, and what each is to the player.
class MapChart {
 public:
  /// The least width in which the map's floors stay apart.
  static double LeastWidth(const ActMap& map);

  /// The ways to `pointed`, if any, are picked out.
  MapChart(const RunState& run, Rect area, std::optional<Spot> pointed);

  const MapNode& NodeAt(Spot spot) const { return run_.map.floors[spot.floor][spot.place]; }
  Vec2 PointOf(Spot spot) const;
  double FloorX(int floor) const;
  Vec2 Entrance() const { return {area_.x + 26, area_.Center().y}; }
  Vec2 PlayerPoint() const;
  double node_size() const { return node_size_; }

  bool IsBoss(Spot spot) const { return spot.floor + 1 == std::ssize(run_.map.floors); }
  bool IsVisited(Spot spot) const {
    return spot.floor < run_.floor() && run_.path[spot.floor] == spot.place;
  }
  /// Whether the player can still get there.
  bool IsAhead(Spot spot) const { return ahead_[spot.floor][spot.place]; }
  bool IsNext(Spot spot) const { return spot.floor == run_.floor() && IsAhead(spot); }

  void DrawPaths(Canvas& canvas) const;

 private:
  using Marks = std::vector<std::vector<bool>>;

  void DrawPath(Canvas& canvas, std::optional<Spot> from, Spot to) const;

  const RunState& run_;
  Rect area_;
  double node_size_;
  Marks ahead_;
  Marks on_route_;
};

}  // namespace tickclash::ui::runs
