#pragma once

#include "ui/run/frame/run_screen.hpp"

namespace tickclash::ui::runs {

std::unique_ptr<Screen> MakeMapScreen(App& app, const SessionPtr& session);
/// The map to look at, from within a room.
void OpenMapOverlay(App& app, const RunView& view);

}  // namespace tickclash::ui::runs
