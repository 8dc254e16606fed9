#include "ui/kit/free_room.hpp"

#include <vector>

namespace tickclash::ui {

std::optional<Rect> FindFreeRoom(Rect room, Rect wanted, std::span<const Rect> taken) {
  constexpr double kGap = 4;
  if (wanted.w > room.w || wanted.h > room.h) return std::nullopt;
  // Along each axis, the best place is the wanted one or lies against an edge.
  std::vector<double> lefts{wanted.x};
  std::vector<double> tops{wanted.y};
  for (const Rect other : taken) {
    lefts.insert(lefts.end(), {other.x - kGap - wanted.w, other.Right() + kGap});
    tops.insert(tops.end(), {other.y - kGap - wanted.h, other.Bottom() + kGap});
  }
  const auto keep_within = [](std::vector<double>& places, double low, double high) {
    for (double& place : places) place = std::max(low, std::min(place, high));
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
  };
  keep_within(lefts, room.x, room.Right() - wanted.w);
  keep_within(tops, room.y, room.Bottom() - wanted.h);
  std::optional<Rect> best;
  const auto distance = [&](Rect rect) { return Length(rect.Origin() - wanted.Origin()); };
  for (const double top : tops) {
    double blocked_until = room.x;
    for (const double left : lefts) {
      const Rect tried{left, top, wanted.w, wanted.h};
      if (left < blocked_until || (best && distance(tried) >= distance(*best))) continue;
      const auto covered =
          std::ranges::find_if(taken, [&](Rect other) { return !tried.Intersect(other).Empty(); });
      if (covered == taken.end()) {
        best = tried;
      } else {
        blocked_until = covered->Right();
      }
    }
  }
  return best;
}

}  // namespace tickclash::ui
