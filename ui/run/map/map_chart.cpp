#include "ui/run/map/map_chart.hpp"

#include "run/queries.hpp"
#include "ui/run/map/parchment.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr double kEntranceRoom = 104;
/// From the last floor below the boss to the chart's edge.
constexpr double kBossRoom = 232;
constexpr double kLeastFloorStep = 52;

int StepsBetweenFloors(const ActMap& map) {
  return std::max(1, static_cast<int>(map.floors.size()) - 2);
}

}  // namespace

double MapChart::LeastWidth(const ActMap& map) {
  return kEntranceRoom + kBossRoom + kLeastFloorStep * StepsBetweenFloors(map);
}

MapChart::MapChart(const RunState& run, Rect area, std::optional<Spot> pointed)
    : run_(run), area_(area) {
  const auto& floors = run.map.floors;
  node_size_ = std::floor(std::clamp(
      std::min((FloorX(1) - FloorX(0)) * 0.58, area.h / run.map.width * 0.62), 30.0, 48.0));
  for (const auto& floor : floors) ahead_.emplace_back(floor.size());
  on_route_ = ahead_;
  if (run.floor() == std::ssize(floors)) return;
  for (const int place : NextPlaces(run)) ahead_[run.floor()][place] = true;
  for (int floor = run.floor(); floor + 1 < std::ssize(floors); ++floor) {
    for (int place = 0; place < std::ssize(floors[floor]); ++place) {
      if (!ahead_[floor][place]) continue;
      for (const int next : floors[floor][place].next) ahead_[floor + 1][next] = true;
    }
  }
  if (!pointed || !IsAhead(*pointed)) return;
  on_route_[pointed->floor][pointed->place] = true;
  for (int floor = pointed->floor - 1; floor >= run.floor(); --floor) {
    for (int place = 0; place < std::ssize(floors[floor]); ++place) {
      for (const int next : floors[floor][place].next) {
        if (ahead_[floor][place] && on_route_[floor + 1][next]) on_route_[floor][place] = true;
      }
    }
  }
}

double MapChart::FloorX(int floor) const {
  if (floor + 1 == std::ssize(run_.map.floors)) return area_.Right() - kBossRadius - 16;
  return area_.x + kEntranceRoom +
         (area_.w - kEntranceRoom - kBossRoom) * floor / StepsBetweenFloors(run_.map);
}

Vec2 MapChart::PointOf(Spot spot) const {
  if (IsBoss(spot)) return {FloorX(spot.floor), area_.Center().y};
  const int column = NodeAt(spot).column;
  const double lane = std::min(area_.h / run_.map.width, 110.0);
  const double y = area_.Center().y + lane * (column - (run_.map.width - 1) / 2.0);
  return {FloorX(spot.floor) + 3 * Wobble(spot.floor, column),
          y + lane * 0.09 * Wobble(column + 50, spot.floor)};
}

Vec2 MapChart::PlayerPoint() const {
  return run_.path.empty() ? Entrance() : PointOf({run_.floor() - 1, run_.path.back()});
}

void MapChart::DrawPath(Canvas& canvas, std::optional<Spot> from, Spot to) const {
  const Palette& colors = canvas.colors();
  Vec2 start = from ? PointOf(*from) : Entrance();
  Vec2 end = PointOf(to);
  const Vec2 heading = (end - start) * (1 / std::max(1.0, Length(end - start)));
  start = start + heading * (node_size_ * 0.54);
  end = end - heading * (IsBoss(to) ? kBossRadius + 4 : node_size_ * 0.54);
  const bool walked_from = !from || IsVisited(*from);
  const bool leads_on = walked_from && IsNext(to);
  if (walked_from && IsVisited(to)) {
    canvas.Line(start, end, colors.blood, 5);
  } else if (on_route_[to.floor][to.place] &&
             (leads_on || (from && on_route_[from->floor][from->place]))) {
    canvas.Line(start, end, colors.blue.Darker(0.25), 4);
  } else if (leads_on) {
    canvas.DashedLine(start, end, colors.blood, 3.5, 6);
  } else {
    const bool open = from && IsAhead(*from);
    canvas.DashedLine(start, end, open ? colors.umber.Darker(0.3) : colors.umber.Alpha(0.36),
                      open ? 2.6 : 1.6, 4.5);
  }
}

void MapChart::DrawPaths(Canvas& canvas) const {
  const auto& floors = run_.map.floors;
  for (int floor = 0; floor < std::ssize(floors); ++floor) {
    for (int place = 0; place < std::ssize(floors[floor]); ++place) {
      if (floor == 0) DrawPath(canvas, std::nullopt, {floor, place});
      for (const int next : floors[floor][place].next)
        DrawPath(canvas, Spot{floor, place}, {floor + 1, next});
    }
  }
}

}  // namespace tickclash::ui::runs
