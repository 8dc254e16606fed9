#include "cli/command_list.hpp"
#include "cli/content.hpp"
#include "cli/window/look.hpp"
#include "ui/app/window.hpp"
#include "ui/menus/menus.hpp"

namespace tickclash::cli {
namespace {

class PlayCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"play", "Open the game (the default)", {{"play --pack my_mod", "Play with a mod"}}};
  }

  void Declare(Options& options) override {
    DeclareSeed(options, seed_);
    content_.Declare(options);
    data_dir_.Declare(options);
  }

  ExitStatus Run() override {
    const io::LoadResult loaded = LoadContent(content_);
    ui::App app({loaded.game, LookFolder(content_), data_dir_.Folder(), seed_});
    app.Push(ui::MakeTitleScreen());
    ui::RunWindow(app);
    return ExitStatus::kSuccess;
  }

 private:
  std::optional<Seed> seed_;
  ContentOptions content_;
  DataDirOption data_dir_;
};

}  // namespace

std::unique_ptr<Command> MakePlayCommand() { return std::make_unique<PlayCommand>(); }

}  // namespace tickclash::cli
