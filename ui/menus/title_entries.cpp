#include "ui/menus/menus.hpp"

namespace tickclash::ui {

std::vector<MenuEntry> TitleEntries() {
  return {
      {"Card library", "Every card, with its upgrade.", OpenCardLibrary},
      {"Settings", "Speed, volume, text size and motion.", OpenSettings},
      {"Quit", "Your run is saved after every choice.", &App::Quit},
  };
}

}  // namespace tickclash::ui
