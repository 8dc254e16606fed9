#pragma once

#include <memory>

#include "ui/menus/mods/loadout.hpp"

namespace tickclash::ui {

/// Turns the mods of the data folder on and off, orders them, and shows what is wrong with them.
std::unique_ptr<Screen> MakeModsScreen(App& app, std::shared_ptr<Loadout> loadout);

}  // namespace tickclash::ui
