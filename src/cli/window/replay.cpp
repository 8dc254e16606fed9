#include <fmt/format.h>

#include "cli/command_list.hpp"
#include "cli/records.hpp"
#include "cli/window/look.hpp"
#include "platform/export_folder.hpp"
#include "platform/files.hpp"
#include "ui/app/window.hpp"
#include "ui/menus/menus.hpp"
#include "ui/watch/watch.hpp"

namespace tickclash::cli {
namespace {

class ReplayCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"replay",
            "Watch a recorded run in the window",
            {{"replay run.yaml", "From its start."},
             {"replay run.yaml --choice 212", "From just before that choice, to try another."}}};
  }

  void Declare(Options& options) override {
    options.Text("RECORD", "RECORD", path_, "The record of a run").Required();
    options.Integer("--choice", choice_, 1, io::kMaxRecordChoices,
                    "Wait before this choice, as `review` and `tables` number them");
    options.Flag("--review", review_, "Open its review").Excludes("--choice");
    content_.Declare(options);
    data_dir_.Declare(options);
  }

  ExitStatus Run() override {
    const RecordInContent opened = OpenRecord(path_, content_, data_dir_);
    const auto watched = std::make_shared<const ui::WatchedRun>(opened.loaded.game, opened.record);
    const io::RetracedRun& run = watched->retraced;
    const bool beyond = choice_ > std::ssize(run.commands);
    if (!run.fault.empty() && (!run.start || review_ || beyond))
      throw platform::FileError(path_, watched->Trouble());
    if (beyond)
      throw UsageError("--choice: the record has " +
                       io::Counted(std::ssize(run.commands), "choice"));
    const auto shared_app = std::make_shared<ui::App>(ui::AppOptions{opened.loaded.game,
                                                                     LookFolder(content_),
                                                                     data_dir_.Folder(),
                                                                     {},
                                                                     platform::ExportFolder()});
    ui::App& app = *shared_app;
    app.Push(ui::MakeTitleScreen());
    if (review_) {
      ui::OpenReview(app, watched);
    } else {
      ui::OpenReplay(app, watched,
                     {.choice = choice_.value_or(1) - 1, .held = choice_.has_value()});
    }
    ui::RunWindow(shared_app);
    return ExitStatus::kSuccess;
  }

 private:
  std::string path_;
  std::optional<int> choice_;
  bool review_ = false;
  ContentOptions content_;
  DataDirOption data_dir_;
};

}  // namespace

std::unique_ptr<Command> MakeReplayCommand() { return std::make_unique<ReplayCommand>(); }

}  // namespace tickclash::cli
