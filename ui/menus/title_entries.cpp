#include "defs/game.hpp"
#include "ui/arena/arena_screen.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/mods/mods_screen.hpp"
#include "ui/run/run_menu.hpp"
#include "ui/sandbox/guided_fight.hpp"
#include "ui/sandbox/setup_screen.hpp"

namespace tickclash::ui {

std::vector<MenuEntry> TitleEntries(const std::shared_ptr<Loadout>& loadout) {
  return {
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
      {"Quit", "Your run is saved after every choice.", &App::Quit},
  };
}

}  // namespace tickclash::ui
