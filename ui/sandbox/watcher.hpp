#pragma once

#include <functional>
#include <memory>
#include <string>

#include "io/load.hpp"
#include "ui/app/screen.hpp"

namespace tickclash::ui {

struct Loadout;

struct WatchOptions {
  io::LoadRequest request;
  std::string ignored;  ///< A file that the game itself writes, which must set off no reload.
  /// Hears of every reload, good or bad.
  std::function<void(const io::LoadResult&)> report;
  /// If there is one, its current request is followed in place of `request`.
  std::shared_ptr<const Loadout> loadout;
};

/// Live reload: gives the app new content whenever a pack's YAML is saved, and has saved pictures
/// drawn again. While the packs have errors it shows them over the game, which keeps the last good
/// content.
std::unique_ptr<Service> MakeWatcher(WatchOptions options);

}  // namespace tickclash::ui
