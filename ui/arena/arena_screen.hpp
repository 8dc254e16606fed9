#pragma once

#include <memory>

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Matches between all the bots, one after another, each counted in the profile's leaderboard.
/// The game must have an arena.
std::unique_ptr<Screen> MakeArenaScreen(App& app);

}  // namespace tickclash::ui
