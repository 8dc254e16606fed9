#pragma once

#include <string>

#include "ui/kit/ui.hpp"
#include "ui/run/frame/run_view.hpp"

namespace tickclash::ui::runs {

/// "Elite".
std::string RoomName(RoomKind kind);
std::string RoomIcon(RoomKind kind);
Tip RoomKindTip(RoomKind kind);
Tip OverLevelledTip(const Game& game);
/// What can be known of a room before going there.
Tip RoomTip(const Palette& colors, const RunView& view, const MapNode& node);
/// The one of the act's last enemies that stands for them all.
const ActorDef* BossFigure(const RunView& view);

}  // namespace tickclash::ui::runs
