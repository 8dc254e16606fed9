#pragma once

#include <optional>
#include <span>

#include "ui/kit/ui.hpp"

// Where the pointer and the focus are among a frame's widgets. Null means nowhere.

namespace tickclash::ui {

using Widgets = std::span<const WidgetInfo>;

const WidgetInfo* WidgetWithId(Widgets widgets, std::uint64_t id);
const WidgetInfo* WidgetAt(Widgets widgets, Vec2 point, bool clickable_only);
const WidgetInfo* NearestFocusable(Widgets widgets, Vec2 point);
/// In the order drawn, going round at the ends. `step` is 1 or -1; `from` may be null.
const WidgetInfo* NextFocusable(Widgets widgets, const WidgetInfo* from, int step);
/// The neighbour toward a unit vector along an axis, or else the far end of the row or column.
const WidgetInfo* FocusableToward(Widgets widgets, const WidgetInfo& from, Vec2 direction);
/// A point at which no other widget covers this one.
std::optional<Vec2> ExposedPoint(Widgets widgets, const WidgetInfo& widget);

}  // namespace tickclash::ui
