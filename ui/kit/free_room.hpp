#pragma once

#include <optional>
#include <span>

#include "ui/kit/geometry.hpp"

namespace tickclash::ui {

/// The place within `room` nearest to `wanted` at which it covers none of `taken`, if there is one.
std::optional<Rect> FindFreeRoom(Rect room, Rect wanted, std::span<const Rect> taken);

}  // namespace tickclash::ui
