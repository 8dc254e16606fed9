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
  std::optional<Rect> best;
  const auto distance = [&](Rect rect) { return Length(rect.Origin() - wanted.Origin()); };
  for (const double left : lefts) {
    for (const double top : tops) {
      const Rect tried{std::max(room.x, std::min(left, room.Right() - wanted.w)),
                       std::max(room.y, std::min(top, room.Bottom() - wanted.h)), wanted.w,
                       wanted.h};
      if (best && distance(tried) >= distance(*best)) continue;
      const auto covered = [&](Rect other) { return !tried.Intersect(other).Empty(); };
      if (std::ranges::none_of(taken, covered)) best = tried;
    }
  }
  return best;
}

}  // namespace tickclash::ui
