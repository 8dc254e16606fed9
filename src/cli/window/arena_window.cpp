#include "cli/window/arena_window.hpp"

#include <utility>

#include "cli/window/look.hpp"
#include "ui/app/window.hpp"
#include "ui/arena/arena_screen.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::cli {

void ShowArena(std::shared_ptr<const Game> game, const ContentOptions& content,
               const DataDirOption& data_dir, std::optional<Seed> seed) {
  const auto app = std::make_shared<ui::App>(
      ui::AppOptions{std::move(game), LookFolder(content), data_dir.Folder(), seed});
  app->Push(ui::MakeTitleScreen());
  app->Push(ui::MakeArenaScreen(*app));
  ui::RunWindow(app);
}

}  // namespace tickclash::cli
