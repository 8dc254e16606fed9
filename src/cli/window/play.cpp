#include <fmt/format.h>

#include "cli/command_list.hpp"
#include "cli/content.hpp"
#include "cli/output_file.hpp"
#include "cli/window/look.hpp"
#include "platform/terminal.hpp"
#include "ui/app/window.hpp"
#include "ui/menus/menus.hpp"
#include "ui/sandbox/run_follower.hpp"
#include "ui/sandbox/start.hpp"
#include "ui/sandbox/watcher.hpp"

namespace tickclash::cli {
namespace {

void PrintReload(const io::LoadResult& result) {
  fmt::print(stderr, "{}", io::Render(result.diagnostics, platform::WantsColour(stderr)));
  if (result.game) fmt::print(stderr, "reloaded the content\n");
}

class PlayCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"play",
            "Open the game (the default)",
            {{"play --pack my_mod --watch", "Play with a mod, and see each save at once"},
             {"play --scenario tutorial --replay", "Watch a recorded fight"}}};
  }

  void Declare(Options& options) override {
    options.Text("--scenario", "ID", fight_.scenario, "Go straight into this scenario's fight");
    options
        .Text("--encounter", "ID", fight_.encounter,
              "Go straight into this encounter, with a starter deck")
        .Excludes("--scenario");
    options
        .Text("--build", "BUILD", fight_.build,
              "Whose deck: CLASS/SPECIALIZATION/SECONDARY (default: the first)")
        .Needs("--encounter");
    options.Flag("--replay", fight_.replay, "Watch the scenario's steps being played")
        .Needs("--scenario");
    options.Text("--record", "FILE", fight_.record,
                 "Keep the fight written as a scenario after every choice");
    options.Flag("--watch", watch_, "Reload content whenever it is saved");
    DeclareSeed(options, fight_.seed);
    content_.Declare(options);
    data_dir_.Declare(options);
  }

  ExitStatus Run() override {
    const io::LoadResult loaded = LoadContent(content_);
    ExpectSafeOutput({"--record", fight_.record}, loaded, data_dir_.Folder());
    ui::App app({loaded.game, LookFolder(content_), data_dir_.Folder(), fight_.seed});
    app.Push(ui::MakeTitleScreen());
    if (!fight_.scenario.empty() || !fight_.encounter.empty()) {
      app.Push(FightScreen(app));
    } else if (watch_ || !fight_.record.empty()) {
      app.AddService(ui::MakeRunFollower(fight_.record));
    }
    if (watch_) app.AddService(ui::MakeWatcher({ToRequest(content_), fight_.record, PrintReload}));
    ui::RunWindow(app);
    return ExitStatus::kSuccess;
  }

 private:
  std::unique_ptr<ui::Screen> FightScreen(ui::App& app) {
    const Content& content = app.game()->content;
    if (fight_.encounter.empty()) {
      fight_.scenario =
          content.scenarios[FindById(content.scenarios, fight_.scenario, "scenario")].id;
    } else {
      fight_.encounter =
          content.encounters[FindById(content.encounters, fight_.encounter, "encounter")].id;
    }
    try {
      return ui::MakeFightScreen(app, fight_);
    } catch (const std::invalid_argument& error) {
      throw UsageError(error.what());
    }
  }

  ui::FightRequest fight_;
  bool watch_ = false;
  ContentOptions content_;
  DataDirOption data_dir_;
};

}  // namespace

std::unique_ptr<Command> MakePlayCommand() { return std::make_unique<PlayCommand>(); }

}  // namespace tickclash::cli
