#pragma once

#include <memory>

#include "support/packs.hpp"
#include "support/temp_folder.hpp"
#include "ui/app/harness.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::test {

/// The game's own content, loaded once.
inline std::shared_ptr<const Game> BaseGame() {
  static const auto game = GameOf(io::Load({.base_folder = SourcePath()}));
  return game;
}

inline ui::AppOptions TestOptions(std::shared_ptr<const Game> game, std::string data_dir) {
  return {std::move(game), SourcePath("content"), std::move(data_dir), 1};
}

/// The app on its title screen, with an empty data folder of its own.
class TestApp : private TempFolder, public ui::Harness {
 public:
  explicit TestApp(std::shared_ptr<const Game> game = BaseGame(), ui::Vec2 pixels = ui::kMinCanvas)
      : Harness(TestOptions(std::move(game), Path()), pixels) {
    Show(ui::MakeTitleScreen());
  }

  const TempFolder& data() const { return *this; }
};

}  // namespace tickclash::test
