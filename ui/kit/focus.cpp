#include "ui/kit/focus.hpp"

#include <limits>

namespace tickclash::ui {
namespace {

constexpr double kOutOfReach = std::numeric_limits<double>::infinity();

template <class Cost>
const WidgetInfo* CheapestFocusable(Widgets widgets, Cost cost) {
  const WidgetInfo* best = nullptr;
  double lowest = kOutOfReach;
  for (const WidgetInfo& widget : widgets) {
    const double own = widget.options.focusable ? cost(widget) : kOutOfReach;
    if (own < lowest) {
      lowest = own;
      best = &widget;
    }
  }
  return best;
}

/// The gap between two rectangles across a direction; 0 if one lies in the other's path.
double SidewaysGap(Rect a, Rect b, Vec2 direction) {
  return direction.x != 0 ? std::max({0.0, a.y - b.Bottom(), b.y - a.Bottom()})
                          : std::max({0.0, a.x - b.Right(), b.x - a.Right()});
}

}  // namespace

const WidgetInfo* WidgetWithId(Widgets widgets, std::uint64_t id) {
  for (const WidgetInfo& widget : widgets) {
    if (widget.id == id) return &widget;
  }
  return nullptr;
}

const WidgetInfo* WidgetAt(Widgets widgets, Vec2 point, bool clickable_only) {
  for (auto widget = widgets.rbegin(); widget != widgets.rend(); ++widget) {
    if (widget->visible.Contains(point) && !(clickable_only && widget->options.passive)) {
      return &*widget;
    }
  }
  return nullptr;
}

const WidgetInfo* NearestFocusable(Widgets widgets, Vec2 point) {
  return CheapestFocusable(
      widgets, [point](const WidgetInfo& widget) { return Length(widget.rect.Center() - point); });
}

const WidgetInfo* NextFocusable(Widgets widgets, const WidgetInfo* from, int step) {
  const std::ptrdiff_t count = std::ssize(widgets);
  const std::ptrdiff_t start = from != nullptr ? from - widgets.data() : (step > 0 ? -1 : 0);
  return CheapestFocusable(widgets, [&](const WidgetInfo& widget) {
    return static_cast<double>(((&widget - widgets.data() - start) * step - 1 + count) % count);
  });
}

const WidgetInfo* FocusableToward(Widgets widgets, const WidgetInfo& from, Vec2 direction) {
  // Costs fall into bands, so that any widget of a better band beats all of a worse one.
  constexpr double kBand = 1e6;
  const bool in_list = std::any_of(widgets.begin(), widgets.end(), [&](const WidgetInfo& widget) {
    return widget.clip == from.clip && widget.visible.Empty();
  });
  return CheapestFocusable(widgets, [&](const WidgetInfo& widget) {
    const bool same_view = widget.clip == from.clip;
    if (&widget == &from || (!same_view && widget.visible.Empty())) return kOutOfReach;
    const Vec2 offset = widget.rect.Center() - from.rect.Center();
    const double ahead = offset.x * direction.x + offset.y * direction.y;
    const double aside = std::abs(offset.x * direction.y + offset.y * direction.x);
    const double gap = SidewaysGap(from.rect, widget.rect, direction);
    // One that is mostly beside this one, as in a fanned hand, is not ahead of it.
    const Vec2 size = from.rect.Size();
    const double clearance = gap > 0 || aside > std::abs(ahead)
                                 ? std::abs(size.x * direction.x + size.y * direction.y) / 2
                                 : 1;
    const double detour = 3 * gap + aside / 8;
    if (ahead >= clearance) return ahead + detour + (in_list && !same_view ? kBand : 0);
    return gap == 0 && ahead <= -clearance ? 3 * kBand + ahead + detour : kOutOfReach;
  });
}

std::optional<Vec2> ExposedPoint(Widgets widgets, const WidgetInfo& widget) {
  for (const bool clickable_only : {false, true}) {
    for (const double down : {0.5, 0.25, 0.75, 0.08, 0.92}) {
      for (const double across : {0.5, 0.25, 0.75, 0.08, 0.92}) {
        const Rect area = widget.visible;
        const Vec2 point = area.Origin() + Vec2{area.w * across, area.h * down};
        if (WidgetAt(widgets, point, clickable_only) == &widget) return point;
      }
    }
  }
  return std::nullopt;
}

}  // namespace tickclash::ui
