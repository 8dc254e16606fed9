#include "ui/menus/mods/loadout.hpp"

#include "io/save/data_folder.hpp"

namespace tickclash::ui {

void Loadout::Switch(App& app, io::LoadRequest request, std::shared_ptr<const Game> game) {
  current = std::move(request);
  ++changes;
  app.saves().SwitchPacks(game);
  app.SetGame(std::move(game));
}

}  // namespace tickclash::ui
