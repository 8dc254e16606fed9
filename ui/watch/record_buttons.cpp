#include "ui/watch/record_buttons.hpp"

#include <fmt/format.h>

#include "io/yaml/text.hpp"
#include "platform/files.hpp"
#include "platform/page.hpp"
#include "ui/app/dialog.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/watch/watch.hpp"

namespace tickclash::ui {
namespace {

/// Null, once the player has been told why, if the file cannot be read.
WatchedPtr WatchFile(App& app, const std::string& path) {
  const io::OpenedRecord opened = io::ReadRecordFile(path);
  if (opened.record) return std::make_shared<const WatchedRun>(app.game(), *opened.record);
  OpenDialog(app, "The record cannot be read", opened.problem);
  return nullptr;
}

}  // namespace

void RecordButtons::Show(Ui& ui, Rect rect, const RunRecord* run) {
  App& app = ui.app();
  if (run != nullptr && std::exchange(key_, run->key) != run->key) path_ = shelf_.Find(run->key);
  const auto button = [&](std::string_view label, int column, bool enabled, std::string_view tip) {
    return Button(ui, label, rect.Inset(0, 2).Column(column, 3, 10),
                  {.enabled = enabled,
                   .tip = enabled ? tip : "There is no record. See \"Keep records\" in Settings.",
                   .text_size = 17});
  };
  if (button("Replay", 0, path_.has_value(), "Watch this run again, choice by choice.")) {
    if (const WatchedPtr watched = WatchFile(app, *path_)) OpenReplay(app, watched);
  }
  if (button("Review", 1, path_.has_value(), kReviewTip)) {
    if (const WatchedPtr watched = WatchFile(app, *path_)) OpenReview(app, watched);
  }
  if (button("Export", 2, any_, "Copy the records of all your runs, to pass on.")) Export(app);
}

void RecordButtons::Export(App& app) const {
  if constexpr (platform::kInBrowser) {
    if (platform::page::Offers("saves")) return platform::page::Open("saves");
  }
  const std::string folder = app.export_dir();
  if (folder.empty()) {
    return OpenDialog(app, "Export records",
                      "They are in the folder \"records\" of the game's data.");
  }
  const auto copy = [shelf = shelf_, folder](App& asked) {
    try {
      const auto count = static_cast<std::int64_t>(shelf.Export(folder));
      OpenDialog(asked, io::Counted(count, "record") + " exported", folder,
                 {{"Copy this path", [folder](App& told) { told.Copy(folder); }}, {"OK"}});
    } catch (const platform::FileError& error) {
      OpenDialog(asked, "Not exported", error.what());
    }
  };
  OpenDialog(app, "Export records",
             fmt::format("This copies your records into {}\n\nEach holds a run's date, mods and "
                         "choices, and nothing else about you. Nothing is sent anywhere.",
                         folder),
             {{"Copy them", copy, ButtonKind::kPrimary}, {"Not now"}});
}

}  // namespace tickclash::ui
