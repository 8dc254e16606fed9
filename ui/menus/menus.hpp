#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "ui/app/app.hpp"

namespace tickclash::ui {

struct Loadout;

/// A line of a menu.
struct MenuEntry {
  std::string label;
  std::string hint;  ///< One sentence on what it leads to.
  std::function<void(App&)> open;
  std::function<bool(App&)> offered;  ///< Asked whenever the menu comes up. Empty means always.
};

/// The title screen's lines, in order. Without a loadout the packs cannot be changed.
std::vector<MenuEntry> TitleEntries(const std::shared_ptr<Loadout>& loadout = {});

std::unique_ptr<Screen> MakeTitleScreen(std::shared_ptr<Loadout> loadout = {});
void OpenSettings(App& app);
void OpenCardLibrary(App& app);
void OpenCompendium(App& app);

/// Opens the pause menu: Resume, Settings, Card library, Compendium, `extra`, Main menu and Quit.
/// An extra entry runs once the menu has closed.
void OpenPauseMenu(App& app, std::vector<MenuEntry> extra = {});

}  // namespace tickclash::ui
