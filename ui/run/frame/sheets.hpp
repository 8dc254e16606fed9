#pragma once

#include "ui/app/app.hpp"
#include "ui/run/frame/run_view.hpp"

namespace tickclash::ui::runs {

/// The player's stats, relics and blessings, and the run's seed.
void OpenCharacterSheet(App& app, const RunView& view);
/// The companions, living and fallen.
void OpenRoster(App& app, const RunView& view);

}  // namespace tickclash::ui::runs
