#include <fmt/format.h>

#include "cli/command_list.hpp"
#include "cli/content.hpp"
#include "cli/output_file.hpp"
#include "cli/window/look.hpp"
#include "io/pack/mods_folder.hpp"
#include "io/save/data_folder.hpp"
#include "platform/export_folder.hpp"
#include "platform/terminal.hpp"
#include "run/stage.hpp"
#include "ui/app/window.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/mods/loadout.hpp"
#include "ui/run/run_menu.hpp"
#include "ui/sandbox/run_follower.hpp"
#include "ui/sandbox/start.hpp"
#include "ui/sandbox/watcher.hpp"

namespace tickclash::cli {
namespace {

void PrintReload(const io::LoadResult& result) {
  fmt::print(stderr, "{}", io::Render(result.diagnostics, platform::WantsColour(stderr)));
  if (result.game) fmt::print(stderr, "reloaded the content\n");
}

/// A broken mod must not keep the player from the screen that turns it off.
io::LoadResult LoadWithModsOrWithout(const ui::Loadout& loadout, io::Diagnostics& mod_problems) {
  if (loadout.current.packs != loadout.given.packs) {
    io::LoadResult modded = io::Load(loadout.current);
    if (modded.game) {
      ReportProblems(modded);
      return modded;
    }
    mod_problems = std::move(modded.diagnostics);
  }
  io::LoadResult plain = LoadContent(loadout.given);
  fmt::print(stderr, "{}", io::Render(mod_problems, platform::WantsColour(stderr)));
  return plain;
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
    options.Text(
        "--build", "BUILD", fight_.build,
        "With --encounter or --event: CLASS/SPECIALIZATION/SECONDARY (default: the first)");
    options.Text("--event", "ID", event_, "Go straight into this event, in a run that is not saved")
        .Excludes("--scenario")
        .Excludes("--encounter");
    options.Flag("--replay", fight_.replay, "Watch the scenario's steps being played")
        .Needs("--scenario");
    options.Flag("--sandbox", fight_.sandbox, "Play the scenario with the sandbox's tools")
        .Needs("--scenario")
        .Excludes("--replay");
    options.Text("--record", "FILE", fight_.record,
                 "Keep the fight written as a scenario after every choice");
    options.Flag("--watch", watch_, "Reload content whenever it is saved");
    DeclareSeed(options, fight_.seed);
    content_.Declare(options);
    data_dir_.Declare(options);
  }

  ExitStatus Run() override {
    if (!fight_.build.empty() && fight_.encounter.empty() && event_.empty())
      throw UsageError("--build requires --encounter or --event");
    const bool one_fight = !fight_.scenario.empty() || !fight_.encounter.empty();
    const io::LoadRequest given = ToRequest(content_);
    const auto loadout = std::make_shared<ui::Loadout>(ui::Loadout{given, given});
    io::Diagnostics mod_problems;
    // A fight that is named must be the one that `test` and `sim` play, and they know no mods.
    if (!one_fight) {
      loadout->current = io::WithMods(given, io::FindMods(data_dir_.Folder(), mod_problems));
    }
    const io::LoadResult loaded = LoadWithModsOrWithout(*loadout, mod_problems);
    ExpectSafeOutput({"--record", fight_.record}, loaded, data_dir_.Folder());
    std::optional<RunManager> staged;
    if (!event_.empty()) staged = RunAtEvent(*loaded.game);
    const auto shared_app = std::make_shared<ui::App>(
        ui::AppOptions{loaded.game, LookFolder(content_), data_dir_.Folder(), fight_.seed,
                       platform::ExportFolder()});
    ui::App& app = *shared_app;
    if (mod_problems.HasErrors()) {
      app.Notify("Your mods could not be loaded, so the game is without them. See why under Mods.",
                 ui::NoticeKind::kProblem);
    }
    app.Push(ui::MakeTitleScreen(loadout));
    if (staged) {
      app.saves().Rehearse(std::move(*staged));
      app.Push(ui::MakeRunScreen(app));
    }
    if (one_fight) {
      app.Push(FightScreen(app));
    } else if (watch_ || !fight_.record.empty()) {
      app.AddService(ui::MakeRunFollower(fight_.record));
    }
    if (watch_) app.AddService(ui::MakeWatcher({given, fight_.record, PrintReload, loadout}));
    ui::RunWindow(shared_app);
    return ExitStatus::kSuccess;
  }

 private:
  RunManager RunAtEvent(const Game& game) const {
    const EventId event = FindById(game.run.events, event_, "event");
    try {
      RunManager run =
          RunStage::Begin(game, {.build = fight_.build}, fight_.seed.value_or(kDefaultSeed));
      RunStage::Enter(run, {.event = event});
      return run;
    } catch (const std::invalid_argument& error) {
      throw UsageError(error.what());
    }
  }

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
  std::string event_;
  bool watch_ = false;
  ContentOptions content_;
  DataDirOption data_dir_;
};

}  // namespace

std::unique_ptr<Command> MakePlayCommand() { return std::make_unique<PlayCommand>(); }

}  // namespace tickclash::cli
