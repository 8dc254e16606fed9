#include "defs/game.hpp"
#include "platform/page.hpp"
#include "ui/arena/arena_screen.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/mods/mods_screen.hpp"
#include "ui/run/run_menu.hpp"
#include "ui/sandbox/guided_fight.hpp"
#include "ui/sandbox/setup_screen.hpp"

namespace tickclash::ui {
namespace {

/// A page is left by closing it, and has parts of its own to lead to.
void AddLastEntries(std::vector<MenuEntry>& entries) {
  if constexpr (platform::kInBrowser) {
    const auto add = [&](const char* label, const char* hint, const char* part) {
      entries.push_back({label, hint, [part](App&) { platform::page::Open(part); },
                         [part](App&) { return platform::page::Offers(part); }});
    };
    add("Saves", "Export your saves from this browser, or import them.", "saves");
    add("Workshop", "Design a card, and try it in a fight at once.", "workshop");
  } else {
    entries.push_back({"Quit", "Your run is saved after every choice.", &App::Quit});
  }
}

}  // namespace

std::vector<MenuEntry> TitleEntries(const std::shared_ptr<Loadout>& loadout) {
  std::vector<MenuEntry> entries{
      ContinueRunEntry(loadout),
      NewRunEntry(),
      {"Tutorial", "A short fight that teaches ticks and the Clash.", OpenGuidedFight,
       [](App& app) { return HasGuidedFight(*app.game()); }},
      {"Sandbox", "Any cards against any enemies, with rewind.", OpenSandbox},
      {"Arena", "Watch clockwork bots fight with boolean logic.",
       [](App& app) { app.Push(MakeArenaScreen(app)); },
       [](App& app) { return !app.game()->arena.bots.empty(); }},
      {"Card library", "Every card, with its upgrade.", OpenCardLibrary},
      {"Compendium", "Relics, items, keywords, and the enemies that you have met.", OpenCompendium},
      RunHistoryEntry(),
      {"Mods", "Turn mods on and off, and put them in order.",
       [loadout](App& app) { app.Push(MakeModsScreen(app, loadout)); },
       [loadout](App&) { return loadout != nullptr; }},
      {"Settings", "Speed, sound, text size and controls.", OpenSettings},
  };
  AddLastEntries(entries);
  return entries;
}

}  // namespace tickclash::ui
