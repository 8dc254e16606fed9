#pragma once

#include <memory>

#include "io/load.hpp"
#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Which packs the window plays with. The menus change it, and the watcher follows it.
struct Loadout {
  io::LoadRequest given;    ///< By the command line, which is laid over any mods.
  io::LoadRequest current;  ///< What the game is to be made of.
  int changes = 0;          ///< Counts the calls of `Switch`.

  /// Gives the app `game`, which `request` made. A saved run stays with its own packs.
  void Switch(App& app, io::LoadRequest request, std::shared_ptr<const Game> game);
};

}  // namespace tickclash::ui
